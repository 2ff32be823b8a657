"""What every page of the target sheets has, and the first page."""

from __future__ import annotations

from collections.abc import Sequence

from qgis import core as q

from ...core.report.sheets import ON_FIRST_PAGE, Sheets
from ...core.report.wording import area, footer, grid_caption
from ...core.runtime.text import tr
from ...core.space import crs
from .items import Page
from .layers import Stacks
from .outlines import numbered_targets
from .styles import Styled
from .text import CENTRE, GREY, Box, Type, wrapped

X, WIDTH = 14, 182  # the page within its margins
ROW = 4.5
BODY, SMALL, HEADING = Type(8.5), Type(7, colour=GREY), Type(9.5, bold=True)
_VERDICTS = {  # the report's colours: an edge and a ground
    "good": ("#0072b2", "#e8f3fa"),
    "caution": ("#e69f00", "#fdf4e0"),
    "bad": ("#b2182b", "#fbe9e9"),
}
_KEYS = 4  # a legend has room for this many columns, of this many keys
_MARGIN = 1.03  # a whole map's width, over its grid's
_FOOT = 283


class SheetPage(Page):
    def __init__(self, layout: q.QgsPrintLayout, sheets: Sheets, drawn: Stacks) -> None:
        super().__init__(layout)
        self.sheets, self.drawn = sheets, drawn
        grid = sheets.grid
        whole = q.QgsRectangle(grid.west, grid.north, *grid.to_crs(grid.size))
        whole.scale(_MARGIN)
        system = q.QgsCoordinateReferenceSystem.fromWkt(grid.crs)
        self.whole = q.QgsReferencedRectangle(whole, system)
        self.text(f"{grid_caption(grid)} {footer()}", Box(X, _FOOT, WIDTH, 8), SMALL)

    def verdict(self, y: float, style: Type, details: Sequence[str] = ()) -> float:
        """Gives where it ends."""
        verdict, room = self.sheets.verdict, Box(X + 4.5, y + 1.5, WIDTH - 7, 3.1 * style.line)
        texts = [(verdict.headline, style), *((text, BODY) for text in details)]
        heights = [len(wrapped(text, room, kind).split("\n")) * kind.line for text, kind in texts]
        for width, colour in zip((WIDTH, 2), _VERDICTS[verdict.level][::-1]):
            self.rectangle(Box(X, y, width, sum(heights) + 2.5), colour)
        for (text, kind), height in zip(texts, heights):
            self.text(text, room._replace(height=height + 0.1), kind, "verdict")
            room = room._replace(y=room.y + height)
        return room.y + 1

    def furnish(self, item: q.QgsLayoutItemMap, box: Box, metres: float) -> None:
        """A page's main map, which shows ground about `metres` wide."""
        self.grid(item)
        self.scale_bar(item, box, metres)
        self.north_arrow(item, box)
        if self.sheets.failed:  # on the map itself, which may be cut out and passed on alone
            style = Type(22, bold=True, colour="#b2182b", align=CENTRE)
            self.text(tr("FAILED ITS TEST"), box._replace(y=box.y + 12, height=12), style, "failed")

    def keys(self, layers: Sequence[Styled], y: float) -> None:
        """The first of the `layers` is the targets'. Keys in the middle are dropped to fit."""
        keys, width = [key for styled in layers for key in styled.keys], (WIDTH - 3) / _KEYS
        if len(keys) > _KEYS**2:
            keys[_KEYS**2 // 2 : -(_KEYS**2) // 2] = []
        for column, start in enumerate(range(0, len(keys), _KEYS)):  # QGIS fills columns unevenly
            box = Box(X + 3 + column * width, y, width, 21)
            self.legend(keys[start : start + _KEYS], layers[0].layer, box)


class FirstPage(SheetPage):
    def fill(self) -> None:
        sheets, large = self.sheets, Type(18, bold=True)
        one_line = "\n" not in wrapped(sheets.title, Box(0, 0, WIDTH, 99), large)
        title = large if one_line else Type(12, bold=True)
        self.text(sheets.title, Box(X, 11, WIDTH, 12.5), title, "title")
        top = self.verdict(24, Type(11, bold=True), sheets.verdict.details[:1]) + 4
        table = _FOOT - 3 - ROW * (len(sheets.pages[:ON_FIRST_PAGE]) + 2.5)
        across, down = sheets.grid.size
        height = min(table - top - 27, max((WIDTH - 3) * down / across, 60))
        box, table = Box(X + 3, top, WIDTH - 3, height), top + height + 27
        scale = _MARGIN * max(across / box.width, down / box.height)
        layers = [numbered_targets(self.drawn.close[0].layer, sheets, scale), *self.drawn.overview]
        overview = self.map(box, layers, self.whole, "overview")
        self.layout.setReferenceMap(overview)
        self.furnish(overview, box, sheets.grid.size.max())
        self.keys(layers, table - 22)
        self._table(table)

    def _table(self, y: float) -> None:
        targets = [sheet.target for sheet in self.sheets.pages[:ON_FIRST_PAGE]]
        if not targets:
            heading = tr("There are no targets.")
        elif self.sheets.failed:
            heading = tr("Its highest ground, which is no guide: {count} of {total:,} targets")
        else:
            heading = tr("The best {count} of {total:,} targets")
        heading = heading.format(count=len(targets), total=self.sheets.total)
        self.text(heading, Box(X, y, WIDTH, 6), HEADING)
        place = (
            (tr("Easting, northing"), 35, [target.coordinates for target in targets])
            if crs.is_local(self.sheets.grid.crs)
            else (tr("Latitude, longitude"), 35, [target.degrees for target in targets])
        )
        reasons = ["".join(reason.text for reason in target.reasons[:1]) for target in targets]
        columns = [
            (tr("Rank"), 13, [str(target.rank) for target in targets]),
            place,
            (tr("Area"), 21, [area(target.km2) for target in targets]),
            (tr("Main reason"), 115, reasons),
        ]
        x = X
        for header, width, cells in columns:
            for row, text in enumerate([header, *cells] if any(cells) else []):
                self.text(
                    text,
                    Box(x, y + ROW * (row + 1.4), width - 2, ROW),
                    BODY._replace(size=7.5) if row else SMALL,
                )
            x += width
