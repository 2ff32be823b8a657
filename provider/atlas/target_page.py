"""The page that the atlas repeats for each target."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from qgis import core as q

from ...core.report.best_assays import BestAssay, amount
from ...core.report.wording import area, top_share
from ...core.runtime.text import tr
from ...core.targets.explaining import MOST_REASONS
from .first_page import BODY, HEADING, MARGIN, ROW_HEIGHT, SMALL, WIDTH, SheetPage
from .items import Defined, define
from .text import CENTRE, GREY, LEFT, RIGHT, Box, TextStyle

_T = TypeVar("_T")
_CLOSE_MAP = Box(17, 40, 119, 114)
_AROUND_MAP = Box(139, 40, 57, 55.5)
_SECOND_COLUMN = 108  # where it starts
_COLUMN_WIDTH = 88
_TARGET_WIDTHS_SHOWN = 2.2  # by a close map
_FEWEST_CELLS_SHOWN = 20


class TargetPage(SheetPage):
    """Its methods take a value for each sheet, in order."""

    def fill(self) -> None:
        self.pages = pages = self.sheets.pages
        self.targets = [sheet.target for sheet in pages]
        self.text(self.sheets.title, Box(MARGIN, 9, WIDTH, 5), TextStyle(9, colour=GREY), "title")
        names = [tr("Target {rank}").format(rank=target.rank) for target in self.targets]
        self.each("target", names, Box(MARGIN, 13.5, 80, 10), TextStyle(19, bold=True))
        standing = [sheet.standing for sheet in pages]
        self.each("standing", standing, Box(96, 17, 100, 6), TextStyle(10, align=RIGHT))
        self.verdict(24, TextStyle(8, bold=self.sheets.failed))
        self._maps()
        self._ground(y=181)
        self._assays(y=181)
        self._neighbours(y=226)
        self._stability(y=226)
        self._reasons(y=249)

    def by_rank(self, values: Sequence[_T]) -> Mapping[int, _T]:
        return {target.rank: value for target, value in zip(self.targets, values)}

    def each(self, name: str, texts: Sequence[str], box: Box, style: TextStyle = BODY) -> None:
        if any(texts):
            self.varying_text(name, self.by_rank(texts), box, style)

    def rows(
        self, name: str, lists: Sequence[list[str]], first: Box, style: TextStyle = BODY
    ) -> None:
        """A label for each row, so that columns line up whatever script their text is in."""
        for row in range(max(map(len, lists))):
            box = first._replace(y=first.y + ROW_HEIGHT * row)
            self.each(f"{name}_{row + 1}", _nth(lists, row, ""), box, style)

    def heading(self, text: str, x: float, y: float, width: float = _COLUMN_WIDTH) -> None:
        self.text(text, Box(x, y, width, 5.5), HEADING)
        self.rectangle(Box(x, y + 5.2, width, 0.15), "#999999")

    def remark(self, text: str, x: float, y: float, width: float = _COLUMN_WIDTH) -> None:
        """A small line under a heading that is at `y`."""
        self.text(text, Box(x, y + 6.2, width, 4), SMALL)

    def bar(self, name: str, shares: Sequence[float], box: Box) -> None:
        """From 0 to 100%, with its figure at the right. A sheet whose share is NaN has neither."""
        share = self.varying(name, self.by_rank([min(s, 1) if s >= 0 else None for s in shares]))
        track = box._replace(width=box.width - 11)
        colour = "#8c8c8c" if self.sheets.failed else "#0077b6"
        empty = self.rectangle(track, "#e6e6e6")
        filled = self.rectangle(track, colour, f"{name}_bar")
        for part in (empty, filled):
            define(part, Defined.ExcludeFromExports, f"{share} IS NULL")
        define(filled, Defined.ItemWidth, f"max(coalesce({share}, 0) * {track.width}, 0.01)")
        figure = Box(track.x + track.width, box.y - 0.5, 11, ROW_HEIGHT)
        self.label(f"[% round(100 * {share}) || '%' %]", figure, BODY._replace(align=RIGHT))

    def _maps(self) -> None:
        drawn = self.drawn
        least = _FEWEST_CELLS_SHOWN * self.sheets.grid.cell_size
        spans = [(target.box[1] - target.box[0]).max() for target in self.targets]
        metres = [math.ceil(max(_TARGET_WIDTHS_SHOWN * span, least)) for span in spans]
        height = self.varying("map_metres", self.by_rank(metres))
        close = self.map(_CLOSE_MAP, drawn.close, self.whole, "close_map")
        around = self.map(_AROUND_MAP, drawn.around, self.whole, "surroundings")
        for item, box, times in ((close, _CLOSE_MAP, 1), (around, _AROUND_MAP, 2)):
            item.setAtlasDriven(True)
            item.setAtlasScalingMode(q.QgsLayoutItemMap.AtlasScalingMode.Fixed)
            define(item, Defined.MapScale, f"{height} * {1000 * times / box.height:.3f}")
        self.furnish(close, _CLOSE_MAP, min(metres))
        self.scale_bar(around, _AROUND_MAP, 2 * min(metres))
        below = _AROUND_MAP._replace(y=_AROUND_MAP.y + _AROUND_MAP.height + 3)
        self.map(below, drawn.locator, self.whole, "locator")
        listed = {styled.layer.id(): styled for styled in [*drawn.close, drawn.locator[-1]]}
        self.keys(list(listed.values()), 158.5)
        captions = {_AROUND_MAP: tr("The score around it"), below: tr("The whole map")}
        for box, caption in captions.items():
            strip = Box(box.x + 0.3, box.y + 0.3, box.width - 0.6, 3.8)
            label = self.text(caption, strip, SMALL._replace(align=CENTRE))
            label.setBackgroundEnabled(True)

    def _ground(self, y: float) -> None:
        self.heading(tr("The ground"), MARGIN, y)
        scores = [target.max_score for target in self.targets]
        facts = [
            ("degrees", tr("Latitude, longitude"), [target.degrees for target in self.targets]),
            ("coordinates", tr("Easting, northing"), [t.coordinates for t in self.targets]),
            ("area", tr("Area"), [area(target.km2) for target in self.targets]),
            ("score", tr("Highest score"), ["" if math.isnan(s) else f"{s:.3g}" for s in scores]),
        ]
        label = Box(MARGIN, y + 6.5, 31, ROW_HEIGHT)
        value = Box(MARGIN + 32, y + 6.5, 58, ROW_HEIGHT)
        if not any(sheet.assays for sheet in self.pages):  # long names of rocks can run on
            value = value._replace(width=WIDTH - 32)
        for name, header, texts in facts:
            if any(texts):
                self.text(header, label, BODY._replace(colour=GREY))
                self.each(name, texts, value)
                label = label._replace(y=label.y + ROW_HEIGHT)
                value = value._replace(y=label.y)
        rocks = [[f"{share:.0%}  {name}" for name, share in sheet.rocks] for sheet in self.pages]
        if any(rocks):
            self.text(tr("Host rock"), label, BODY._replace(colour=GREY))
            self.rows("host_rock", [texts or [tr("Unmapped")] for texts in rocks], value)

    def _assays(self, y: float) -> None:
        self.heading(tr("Best assays"), _SECOND_COLUMN, y)
        sampling = [sheet.sampling for sheet in self.pages]
        self.each("sampling", sampling, Box(_SECOND_COLUMN, y + 6.2, _COLUMN_WIDTH, 4), SMALL)
        best = [sheet.assays for sheet in self.pages]
        columns: list[tuple[str, int, str, Callable[[BestAssay], str]]] = [
            ("element", 14, tr("Element"), lambda assay: assay.element),
            ("highest", 24, tr("Highest"), lambda assay: amount(assay.value, assay.unit)),
            ("median", 25, tr("Survey median"), lambda assay: amount(assay.median, assay.unit)),
            ("top", 25, tr("In the survey"), lambda assay: top_share(assay.top)),
        ]
        x = _SECOND_COLUMN
        for name, width, header, text_of in columns:
            box = Box(x, y + 10.5, width, ROW_HEIGHT)
            align = LEFT if name == "element" else RIGHT
            cells = [[text_of(assay) for assay in assays] for assays in best]
            headers = [header if assays else "" for assays in best]
            self.each(f"assay_{name}", headers, box, SMALL._replace(align=align))
            self.rows(f"assay_{name}", cells, box._replace(y=box.y + 4), BODY._replace(align=align))
            x += width

    def _neighbours(self, y: float) -> None:
        self.heading(tr("Nearest known deposits"), MARGIN, y)
        near = [sheet.neighbours for sheet in self.pages]
        if not any(near):
            self.remark(tr("No deposits were given."), MARGIN, y)
        places = [[deposit.where for deposit in deposits] for deposits in near]
        if not any(deposit.name for deposits in near for deposit in deposits):
            self.rows("deposit_place", places, Box(MARGIN, y + 6.5, _COLUMN_WIDTH, ROW_HEIGHT))
            return
        names = [[deposit.name or tr("Unnamed") for deposit in deposits] for deposits in near]
        self.rows("deposit", names, Box(MARGIN, y + 6.5, 55, ROW_HEIGHT))
        right = BODY._replace(align=RIGHT)
        self.rows("deposit_place", places, Box(MARGIN + 55, y + 6.5, 33, ROW_HEIGHT), right)

    def _stability(self, y: float) -> None:
        self.heading(tr("Stability"), _SECOND_COLUMN, y)
        shares = [target.stability for target in self.targets]
        if all(map(math.isnan, shares)):
            self.remark(tr("Not measured: it needs the model."), _SECOND_COLUMN, y)
            return
        self.bar("stability", shares, Box(_SECOND_COLUMN, y + 7.3, _COLUMN_WIDTH, 3))
        meaning = tr(
            "How often this ground stays among the targets when the model is fitted again with "
            "part of the area left out."
        )
        self.text(meaning, Box(_SECOND_COLUMN, y + 12, _COLUMN_WIDTH, 11), SMALL)

    def _reasons(self, y: float) -> None:
        self.heading(tr("Why here"), MARGIN, y, WIDTH)
        reasons = [target.reasons[:MOST_REASONS] for target in self.targets]
        texts = [[reason.text for reason in found] for found in reasons]
        strengths = [[reason.strength for reason in found] for found in reasons]
        rows = max(map(len, reasons))
        for row in range(rows):
            top = y + 6.8 + 7.4 * row
            shares = _nth(strengths, row, math.nan)
            self.bar(f"strength_{row + 1}", shares, Box(MARGIN, top + 0.5, 45, 3))
            box = Box(MARGIN + 48, top + 0.5, WIDTH - 48, 7.8)
            self.each(f"reason_{row + 1}", _nth(texts, row, ""), box, TextStyle(7.5))
        if not rows:
            note = tr("No reasons are recorded: they need the model and its evidence.")
        elif any(reason.strength >= 0 for found in reasons for reason in found):
            note = tr("Each bar is that reason's share of all that raises the score at the peak.")
        else:
            return
        self.remark(note, MARGIN, y + 7.4 * rows, WIDTH)


def _nth(lists: Sequence[Sequence[_T]], index: int, missing: _T) -> list[_T]:
    """That item of each list, or `missing` if the list is too short."""
    return [items[index] if index < len(items) else missing for items in lists]
