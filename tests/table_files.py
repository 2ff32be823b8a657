"""Write small tables as files, import them, and read the log's counts."""

import zipfile
from string import ascii_uppercase
from xml.sax.saxutils import escape

import numpy as np

from helpers import UTM, rows, run
from prospectivity.core.assays.importing import import_assays
from prospectivity.core.vector.shapes import flatten

CRS = f"EPSG:{UTM}"
LETTERS = [first + second for first in ["", *"ABCDE"] for second in ascii_uppercase]


class Percent(float):
    """Typed with a % sign, so that a spreadsheet stores a hundredth of it."""


def saved(folder, text, encoding="utf-8"):
    (folder / "table.csv").write_bytes(text.encode(encoding))
    return folder / "table.csv"


def imported(path, crs=CRS, **options):
    result = run("assays", INPUT=path, CRS=crs, **options)
    table = rows(result["OUTPUT"])
    names = [name for name in table[0] if name not in ("geometry", "fid")]
    return {name: [row[name] for row in table] for name in names}, result["log"]


def read(folder, text, crs=CRS):
    """The columns and the positions, straight from core. ` / ` parts the lines of `text`."""
    points = import_assays(saved(folder, text.replace(" / ", "\n")), crs).points
    return points.columns, flatten(points).points


def assert_columns(columns, **expected):
    for name, values in expected.items():
        np.testing.assert_allclose(columns[name], values, 1e-9, err_msg=name)


def tallies(log):
    """The log's table of counts, by field and heading."""
    lines = [[cell.strip() for cell in line.split("|")] for line in log.splitlines() if "|" in line]
    return {
        row[-1]: {key: int(count.replace(",", "")) for key, count in zip(lines[0], row[:-1])}
        for row in lines
        if row[0][:1].isdigit()
    }


def workbook(path, **sheets):
    """An .xlsx whose cells are numbers or text, as given."""

    def cell(value, place):
        if value is None:
            return ""
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        style = int(isinstance(value, Percent))
        return f'<c r="{place}" s="{style}"><v>{float(value) / 100**style!r}</v></c>'

    with zipfile.ZipFile(path, "w") as book:
        kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"
        book.writestr("[Content_Types].xml", f'<Types><Override ContentType="{kind}"/></Types>')
        formats = '<cellXfs count="2"><xf numFmtId="0"/><xf numFmtId="10"/></cellXfs>'
        book.writestr("xl/styles.xml", f"<styleSheet>{formats}</styleSheet>")
        listed = links = ""
        for n, (name, table) in enumerate(sheets.items(), 1):
            listed += f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>'
            links += f'<Relationship Id="r{n}" Type="/worksheet" Target="sheet{n}.xml"/>'
            body = "".join(
                f'<row r="{r}">{"".join(cell(v, f"{c}{r}") for c, v in zip(LETTERS, row))}</row>'
                for r, row in enumerate(table, 1)
                if row
            )
            sheet = f"<worksheet><sheetData>{body}</sheetData></worksheet>"
            book.writestr(f"xl/sheet{n}.xml", sheet)
        book.writestr(
            "xl/workbook.xml", f'<workbook xmlns:r="r"><sheets>{listed}</sheets></workbook>'
        )
        book.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")
    return path
