"""How a band was made from samples, so that it can be made again without some of them."""

from __future__ import annotations

import base64
import io
import json
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from ..space.grid import Grid

MOST_VALUES = 20_000_000  # of samples, that a file carries along


@dataclass(frozen=True, eq=False)
class Process:
    """One step that gave several bands, from samples or from earlier bands.

    name: a key of `remaking.REMAKERS`. It is written into files, so it never changes.
    settings: as JSON holds them.
    """

    name: str
    grid: Grid
    settings: Mapping[str, Any] = field(default_factory=dict)
    arrays: Mapping[str, np.ndarray] = field(default_factory=dict)
    inputs: tuple[Lineage, ...] = ()

    def history(self) -> Iterator[Process]:
        """The processes that it draws on, and then itself. One may come more than once."""
        for earlier in dict.fromkeys(lineage.process for lineage in self.inputs):
            yield from earlier.history()
        yield self


class Lineage(NamedTuple):
    process: Process
    output: int  # which of its bands


def pack(lineages: Sequence[Lineage | None], grid: Grid) -> str:
    """Those of a file's bands, as text. Empty if there are none, or they would be too large."""
    last_steps = [lineage.process for lineage in lineages if lineage]
    processes = list(dict.fromkeys(step for last in last_steps for step in last.history()))
    arrays = {
        f"{number} {name}": array
        for number, process in enumerate(processes)
        for name, array in process.arrays.items()
    }
    if not 0 < sum(array.size for array in arrays.values()) <= MOST_VALUES:
        return ""

    def link(lineage: Lineage | None) -> tuple[int, int] | None:
        return (processes.index(lineage.process), lineage.output) if lineage else None

    description = {
        "transform": grid.geotransform(grid.whole),
        "bands": [link(lineage) for lineage in lineages],
        "processes": [
            {
                "name": process.name,
                "grid": asdict(replace(process.grid, mask=None)),
                "settings": process.settings,
                "arrays": list(process.arrays),
                "inputs": [link(lineage) for lineage in process.inputs],
            }
            for process in processes
        ],
    }
    text = json.dumps(description, default=np.generic.item).encode()
    file = io.BytesIO()
    np.savez(file, np.frombuffer(text, np.uint8), **arrays)  # type: ignore[arg-type, unused-ignore]
    return base64.b64encode(zlib.compress(file.getvalue(), 1)).decode()


def unpack(packed: str, transform: Sequence[float]) -> list[Lineage | None]:
    """The reverse of `pack`. Empty if the file, now at GDAL's `transform`, has been moved."""
    data = zlib.decompressobj().decompress(base64.b64decode(packed), 9 * MOST_VALUES)
    arrays = np.load(io.BytesIO(data), allow_pickle=False)
    description = json.loads(arrays["arr_0"].tobytes())
    if not np.allclose(description["transform"], transform, rtol=1e-9):
        return []
    processes: list[Process] = []
    for number, saved in enumerate(description["processes"]):
        process = Process(
            saved["name"],
            Grid(**saved["grid"]),
            saved["settings"],
            {name: arrays[f"{number} {name}"] for name in saved["arrays"]},
            tuple(Lineage(processes[earlier], output) for earlier, output in saved["inputs"]),
        )
        processes.append(process)
    return [link and Lineage(processes[link[0]], link[1]) for link in description["bands"]]
