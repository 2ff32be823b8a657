"""The algorithm reference, from the algorithms' own help."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from qgis.core import QgsApplication, QgsProcessingParameterDefinition

from ..algorithms import ALGORITHMS

PATH = Path(__file__).resolve().parents[1] / "docs" / "algorithms.md"
_Flag = QgsProcessingParameterDefinition.Flag
_INTRODUCTION = """# Algorithms

Each id starts with `prospectivity:`. **Bold** parameters are required, and *italic* ones are folded
away under Advanced. Lengths are metres, whatever the layers' CRS. An optional output costs no time
unless you ask for it. `./run generate` writes this page from the algorithms' own help; the two
recipes are in [Scripts and models](scripting.md#the-recipes).
"""


def reference() -> str:
    registry = QgsApplication.processingRegistry()
    algorithms = [registry.algorithmById(f"prospectivity:{kind.key}") for kind in ALGORITHMS]
    lines, seen = [_INTRODUCTION], dict[tuple[str, str], str]()
    for group, members in groupby(algorithms, lambda algorithm: algorithm.group()):
        lines.append(f"## {group}\n")
        for algorithm in members:
            lines += _entry(algorithm, seen)
    return "\n".join(lines)


def _entry(algorithm: Any, seen: dict[tuple[str, str], str]) -> Iterator[str]:
    """An optional parameter that an earlier algorithm has described is only named."""
    yield f"### {algorithm.name()}\n"
    yield f"**{algorithm.displayName()}.** " + _escaped(algorithm.summary).replace("\n", "\n\n")
    yield "\n| Parameter | Label | Default | Meaning |\n|---|---|---|---|"
    shared: dict[str, list[str]] = {}
    for definition in algorithm.parameterDefinitions():
        name, default, help = definition.name(), definition.defaultValue(), definition.help()
        required = default is None and not definition.flags() & _Flag.FlagOptional
        first = seen.setdefault((name, help), algorithm.name())
        if first != algorithm.name() and not required:
            shared.setdefault(first, []).append(f"`{name}`")
            continue
        mark = "**" if required else "*" if definition.flags() & _Flag.FlagAdvanced else ""
        if definition.type() == "enum":
            help += (
                " " + "; ".join(f"{n}: {text}" for n, text in enumerate(definition.options())) + "."
            )
        label = definition.description() + " (output)" * definition.isDestination()
        cells = f"{mark}`{name}`{mark}", label, "" if default is None else str(default), help
        yield f"| {' | '.join(map(_escaped, cells))} |"
    notes = [f"as in [{other}](#{other}): {', '.join(names)}" for other, names in shared.items()]
    numbers = [f"`{o.name()}`" for o in algorithm.outputDefinitions() if o.type() == "outputNumber"]
    if notes:
        yield f"\nAlso, {'; '.join(notes)}."
    if numbers:
        yield f"\nIt returns the numbers {' and '.join(numbers)}."
    yield ""


def _escaped(text: str) -> str:
    return text.replace("<", "&lt;").replace("|", "\\|")
