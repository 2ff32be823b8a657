"""What the scores mean, in plain words, with the worst news first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..levels import Level
from ..raster import Band, Kind
from ..runtime.text import tr
from .doubts import Doubts
from .skill import Skill

if TYPE_CHECKING:  # it loads scikit-learn, which judging a finished map does not need
    from .spatial import Validation

_SIGNIFICANT = 0.05  # the p-value: how often unrelated evidence may pass
_MOST_NAMES = 3
_FEW_MINES = 20
_FEW_CLUSTERS = 3
_Finding = tuple[Level, str]  # and a sentence


class Verdict(NamedTuple):
    level: Level
    headline: str  # one sentence
    details: list[str]


def judge(
    validation: Validation | None, mapped: str, doubts: Doubts, outside: Skill | None = None
) -> Verdict:
    """Of the model called `mapped`. `outside` is its skill beyond the training area."""
    findings = list(_of_doubts(doubts))
    if validation:
        findings += _on_hidden_deposits(validation, validation.models[mapped], doubts)
    else:
        findings.append((Level.CAUTION, recorded_headline("")))
    if outside:
        findings.append((Level.GOOD, _describe(outside, tr("deposits outside the training area"))))
        if outside.auc_interval[0] <= 0.5:
            message = tr("Outside the training area, this map cannot be told from chance.")
            findings.append((Level.BAD if outside.auc <= 0.6 else Level.CAUTION, message))
    if doubts.vouched:
        message = tr("{names} looks like a leak, and is used because you trust it.")
        findings.append((Level.GOOD, message.format(names=_quoted(doubts.vouched))))
    return _worst_first(findings)


def judge_given_map(
    band: Band, skill: Skill | None, learned: int = 0, own_ground: bool = False
) -> Verdict:
    """Of a finished map, by its `skill` on deposits other than the `learned` ones that made it."""
    findings = list(_of_its_own_test(band, retested=bool(skill)))
    if own_ground:
        findings.append(_at_own_cells([band.name]))
    if learned:
        message = tr("The map learned from {count:,} of these deposits, so they cannot test it.")
        findings.append((Level.GOOD, message.format(count=learned)))
    if not skill:
        return _worst_first(findings)
    findings += _too_few(skill)
    if skill.auc_interval[0] <= 0.5:
        findings.append(_chance())
    elif all(level == Level.GOOD for level, _ in findings):
        findings.insert(0, (Level.GOOD, tr("This map beats chance.")))
    findings.append((Level.GOOD, _describe(skill, tr("deposits"))))
    if not band.learned:
        message = tr("If these deposits helped to make the map, the scores flatter it.")
        findings.append((Level.GOOD, message))
    return _worst_first(findings)


def recorded_headline(level: str) -> str:
    """For a map of which only the level is known; that is empty if it was not tested."""
    headlines: dict[str, str] = {
        Level.BAD: tr("This map failed its test. Do not choose ground by it."),
        Level.CAUTION: tr("Use this map with caution: read its report before you choose ground."),
        Level.GOOD: tr("This map passed its test on deposits that were hidden from it."),
    }
    untested = tr("This map was not validated, so nothing says how far to trust it.")
    return headlines.get(level, untested)


def _of_its_own_test(band: Band, retested: bool) -> Iterator[_Finding]:
    """What a map's file says of the test that it had when it was made."""
    if band.verdict in (Level.BAD, Level.CAUTION) or not retested:
        yield Level(band.verdict or Level.CAUTION), recorded_headline(band.verdict)
    if band.kind is Kind.PROBABILITY and not band.learned:
        message = tr(
            "Use these scores with care: the map's file does not say which deposits it learned "
            "from. Make the map again, and it will."
        )
        yield Level.CAUTION, message
    if band.hidden_skill and not retested:
        message = tr(
            "When they were hidden from it, its AUC was {auc:.2f}, and its best 10% of the ground "
            "held {capture:.0%} of them."
        )
        yield Level.GOOD, message.format(auc=band.hidden_skill[0], capture=band.hidden_skill[1])


def _of_doubts(doubts: Doubts) -> Iterator[_Finding]:
    if doubts.leaks:
        message = tr(
            "Likely leak: do not use this map, as {names} seems to come from the deposits."
        )
        yield Level.BAD, message.format(names=_quoted(doubts.leaks))
        message = tr(
            "If it does, every score here is worthless: remove it and run again. If it is real, "
            "such as a small host rock, name it under Trusted bands."
        )
        yield Level.BAD, message
    if doubts.own_ground:
        yield _at_own_cells(doubts.own_ground)
        message = tr(
            "If it was gridded from samples, take out those from the mines, and grid the rest with "
            "this plugin. If it is real, name it or its layer under Trusted bands."
        )
        yield Level.CAUTION, message


def _at_own_cells(names: Sequence[str]) -> _Finding:
    message = tr(
        "Use this map with care: {names} peaks on or beside the known deposits' own cells more "
        "than geology would, as if from samples of their dumps. An undiscovered deposit has no "
        "dump, so the scores may be false."
    )
    return Level.CAUTION, message.format(names=_quoted(names))


def credit_for_effort(doubts: Doubts) -> str:
    """Whether the scores are free of it, which is known only of bands that carry their samples."""
    unknown = list(dict.fromkeys([*doubts.own_ground, *doubts.without_samples]))
    if not unknown:
        return tr("The map's scores give no credit for it: they compare ground sampled alike.")
    message = tr(
        "The map's scores allow for that, but not for any sampling behind {names}, which is "
        "unknown."
    )
    return message.format(names=_quoted(unknown))


def _quoted(names: Sequence[str]) -> str:
    shown = ", ".join(f"“{name}”" for name in names[:_MOST_NAMES])
    if len(names) <= _MOST_NAMES:
        return shown
    return tr("{names}, and {count} more").format(names=shown, count=len(names) - _MOST_NAMES)


def _worst_first(findings: list[_Finding]) -> Verdict:
    findings = sorted(findings, key=lambda finding: list(Level).index(finding[0]))
    level, headline = findings[0]
    return Verdict(level, headline, details=[text for _, text in findings[1:]])


def _chance() -> _Finding:
    return Level.BAD, tr("Do not choose ground by this map: it cannot be told from chance.")


def _describe(skill: Skill, deposits: str) -> str:
    message = tr(
        "The best 10% of the ground holds {capture:.0%} of the {count:,} {deposits} (95% interval "
        "{low:.0%} to {high:.0%}), where chance would give 10%. AUC is {auc:.2f} ({auc_low:.2f} to "
        "{auc_high:.2f}), where chance would give 0.50."
    )
    low, high = skill.capture10_interval
    auc_low, auc_high = skill.auc_interval
    return message.format(
        capture=skill.capture10,
        count=len(skill.ranks),
        deposits=deposits,
        low=low,
        high=high,
        auc=skill.auc,
        auc_low=auc_low,
        auc_high=auc_high,
    )


def _on_hidden_deposits(validation: Validation, skill: Skill, doubts: Doubts) -> Iterator[_Finding]:
    yield from _too_few(skill, validation.folds.narrowed)
    real = validation.p_value <= _SIGNIFICANT
    # Real evidence is not enough: this model must have made something of it.
    decoy_aucs = validation.baselines["decoy"].ranks.mean(axis=0)
    luck = max(np.quantile(decoy_aucs, 0.9), 0.55)
    learned = skill.auc_interval[0] > 0.5 or (real and skill.auc > luck)
    if not (learned and (real or validation.among_known)):
        yield _chance()
    else:
        if not real:
            message = tr("Use this map with care: only closeness to known deposits makes it work.")
            yield Level.CAUTION, message
        suspect = doubts.leaks or doubts.own_ground  # such a map gets no praise
        for level, text in _against_baselines(skill, validation.baselines):
            if not (suspect and level == Level.GOOD):
                yield level, text
    yield Level.GOOD, _describe(skill, tr("hidden deposits"))
    if not real:
        message = tr(
            "Misplaced copies of the evidence often fit the deposits as well (p = {p:.2g}, against "
            "{count} decoys), so any skill may come only from deposits lying near each other."
        )
    elif learned:
        message = tr(
            "The skill comes from the evidence: it fits the deposits better than misplaced copies "
            "of it do (p = {p:.2g}, against {count} decoys)."
        )
    else:
        message = tr(
            "The evidence has some link to the deposits (p = {p:.2g}, against {count} decoys), but "
            "what the model learned from it did not carry to hidden ground."
        )
    yield Level.GOOD, message.format(p=validation.p_value, count=validation.decoys)
    if effort := validation.baselines.get("effort"):
        message = tr(
            "Effort alone, which is where people sampled and surveyed, finds nothing new, but "
            "would put {capture:.0%} of the deposits in its best 10% (AUC {auc:.2f})."
        )
        figures = message.format(capture=effort.capture10, auc=effort.auc)
        yield Level.GOOD, f"{figures} {credit_for_effort(doubts)}"


def _too_few(skill: Skill, narrowed: bool = False) -> Iterator[_Finding]:
    if skill.effective_mines <= _FEW_MINES or skill.clusters < _FEW_CLUSTERS or narrowed:
        message = tr(
            "Use this map with care: its scores mean little, since its {count} deposits are too "
            "few or too clustered for a firm test."
        )
        cells = len(skill.ranks)
        mines = cells if skill.mines is None else len(set(skill.mines))
        text = message.format(count=mines)
        if mines < cells:
            message = tr(
                "Its {cells:,} deposit cells count as {count}, since neighbours are one mine."
            )
            text += " " + message.format(cells=cells, count=mines)
        yield Level.CAUTION, text


def _against_baselines(skill: Skill, baselines: dict[str, Skill]) -> Iterator[_Finding]:
    names = {
        "nearness": tr("nearness to known deposits"),
        "best_layer": tr("the best single layer"),
    }
    behind, close = [], []
    for key, name in names.items():
        if skill.auc <= baselines[key].auc:
            behind.append(name)
        elif skill.lead_over(baselines[key])[0] <= 0:
            close.append(name)
    if behind:
        message = tr("Use this map with care: it beats chance, but does not beat {baselines}.")
        yield Level.CAUTION, message.format(baselines=tr(" or ").join(behind))
    if close:
        message = tr("This map beats chance, but its lead over {baselines} could be luck.")
        yield Level.CAUTION, message.format(baselines=tr(" or ").join(close))
    if not (behind or close):
        message = tr(
            "This map beats chance and every baseline: its best tenth of the ground held "
            "{capture:.0%} of the deposits that were hidden from it."
        )
        yield Level.GOOD, message.format(capture=skill.capture10)
