"""Files as laboratories and spreadsheets save them: layouts, encodings and coordinates."""

import struct
import zipfile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from osgeo import gdal
from table_files import CRS, Percent, imported, saved, tallies, workbook

from helpers import column, refused, rows, run
from prospectivity.core.assays.importing import import_assays
from prospectivity.core.runtime import progress
from prospectivity.core.space.crs import same
from prospectivity.core.tables.axes import coordinate_pairs
from prospectivity.core.tables.spellings import parse
from prospectivity.core.vector.strays import has_position

HEAD = "Sample,Easting,Northing,Site,Au,Cu\n"
BODY = (
    "A1,500100.5,5000200,Río Seco,<0.2,1234.5\n"
    "A2,500300,5000400,Peña,1.5,45\n"
    "A3,500500,5000100,Ridge,12.25,>10000\n"
)
CLEAN = HEAD + BODY
EXPECTED = {
    "Sample": ["A1", "A2", "A3"],
    "Easting": [500100.5, 500300, 500500],
    "Northing": [5000200, 5000400, 5000100],
    "Site": ["Río Seco", "Peña", "Ridge"],
    "Au": [0.1, 1.5, 12.25],
    "Cu": [1234.5, 45, 10000],
}
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")


LAYOUTS = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": EUROPEAN,
    "decimal commas and tabs": EUROPEAN.replace(";", "\t"),
    "thousands points": EUROPEAN.replace("1234", "1.234").replace("10000", "10.000"),
    "thousands commas": CLEAN.replace("1234.5", '"1,234.5"').replace(">10000", '">10,000"'),
    "spaces": "# " + CLEAN.replace("Río Seco", '"Río Seco"').replace(",", "   "),
    "space after separator": CLEAN.replace(",", ", "),
    "all quoted": "".join('"' + line.replace(",", '","') + '"\n' for line in CLEAN.splitlines()),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "empty rows": CLEAN.replace("\n", "\n\n,,,,,\n"),
    "trailing separators": CLEAN.replace("\n", ",\n"),
    "trailing separators in the body": HEAD + BODY.replace("\n", ",,\n"),
    "sep line": "sep=;\n" + EUROPEAN,
    "title": "Results for Au, Ag, Cu, Pb, Zn, Ni, Co, Mo\n\n" + CLEAN,
    "job details": "Job,20211,3\nSamples,3,2021\n" + "Checked by the chemist\n" * 9 + CLEAN,
    "groups above": ",Location,,,Assays,\n" + CLEAN,
    "units": HEAD + ",m,m,,ppb,ppm\n" + BODY,
    "limits": HEAD + "Units,,,,ppb,ppm\nLOD,0,0,,0.2,1\nUpper limit,,,,1000,10000\n" + BODY,
    "limits above": "Detection limit,,,,0.2,1\n" + CLEAN,
    "names on two rows": "Sample,UTM,,Site,FA50,ICP41\n,Easting,Northing,,Au,Cu\n" + BODY,
    "header again": CLEAN.replace("A3", HEAD + "A3"),
    "notes below": CLEAN + "\nResults, as received, dried, sieved, split, milled, read, signed\n",
    "statistics below": CLEAN + "Mean,500300,5000233,,4.6,3760\nMax,500500,5000400,,12,1e4\nEnd\n",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_reads_as_the_clean_file(tmp_path, layout):
    assert imported(saved(tmp_path, LAYOUTS[layout]))[0] == EXPECTED


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_encodings(tmp_path, encoding):
    assert imported(saved(tmp_path, CLEAN, encoding))[0] == EXPECTED


@pytest.mark.parametrize("name", ["Au (µg/kg)", "Au µg/g", "Höhe", "Größe", "Temp °C", "Área"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_foreign_letter_in_a_header(tmp_path, name, encoding):
    table, _ = imported(saved(tmp_path, f"x;y;{name}\n500100;5000200;3\n", encoding))
    assert table[name] == [3]


def test_utf8_that_could_pass_for_windows_1252(tmp_path):
    assert imported(saved(tmp_path, "x;y;Fe₂O₃\n500100;5000200;3\n"))[0]["Fe₂O₃"] == [3]


def test_a_named_encoding(tmp_path):
    refused("its encoding", "assays", INPUT=saved(tmp_path, CLEAN), CRS=CRS, ENCODING="no such")
    text = "样品编号,经度,纬度,Au\n北山一号,96.5,41.2,未检出\n北山二号,96.6,41.3,4\n"
    table, _ = imported(saved(tmp_path, text, "gb18030"), "EPSG:4326", ENCODING="GB18030")
    assert (table["样品编号"], table["Au"]) == (["北山一号", "北山二号"], [2, 4])


def test_workbook_with_stored_numbers_among_typed_commas(tmp_path):
    assays = [
        ["Soil survey"],
        ["x", "y", "Au", "Cu"],
        [500100.125, 5000200, "<0,2", "1.234,5"],
        [500300, 5000400, 1.234, "2.100"],
        [500500, 5000100, "2,345", 7],
    ]
    path = workbook(
        tmp_path / "book.xlsx", Checks=[["Std", "Au", "Cu"], *[["G", 1, 2]] * 30], Soil=assays
    )
    for decimal in 0, 2:
        table, log = imported(path, DECIMAL=decimal)
        assert (table["Au"], table["Cu"]) == ([0.1, 1.234, 2.345], [1234.5, 2100, 7])
    assert "only “Soil” is read" in log
    refused("No pair of coordinates", "assays", INPUT=path, CRS=CRS, SHEET="checks")
    refused("Its sheets are: Checks, Soil", "assays", INPUT=path, CRS=CRS, SHEET="Rock")


@pytest.mark.parametrize("gap", [0, 1, 27])
def test_percentages_typed_in_a_spreadsheet(tmp_path, gap):
    sheet = [
        ["x", "y", "Cu_pct", "Zn_ppm", "Fe", "LOI_pct"],
        [500100, 5000200, Percent(2.5), Percent(1.2), Percent(7), Percent(3)],
        [500300, 5000400, 0.8, 350, Percent(9.5), 4],
    ]
    spaced = [line for row in sheet for line in [[]] * gap + [[None] * gap + row]]
    table, _ = imported(workbook(tmp_path / "book.xlsx", Notes=[[Percent(1)]], Rock=spaced))
    expected = {"Cu_pct": [2.5, 0.8], "Zn_ppm": [12_000, 350], "Fe": [7, 9.5], "LOI_pct": [3, 4]}
    assert {name: table[name] for name in expected} == expected


@pytest.mark.parametrize("gap", [0, 1, 3])
@pytest.mark.parametrize("empty", ["table-cell", "covered-table-cell"])
def test_percentages_typed_in_an_open_document(tmp_path, gap, empty):
    def cell(value):
        if isinstance(value, str):
            text = f"<text:p>{value}</text:p>"
            return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'
        kind, stored = ("percentage", value / 100) if type(value) is Percent else ("float", value)
        return f'<table:table-cell office:value-type="{kind}" office:value="{stored}"/>'

    sheet = [["x", "y", "Cu_pct"], [500100, 5000200, Percent(2.5)], [500300, 5000400, 0.8]]
    empty_cells = empty_rows = ""
    if gap:
        empty_cells = f'<table:{empty} table:number-columns-repeated="{gap}"/>'
        empty_rows = f'<table:table-row table:number-rows-repeated="{gap}">'
        empty_rows += f"{empty_cells}</table:table-row>"
    body = "".join(
        f"{empty_rows}<table:table-row>{empty_cells}{''.join(map(cell, row))}</table:table-row>"
        for row in sheet
    )
    with zipfile.ZipFile(tmp_path / "book.ods", "w") as book:
        table = f'<table:table table:name="Rock">{body}</table:table>'
        spaces = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text"))
        content = f"<office:document-content {spaces}>{table}</office:document-content>"
        book.writestr("content.xml", content)
    assert imported(tmp_path / "book.ods")[0]["Cu_pct"] == [2.5, 0.8]


@pytest.mark.skipif(not gdal.GetDriverByName("XLS"), reason="GDAL lacks the format")
def test_an_xls_that_holds_part_of_a_zip(tmp_path):
    """Excel stores a workbook's theme as a ZIP, whose end record can be found without the rest."""

    def record(kind, data):
        return struct.pack("<HH", kind, len(data)) + data

    sheet = [["x", "y", "Cu"], ["500100", "5000200", "4"], ["500300", "5000400", "5"]]
    start = record(9, struct.pack("<HH", 2, 16)) + record(0x42, struct.pack("<H", 1252))
    size = record(0, struct.pack("<4H", 0, 3, 0, 3))
    cells = b"".join(
        record(4, struct.pack("<HH3xB", down, across, len(text)) + text.encode())
        for down, row in enumerate(sheet)
        for across, text in enumerate(row)
    )
    end_of_zip = b"PK\5\6" + struct.pack("<4H2IH", 0, 0, 1, 1, 46, 0, 0)
    (tmp_path / "book.xls").write_bytes(start + size + cells + record(10, b"") + end_of_zip)
    assert import_assays(tmp_path / "book.xls", CRS).points.columns["Cu"].tolist() == [4, 5]


WIDE = "id,x,y,Cu,Au,Zn\n" + "".join(
    f"s{n},{500100 + n},5000200,4{n},{n + 1},7\n" for n in range(6)
)


@pytest.mark.parametrize(
    "text",
    [
        WIDE.replace("42,3", "423"),
        WIDE.replace("5000200,42", "500020042"),
        WIDE.replace("\n", ",\n").replace("42,3", "423"),
        WIDE.replace(",7\n", ",\n").replace("42,3", "423"),
        WIDE.replace(",7\n", ",7,\n").replace("42,3", "423"),
        WIDE.replace("Zn", "Note").replace(",7\n", ",wet\n").replace("42,3", "423"),
        WIDE.replace("Zn", "Note").replace(",7\n", ",\n").replace("s2", "s2,b"),
    ],
)
def test_a_row_that_lacks_or_gains_a_comma_is_refused_by_its_number(tmp_path, text):
    refused("Row 4 has not as many cells", "assays", INPUT=saved(tmp_path, text), CRS=CRS)


def test_rows_that_only_leave_off_their_last_empty_cells(tmp_path):
    text = WIDE.replace(",7\n", "\n", 4)
    assert imported(saved(tmp_path, text))[0]["Zn"] == [None] * 4 + [7, 7]
    text = WIDE.replace("Zn", "Note").replace(",7\n", "\n", 1).replace(",7\n", ",wet\n")
    assert imported(saved(tmp_path, text))[0]["Au"] == [1, 2, 3, 4, 5, 6]


REPORTING_FILE = """H0002,Version,4
H0202,Template_format,SG4
H0203,Number_of_data_records,2
H0501,Geodetic_datum,GDA94
H0502,Vertical_datum,AHD
H0503,Projection,UTM
H0531,Projection_zone,50
H0800,Assay_code,Au,Cu,Zn
H1000,Sample_ID,Easting_MGA,Northing_MGA,Au,Cu
H1001,,metres,metres,ppb,ppm
H1002,,,,FA50,ICP41
H1003,,,,1,2
H1004,,5,10,1,1
H1007,,,,3,4
D,A1,500100,7000200,X,30
D,A2,500300,7000400,8,bdl
EOF
"""


@pytest.mark.parametrize("delimiter", ",\t")
@pytest.mark.parametrize("crs", ["EPSG:28350", None])
def test_an_australian_reporting_file(tmp_path, delimiter, crs):
    path = saved(tmp_path, REPORTING_FILE.replace(",", delimiter))
    assert imported(path, crs)[0] == {
        "Sample_ID": ["A1", "A2"],
        "Easting_MGA": [500100, 500300],
        "Northing_MGA": [7000200, 7000400],
        "Au": [0.5, 8],
        "Cu": [30, 1],
    }
    points, summary = import_assays(path)
    assert same(points.crs, "EPSG:28350")
    assert list(summary.columns["unit"]) == ["ppb", "ppm"]


def test_reporting_files_of_two_zones(tmp_path):
    path = saved(tmp_path, REPORTING_FILE * 2)
    assert imported(path, "EPSG:28350")[0]["Au"] == [0.5, 8] * 2
    assert "4 rows are taken to be in GDA94 / UTM zone 50S" in imported(path, "EPSG:28351")[1]
    path = saved(tmp_path, REPORTING_FILE + REPORTING_FILE.replace("zone,50", "zone,51"))
    refused("different CRSs", "assays", INPUT=path, CRS="EPSG:28350")


DEFINITIONS = """DEFN   ST=RECD,RT=COMM;RT:A4;COMMENTS:A76
DEFN 1 ST=RECD,RT=;SITE:A6
DEFN 2 ST=RECD,RT=;EASTING:F9.1:UNIT=m,Easting (GDA94 MGA Zone 52);NORTHING:F9.1:UNIT=m
DEFN 3 ST=RECD,RT=; Cu : F7.1 : NULL=9999.9,UNITS=ppm
DEFN 4 ST=RECD,RT=;EM:2I4
DEFN 5 ST=RECD,RT=;END DEFN
"""


@pytest.mark.parametrize(
    "records",
    [
        "COMM 1 2 3\nA 1    500100.07000200.0   12.5  101000\n"
        "A2     500300.07000400.0 9999.9  30  40\n",
        "A1 500100 7000200 12.5 10 1000\r\nA2 500300 7000400 9999.90 30 40\r\n",
    ],
)
def test_aseg_gdf2(tmp_path, records):
    (tmp_path / "soil.DFN").write_text(DEFINITIONS, "utf-8")
    (tmp_path / "soil.dat").write_bytes(records.encode())
    table, log = imported(tmp_path / "soil.dat", None)
    assert [table[name] for name in ("NORTHING", "Cu", "EM_2")] == [
        [7000200, 7000400],
        [12.5, None],
        [1000, 40],
    ]
    assert "GDA94 / UTM zone 52S" in log
    (tmp_path / "soil.dat").write_bytes(records.encode() + b"A3 500100 7000200\n")
    refused("does not fit the fields", "assays", INPUT=tmp_path / "soil.dat")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no rows of numbers"),
        (HEAD, "no rows of numbers"),
        (BODY, "no header row"),
        ("a,b,Au\n500100,5000200,1\n", "Name the X and Y columns: a, b, Au"),
        (CLEAN.replace("Peña", "Peña, upper"), "not as many cells"),
        ("x y Au Cu\n500100 5000200 1 2\n500200 5000300 4\n", "not as many cells"),
        (CLEAN.replace("Peña", '"Peña'), "left open on line 3"),
        (CLEAN.replace("Peña", '"').replace("Ridge", '"'), "left open on line 3"),
        (CLEAN + HEAD.replace("Au,Cu", "Cu,Au") + BODY, "second header"),
        ("x\ty\tCu\n500100\t5000200\t1,234\n", "“Cu”, 1,234 can be read two ways"),
        ("x,y,Cu\n500100,5000200,1.2%\n500200,5000200,40\n", "not all in one unit"),
        ("x,y,Au\n15.1,45.2,1\n", "“x” and “y” cannot be coordinates"),
        ("x,y,Au\n15.1,45.2,1\n500100,5000200,1\n", "“x” and “y” cannot be coordinates"),
        ("x,y,Au\nnear,road,1\n", "No row has a position"),
    ],
)
def test_what_cannot_be_read_safely_gets_a_message(tmp_path, text, message):
    refused(message, "assays", INPUT=saved(tmp_path, text), CRS=CRS)


def test_a_damaged_file_gets_a_message(tmp_path):
    for name in "a.csv", "a.xlsx":
        (tmp_path / name).write_bytes(np.random.default_rng(0).bytes(5000))
        refused("“a", "assays", INPUT=tmp_path / name, CRS=CRS)


def test_the_decimal_mark_can_be_given(tmp_path):
    path = saved(tmp_path, "x;y;Cu\n500100;5000200;1,234\n")
    assert [imported(path, DECIMAL=mark)[0]["Cu"] for mark in (1, 2)] == [[1234], [1.234]]
    assert "Commas are read as decimal marks" in imported(path)[1]
    assert imported(saved(tmp_path, "x;y;Cu\n500100;5000200;1.234\n"))[0]["Cu"] == [1.234]


def test_rows_of_units_and_limits_are_used(tmp_path):
    text = "id,x,y,Cu\nUnit,,,ppm\nLOR,,,2\na,500100,5000200,bdl\nb,500200,5000200,1.2 %\n"
    result = run("assays", INPUT=saved(tmp_path, text), CRS=CRS, SUMMARY="TEMPORARY_OUTPUT")
    assert column(result["OUTPUT"], "Cu") == [1, 12_000]
    [summary] = rows(result["SUMMARY"])
    assert [summary[key] for key in ("element", "unit", "below_detection")] == ["Cu", "ppm", 1]


def test_a_sample_may_be_named_like_a_row_of_limits(tmp_path):
    assert imported(saved(tmp_path, CLEAN.replace("A1", "LD")))[0]["Au"] == EXPECTED["Au"]


def test_the_origin_is_a_position_if_the_rest_are_near(tmp_path):
    path = saved(tmp_path, "lon,lat,Au\n0,0,1\n0,1,2\n1,0,3\n1,1,4\n")
    assert imported(path, "EPSG:4326")[0]["Au"] == [1, 2, 3, 4]


def test_a_name_of_many_digits_is_no_code_for_no_data(tmp_path):
    names = ["1" * 21, "7"]
    text = "id,x,y\n" + "".join(f"{name},500100,5000200\n" for name in names)
    assert imported(saved(tmp_path, text))[0]["id"] == names


def test_a_peg_at_the_origin_of_a_mine_grid_is_a_position():
    pit = 5000 + np.indices((30, 30)).reshape(2, -1).T
    baseline = [[0, 0], [1000, 1000], [2000, 2000]]
    assert has_position(np.r_[pit, baseline].astype(float)).all()


def test_other_columns_lose_nothing(tmp_path):
    text = (
        "id,line,hole,x,y,note,depth,LOI,In\n"
        '007,100N,12E3,500100,5000200,"two\nlines, 1, 2",-3,<0.1,yes\n'
        "008,200N,13E3,500200,5000200,ND,0,-0.4,no\n"
    )
    table, log = imported(saved(tmp_path, text))
    assert [table[name][0] for name in ("id", "line", "hole")] == ["007", "100N", "12E3"]
    assert (table["note"], table["In"]) == (["two\nlines, 1, 2", "ND"], ["yes", "no"])
    assert (table["depth"], table["LOI"]) == ([-3, 0], [0.05, -0.4])
    assert tallies(log)["LOI"]["Halved"] == 1


@pytest.mark.parametrize(
    "names",
    [
        "LONGITUDE,LATITUDE",
        "Long,Latitude",
        "X_LONG,Y_LAT",
        "LongDD,LatDD",
        "Easting (X),Northing (Y)",
        "XCOO,YCOO",
        "POINT_X,POINT_Y",
        "UTM13E,UTM13N",
        "MGA_E,MGA_N",
        "mE,mN",
        "Rechtswert,Hochwert",
        "Coordenada Este,Coordenada Norte",
    ],
)
def test_names_of_coordinates(names):
    x, y = names.split(",")
    assert coordinate_pairs(["Y", "N", "Fe", y, "Dy", x])[0] == (x, y)


@pytest.mark.parametrize("names", ["Y,x,y", "Y,X,Y", "Y,XCOO,YCOO", "Y,Easting,Northing"])
def test_yttrium_beside_a_coordinate(tmp_path, names):
    text = f"{names[:2]}Zn,{names[2:]}\n<4,1,500100,5000200\n25,2,500900,5000900\n"
    path = run("assays", INPUT=saved(tmp_path, text), CRS=CRS, OUTPUT=tmp_path / "a.gpkg")["OUTPUT"]
    assert [point.asPoint().y() for point in column(path, "geometry")] == [5000200, 5000900]
    yttrium = "Y_2" if len(names) == 5 else "Y"
    assert column(path, yttrium) == [2, 25]


def test_the_pair_that_suits_the_crs_is_taken(tmp_path):
    path = saved(tmp_path, "Lat,Long,Easting,Northing,X,Y\n45.2,15.1,,,500100,5000200\n")
    assert "from “Long” and “Lat”" in imported(path, "EPSG:4326")[1]
    assert "from “X” and “Y”" in imported(path)[1]


def test_named_coordinates(tmp_path):
    path = saved(tmp_path, "Survey of 2021\nacross;up;Au\n500100,5;5000200;1\n")
    assert imported(path, X_FIELD="ACROSS", Y_FIELD="up")[0]["across"] == [500100.5]
    refused("no field called “over”", "assays", INPUT=path, CRS=CRS, X_FIELD="over", Y_FIELD="up")


def test_degrees_as_they_are_written(tmp_path):
    text = "Longitude (W)\tLat\tAu\n70.5\t33°30'36\"S\t1\n70,25\tS 33 15\t2\n70.125\t-33.125\t3\n"
    table, _ = imported(saved(tmp_path, text), "EPSG:4326")
    assert table["Longitude (W)"] == [-70.5, -70.25, -70.125]
    assert table["Lat"] == pytest.approx([-33.51, -33.25, -33.125])


def test_rows_without_a_position_are_counted(tmp_path):
    places = [
        ",",
        "500100 mE,5000200 mN",
        "0,0",
        "-9999,-9999",
        "500100,0",
        "?,?",
        "500300,5000400",
    ]
    text = "x,y,Au\n" + "".join(f"{place},{n}\n" for n, place in enumerate(places))
    table, log = imported(saved(tmp_path, text))
    assert table["Au"] == [1, 6]
    assert "5 rows without a position" in log


@pytest.mark.parametrize("place", ["500100,5000200", "-30,135"])
def test_impossible_degrees_name_the_columns(tmp_path, place):
    path = saved(tmp_path, f"lon,lat,Au\n15,45,1\n{place},1\n")
    refused("“lon” and “lat” cannot be", "assays", INPUT=path, CRS="EPSG:4326")


def test_swapped_metres_are_warned_of(tmp_path):
    assert "not swapped" in imported(saved(tmp_path, "x,y,Au\n2144447,498794,1\n"))[1]


def test_a_long_table_is_whole_and_can_be_cancelled(tmp_path):
    lines = (f"{500_000 + n},5000000,{n + 1}\n" for n in range(60_000))
    path = saved(tmp_path, "x,y,Cu\n" + "".join(lines))
    assert (import_assays(path, CRS).points.columns["Cu"] == np.arange(60_000) + 1).all()

    class Impatient(progress.Feedback):
        done = 0

        def progress(self, fraction):
            self.done = fraction

        def cancelled(self):
            return self.done > 0

    with progress.reporting(feedback := Impatient()), pytest.raises(progress.Cancelled):
        import_assays(path, CRS)
    assert feedback.done < 0.1


@settings(max_examples=300)
@given(st.from_regex(r"-?[0-9]{0,5}[.,]?[0-9]{0,5}", fullmatch=True))
def test_the_shortcut_for_plain_numbers_changes_nothing(text):
    np.testing.assert_equal(tuple(parse(text)), tuple(parse(f" {text}")))
