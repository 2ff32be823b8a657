"""What every page of the target sheets has, and the first page."""

from __future__ import annotations

from collections.abc import Sequence

from qgis import core as q

from ...core.levels import Level
from ...core.report.sheets import ON_FIRST_PAGE, Sheets
from ...core.report.wording import area, footer, grid_caption
from ...core.runtime.text import tr
from ...core.space import crs
from .items import Page
from .layers import Stacks
from .outlines import numbered_targets
from .styles import StyledLayer
from .text import CENTRE, GREY, Box, TextStyle, wrapped

MARGIN = 14
WIDTH = 182  # of the page within its margins
ROW_HEIGHT = 4.5
BODY = TextStyle(8.5)
SMALL = TextStyle(7, colour=GREY)
HEADING = TextStyle(9.5, bold=True)
_FOOTER_TOP = 283
_LEGEND_HEIGHT = 27  # with the gaps above and below it
_LEGEND_ROWS = 4
_LEGEND_COLUMNS = 4
_MAP_PADDING = 1.03  # a whole map's width, over its grid's
_VERDICT_COLOURS = {  # as in the report: an edge and a ground
    Level.GOOD: ("#0072b2", "#e8f3fa"),
    Level.CAUTION: ("#e69f00", "#fdf4e0"),
    Level.BAD: ("#b2182b", "#fbe9e9"),
}


class SheetPage(Page):
    def __init__(self, layout: q.QgsPrintLayout, sheets: Sheets, drawn: Stacks) -> None:
        super().__init__(layout)
        self.sheets, self.drawn = sheets, drawn
        grid = sheets.grid
        whole = q.QgsRectangle(grid.west, grid.north, *grid.to_crs(grid.size))
        whole.scale(_MAP_PADDING)
        system = q.QgsCoordinateReferenceSystem.fromWkt(grid.crs)
        self.whole = q.QgsReferencedRectangle(whole, system)
        self.text(f"{grid_caption(grid)} {footer()}", Box(MARGIN, _FOOTER_TOP, WIDTH, 8), SMALL)

    def verdict(self, y: float, style: TextStyle, details: Sequence[str] = ()) -> float:
        """Gives where it ends."""
        verdict = self.sheets.verdict
        room = Box(MARGIN + 4.5, y + 1.5, WIDTH - 7, 3.1 * style.line_height)
        paragraphs = [(verdict.headline, style), *((text, BODY) for text in details)]
        heights = [
            len(wrapped(text, room, own_style).split("\n")) * own_style.line_height
            for text, own_style in paragraphs
        ]
        edge, ground = _VERDICT_COLOURS[verdict.level]
        panel = Box(MARGIN, y, WIDTH, sum(heights) + 2.5)
        self.rectangle(panel, ground)
        self.rectangle(panel._replace(width=2), edge)
        for (text, own_style), height in zip(paragraphs, heights):
            self.text(text, room._replace(height=height + 0.1), own_style, "verdict")
            room = room._replace(y=room.y + height)
        return room.y + 1

    def furnish(self, item: q.QgsLayoutItemMap, box: Box, metres: float) -> None:
        """A page's main map, which shows ground about `metres` wide."""
        self.grid(item)
        self.scale_bar(item, box, metres)
        self.north_arrow(item, box)
        if self.sheets.failed:  # on the map itself, which may be cut out and passed on alone
            style = TextStyle(22, bold=True, colour="#b2182b", align=CENTRE)
            self.text(tr("FAILED ITS TEST"), box._replace(y=box.y + 12, height=12), style, "failed")

    def keys(self, layers: Sequence[StyledLayer], y: float) -> None:
        """The first of the `layers` is the targets'. Keys in the middle are dropped to fit."""
        keys = [key for styled in layers for key in styled.keys]
        most = _LEGEND_ROWS * _LEGEND_COLUMNS
        if len(keys) > most:
            keys = keys[: most // 2] + keys[-most // 2 :]
        width = (WIDTH - 3) / _LEGEND_COLUMNS
        # A legend for each column, since QGIS fills columns unevenly.
        for column, start in enumerate(range(0, len(keys), _LEGEND_ROWS)):
            box = Box(MARGIN + 3 + column * width, y, width, 21)
            self.legend(keys[start : start + _LEGEND_ROWS], layers[0].layer, box)


class FirstPage(SheetPage):
    def fill(self) -> None:
        sheets = self.sheets
        title_style = TextStyle(18, bold=True)
        if "\n" in wrapped(sheets.title, Box(0, 0, WIDTH, 99), title_style):
            title_style = TextStyle(12, bold=True)
        self.text(sheets.title, Box(MARGIN, 11, WIDTH, 12.5), title_style, "title")
        map_top = self.verdict(24, TextStyle(11, bold=True), sheets.verdict.details[:1]) + 4

        # The map keeps the grid's shape, as far as the legend and the table leave it room.
        table_height = ROW_HEIGHT * (len(sheets.pages[:ON_FIRST_PAGE]) + 2.5)
        room = _FOOTER_TOP - 3 - table_height - map_top - _LEGEND_HEIGHT
        across, down = sheets.grid.size
        width = WIDTH - 3
        box = Box(MARGIN + 3, map_top, width, min(room, max(width * down / across, 60)))
        scale = _MAP_PADDING * max(across / box.width, down / box.height)
        layers = [numbered_targets(self.drawn.close[0].layer, sheets, scale), *self.drawn.overview]
        overview = self.map(box, layers, self.whole, "overview")
        self.layout.setReferenceMap(overview)
        self.furnish(overview, box, sheets.grid.size.max())
        map_bottom = box.y + box.height
        self.keys(layers, map_bottom + 5)
        self._table(map_bottom + _LEGEND_HEIGHT)

    def _table(self, y: float) -> None:
        targets = [sheet.target for sheet in self.sheets.pages[:ON_FIRST_PAGE]]
        if not targets:
            heading = tr("There are no targets.")
        elif self.sheets.failed:
            heading = tr("Its highest ground, which is no guide: {count} of {total:,} targets")
        else:
            heading = tr("The best {count} of {total:,} targets")
        heading = heading.format(count=len(targets), total=self.sheets.total)
        self.text(heading, Box(MARGIN, y, WIDTH, 6), HEADING)
        place = (
            (tr("Easting, northing"), 35, [target.coordinates for target in targets])
            if crs.is_local(self.sheets.grid.crs)
            else (tr("Latitude, longitude"), 35, [target.degrees for target in targets])
        )
        columns = [
            (tr("Rank"), 13, [str(target.rank) for target in targets]),
            place,
            (tr("Area"), 21, [area(target.km2) for target in targets]),
            (tr("Main reason"), 115, [target.main_reason for target in targets]),
        ]
        x = MARGIN
        for header, width, cells in columns:
            if any(cells):
                for row, text in enumerate([header, *cells]):
                    box = Box(x, y + ROW_HEIGHT * (row + 1.4), width - 2, ROW_HEIGHT)
                    self.text(text, box, TextStyle(7.5) if row else SMALL)
            x += width
