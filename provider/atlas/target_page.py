"""The page that the atlas repeats for each target."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import TypeVar

from qgis import core as q

from ...core.report.best_assays import amount
from ...core.report.sheets import REASONS
from ...core.report.target_facts import Reason
from ...core.report.wording import area, top_share
from ...core.runtime.text import tr
from .first_page import BODY, HEADING, ROW, SMALL, WIDTH, SheetPage, X
from .items import Defined, define
from .text import CENTRE, GREY, LEFT, RIGHT, Box, Type

_T = TypeVar("_T")
_CLOSE, _AROUND = Box(17, 40, 119, 114), Box(139, 40, 57, 55.5)
_RIGHT, _COLUMN = 108, 88  # where the second column of facts starts, and a column's width
# A close map shows this many of its target's widths, and at least this many cells.
_TARGET_WIDTHS, _LEAST_CELLS = 2.2, 20


class TargetPage(SheetPage):
    """Its methods take a value for each sheet, in order."""

    def fill(self) -> None:
        self.pages = pages = self.sheets.pages
        self.targets = [sheet.target for sheet in pages]
        self.text(self.sheets.title, Box(X, 9, WIDTH, 5), Type(9, colour=GREY), "title")
        names = [tr("Target {rank}").format(rank=target.rank) for target in self.targets]
        self.each("target", names, Box(X, 13.5, 80, 10), Type(19, bold=True))
        standing = [sheet.standing for sheet in pages]
        self.each("standing", standing, Box(96, 17, 100, 6), Type(10, align=RIGHT))
        self.verdict(24, Type(8, bold=self.sheets.failed))
        self._maps()
        self._ground(181)
        self._assays(181)
        self._neighbours(226)
        self._stability(226)
        self._reasons(249)

    def by_rank(self, values: Sequence[_T]) -> Mapping[int, _T]:
        return {target.rank: value for target, value in zip(self.targets, values)}

    def each(self, name: str, texts: Sequence[str], box: Box, style: Type = BODY) -> None:
        if any(texts):
            self.varying_text(name, self.by_rank(texts), box, style)

    def rows(self, name: str, lists: Sequence[list[str]], first: Box, style: Type = BODY) -> None:
        """A label for each row, so that columns line up whatever script their text is in."""
        for row in range(max(map(len, lists))):
            texts = ["".join(texts[row : row + 1]) for texts in lists]
            self.each(f"{name}_{row + 1}", texts, first._replace(y=first.y + ROW * row), style)

    def heading(self, text: str, x: float, y: float, width: float = _COLUMN) -> None:
        self.text(text, Box(x, y, width, 5.5), HEADING)
        self.rectangle(Box(x, y + 5.2, width, 0.15), "#999999")

    def bar(self, name: str, shares: Sequence[float], box: Box) -> None:
        """From 0 to 100%, with its figure at the right. A sheet whose share is NaN has neither."""
        share = self.varying(name, self.by_rank([min(s, 1) if s >= 0 else None for s in shares]))
        track = box._replace(width=box.width - 11)
        colour = "#8c8c8c" if self.sheets.failed else "#0077b6"
        parts = self.rectangle(track, "#e6e6e6"), self.rectangle(track, colour, f"{name}_bar")
        for part in parts:
            define(part, Defined.ExcludeFromExports, f"{share} IS NULL")
        define(parts[1], Defined.ItemWidth, f"max(coalesce({share}, 0) * {track.width}, 0.01)")
        figure = Box(track.x + track.width, box.y - 0.5, 11, ROW)
        self.label(f"[% round(100 * {share}) || '%' %]", figure, BODY._replace(align=RIGHT))

    def _maps(self) -> None:
        least, drawn = _LEAST_CELLS * self.sheets.grid.cell_size, self.drawn
        spans = [(target.box[1] - target.box[0]).max() for target in self.targets]
        metres = [math.ceil(max(_TARGET_WIDTHS * span, least)) for span in spans]
        height = self.varying("map_metres", self.by_rank(metres))
        close = self.map(_CLOSE, drawn.close, self.whole, "close_map")
        around = self.map(_AROUND, drawn.around, self.whole, "surroundings")
        for item, box, times in ((close, _CLOSE, 1), (around, _AROUND, 2)):
            item.setAtlasDriven(True)
            item.setAtlasScalingMode(q.QgsLayoutItemMap.AtlasScalingMode.Fixed)
            define(item, Defined.MapScale, f"{height} * {1000 * times / box.height:.3f}")
        self.furnish(close, _CLOSE, min(metres))
        self.scale_bar(around, _AROUND, 2 * min(metres))
        below = _AROUND._replace(y=_AROUND.y + _AROUND.height + 3)
        self.map(below, drawn.locator, self.whole, "locator")
        listed = {styled.layer.id(): styled for styled in [*drawn.close, drawn.locator[-1]]}
        self.keys(list(listed.values()), 158.5)
        for box, caption in ((_AROUND, tr("The score around it")), (below, tr("The whole map"))):
            label = self.text(
                caption,
                Box(box.x + 0.3, box.y + 0.3, box.width - 0.6, 3.8),
                SMALL._replace(align=CENTRE),
            )
            label.setBackgroundEnabled(True)

    def _ground(self, y: float) -> None:
        self.heading(tr("The ground"), X, y)
        scores = [target.number("max_score") for target in self.targets]
        facts = [
            ("degrees", tr("Latitude, longitude"), [target.degrees for target in self.targets]),
            ("coordinates", tr("Easting, northing"), [t.coordinates for t in self.targets]),
            ("area", tr("Area"), [area(target.km2) for target in self.targets]),
            ("score", tr("Highest score"), ["" if math.isnan(s) else f"{s:.3g}" for s in scores]),
        ]
        label, value = Box(X, y + 6.5, 31, ROW), Box(X + 32, y + 6.5, 58, ROW)
        if not any(sheet.assays for sheet in self.pages):  # long names of rocks can run on
            value = value._replace(width=WIDTH - 32)
        for name, header, texts in facts:
            if any(texts):
                self.text(header, label, BODY._replace(colour=GREY))
                self.each(name, texts, value)
                label, value = (box._replace(y=box.y + ROW) for box in (label, value))
        rocks = [[f"{share:.0%}  {name}" for name, share in sheet.rocks] for sheet in self.pages]
        if any(rocks):
            self.text(tr("Host rock"), label, BODY._replace(colour=GREY))
            self.rows("host_rock", [texts or [tr("Unmapped")] for texts in rocks], value)

    def _assays(self, y: float) -> None:
        self.heading(tr("Best assays"), _RIGHT, y)
        sampling = [sheet.sampling for sheet in self.pages]
        self.each("sampling", sampling, Box(_RIGHT, y + 6.2, _COLUMN, 4), SMALL)
        best = [sheet.assays for sheet in self.pages]
        columns = [
            ("element", 14, tr("Element"), [[a.element for a in row] for row in best]),
            ("highest", 24, tr("Highest"), [[amount(a.value, a.unit) for a in r] for r in best]),
            (
                "median",
                25,
                tr("Survey median"),
                [[amount(a.median, a.unit) for a in r] for r in best],
            ),
            ("top", 25, tr("In the survey"), [[top_share(a.top) for a in row] for row in best]),
        ]
        x = _RIGHT
        for name, width, header, cells in columns:
            box, align = Box(x, y + 10.5, width, ROW), LEFT if x == _RIGHT else RIGHT
            headers = [header if assays else "" for assays in best]
            self.each(f"assay_{name}", headers, box, SMALL._replace(align=align))
            self.rows(f"assay_{name}", cells, box._replace(y=box.y + 4), BODY._replace(align=align))
            x += width

    def _neighbours(self, y: float) -> None:
        self.heading(tr("Nearest known deposits"), X, y)
        near = [sheet.neighbours for sheet in self.pages]
        if not any(near):
            self.text(tr("No deposits were given."), Box(X, y + 6.2, _COLUMN, 4), SMALL)
        places = [[deposit.where for deposit in deposits] for deposits in near]
        if not any(deposit.name for deposits in near for deposit in deposits):
            return self.rows("deposit_place", places, Box(X, y + 6.5, _COLUMN, ROW))
        names = [[deposit.name or tr("Unnamed") for deposit in deposits] for deposits in near]
        self.rows("deposit", names, Box(X, y + 6.5, 55, ROW))
        right = BODY._replace(align=RIGHT)
        return self.rows("deposit_place", places, Box(X + 55, y + 6.5, 33, ROW), right)

    def _stability(self, y: float) -> None:
        self.heading(tr("Stability"), _RIGHT, y)
        shares = [target.number("stability") for target in self.targets]
        if all(map(math.isnan, shares)):
            missing = tr("Not measured: it needs the model.")
            self.text(missing, Box(_RIGHT, y + 6.2, _COLUMN, 4), SMALL)
            return
        self.bar("stability", shares, Box(_RIGHT, y + 7.3, _COLUMN, 3))
        meaning = tr(
            "How often this ground stays among the targets when the model is fitted again with "
            "part of the area left out."
        )
        self.text(meaning, Box(_RIGHT, y + 12, _COLUMN, 11), SMALL)

    def _reasons(self, y: float) -> None:
        self.heading(tr("Why here"), X, y, WIDTH)
        reasons = [target.reasons[:REASONS] for target in self.targets]
        rows = max(map(len, reasons))
        for row in range(rows):
            top = y + 6.8 + 7.4 * row
            here = [found[row] if row < len(found) else Reason("", math.nan) for found in reasons]
            self.bar(f"strength_{row + 1}", [r.strength for r in here], Box(X, top + 0.5, 45, 3))
            box = Box(X + 48, top + 0.5, WIDTH - 48, 7.8)
            self.each(f"reason_{row + 1}", [reason.text for reason in here], box, Type(7.5))
        if not rows:
            note = tr("No reasons are recorded: they need the model and its evidence.")
        elif any(reason.strength >= 0 for found in reasons for reason in found):
            note = tr("Each bar is that reason's share of all that raises the score at the peak.")
        else:
            return
        self.text(note, Box(X, y + 6.2 + 7.4 * rows, WIDTH, 4), SMALL)
