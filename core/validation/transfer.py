"""How far to trust a saved model on other ground."""

from __future__ import annotations

from ..levels import Level
from ..runtime import progress
from ..runtime.text import tr
from ..training.familiarity import Familiarity
from .scoring import MapScore
from .verdict import Verdict

_MOSTLY = 0.5  # of the ground: if more is unfamiliar, the map is a guess


def judge_transfer(at_home: str, familiar: Familiarity, score: MapScore | None) -> Verdict:
    """`at_home` is the level that the model earned there. Only a bad one carries."""
    details = []
    if familiar.nearly_empty:
        message = tr(
            "Bands that are nearly empty here, with the share of the ground that each covers: "
            "{shares}. The model must do without them."
        )
        shares = (f"{name} {share:.0%}" for name, share in familiar.nearly_empty.items())
        details.append(message.format(shares="; ".join(shares)))
        progress.note(details[0], warning=True)
    message = tr("{share:.0%} of the ground is unfamiliar: unlike any that the model learned from.")
    details.append(message.format(share=familiar.unfamiliar))
    if score:
        details += score.verdict.details
    tested = score.verdict if score and score.skill else None
    if at_home == Level.BAD:
        headline = tr("Do not rely on this map: the model failed its test where it was trained.")
        return Verdict(Level.BAD, headline, details)
    if familiar.unfamiliar > _MOSTLY:
        headline = tr("Do not rely on this map: most of the ground is new to the model.")
        return Verdict(Level.BAD, headline, details)
    if tested and tested.level is not Level.GOOD:
        return tested._replace(details=details)
    if tested:  # never good: no decoy or baseline stands beside it
        headline = tr(
            "This map beats chance on the deposits known here, by a simple test that cannot tell "
            "geology from where people have looked."
        )
    elif at_home == Level.GOOD:
        headline = tr("This map is untested here: the model's scores held where it was trained.")
    else:
        headline = tr(
            "This map is untested here, and the model did not clearly pass a test where it was "
            "trained. Read its report from there."
        )
    return Verdict(Level.CAUTION, headline, details)
