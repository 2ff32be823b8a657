"""Text for a QGIS layout: how it is set, and how it is made to fit. Lengths are millimetres."""

from __future__ import annotations

from typing import NamedTuple

from qgis import core as q
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QColor, QFont, QFontMetricsF, QTextLayout, QTextOption

GREY = "#5f5f5f"
LEFT = Qt.AlignmentFlag.AlignLeft
RIGHT = Qt.AlignmentFlag.AlignRight
CENTRE = Qt.AlignmentFlag.AlignHCenter
_MM_PER_POINT = 25.4 / 72
_FONT_PIXELS = 100  # text is measured at this size, where hinting no longer bends its width
_LEADING = 1.45  # a line's height over its font's size, in the tallest (Chinese) fonts


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class TextStyle(NamedTuple):
    size: float = 9  # points
    bold: bool = False
    colour: str = "#1c1c1c"
    align: Qt.AlignmentFlag = LEFT

    @property
    def font(self) -> QFont:
        font = QFont()
        font.setBold(self.bold)
        font.setPointSizeF(self.size)
        return font

    @property
    def format(self) -> q.QgsTextFormat:
        text_format = q.QgsTextFormat.fromQFont(self.font)
        text_format.setColor(QColor(self.colour))
        return text_format

    @property
    def line_height(self) -> float:
        return self.size * _MM_PER_POINT * _LEADING


def as_typed(text: str) -> str:
    """Text for a label or a legend, in which QGIS would otherwise run whatever is in [% %]."""
    return text.replace("[%", "[\u200b%").replace("$CURRENT_DATE", "$\u200bCURRENT_DATE")


def wrapped(text: str, box: Box, style: TextStyle) -> str:
    """Broken into lines that fit, and cut short if need be. QGIS breaks lines only at spaces."""
    font = style.font
    font.setPixelSize(_FONT_PIXELS)
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    width = 0.97 * box.width / (style.size * _MM_PER_POINT) * _FONT_PIXELS
    lines = []
    for paragraph in text.split("\n"):
        layout = QTextLayout(paragraph, font)
        layout.setTextOption(option)
        layout.beginLayout()
        units = paragraph.encode("utf-16-le")  # Qt counts in these
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            start = line.textStart()
            end = start + line.textLength()
            lines.append(units[2 * start : 2 * end].decode("utf-16-le").rstrip())
    last = max(int(box.height / style.line_height), 1) - 1
    if len(lines) > last + 1:
        rest = " ".join(lines[last:])
        lines[last:] = [QFontMetricsF(font).elidedText(rest, Qt.TextElideMode.ElideRight, width)]
    return "\n".join(lines)
