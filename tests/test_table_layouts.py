"""Qualifiers, units, limits and long tables read alike from a file and from a layer."""

import csv

import numpy as np
import pytest
from pyproj import Transformer
from table_files import CRS, assert_columns, read, saved

from helpers import (
    NORTH,
    WEST,
    band_names,
    points,
    read_raster,
    run,
    write_layer,
    write_raster,
)
from prospectivity.core.assays.elements import element
from prospectivity.core.assays.importing import import_assays
from prospectivity.core.errors import UserError
from prospectivity.core.tables.units import in_ppm
from prospectivity.core.vector.shapes import flatten

NAN = np.nan
# Each table's first column is its sample: 0, 1 or 2. All say that Au is <10, 20, 30 and Cu 4, 5, 6.
SAME_SURVEY = {
    "signs": "n,Au_q,Au,Cu / 0,<,10,4 / 1,,20,5 / 2,=,30,6",
    "letters": "n,Au,Au_flag,Cu / 0,10,N,4 / 1,20,,5 / 2,30,J,6",
    "letters first": "n,Q_Au,Q_Cu,Au,Cu / 0,L,,10,4 / 1,,,20,5 / 2,,,30,6",
    "words": "n,Au,Cu,Au_Qualifier / 0,10,4,ND / 1,20,5, / 2,30,6,",
    "any name": "n,Au,Cu,Au_x / 0,10,4,< / 1,20,5, / 2,30,6,",
    "nameless before": "n,Sign,Au,Cu / 0,<,10,4 / 1,,20,5 / 2,,30,6",
    "nameless after": "n,Au,Q,Cu,Q_2 / 0,10,U,4, / 1,20,,5, / 2,30,,6,",
    "touching": "n,AUQ,AU,CU / 0,N,10,4 / 1,,20,5 / 2,,30,6",
    "remarks": "n,Remark,Au,Cu / 0,L,10,4 / 1,,20,5 / 2,,30,6",
    "censored": "n,Au,Au_censored,Cu / 0,10,TRUE,4 / 1,20,FALSE,5 / 2,30,FALSE,6",
    "ones": "n,Au,Au_ND,Cu / 0,10,1,4 / 1,20,0,5 / 2,30,0,6",
    "initials": "n,Operator,Au,Cu / 0,ND,<10,4 / 1,ND,20,5 / 2,TR,30,6",
    "detected": "n,Au,Au_detect_flag,Cu / 0,10,N,4 / 1,20,Y,5 / 2,30,Y,6",
    "yes and no": "n,Au,Cu,Cu_flag,Dup / 0,<10,4,N,N / 1,20,5,Y,N / 2,30,6,N,N",
    "limits": "n,Au,Au_LOD,Cu / 0,ND,10,4 / 1,20,1,5 / 2,30,1,6",
    "empty with a limit": "n,Au,Au_q,Au_DL,Cu / 0,,U,10,4 / 1,20,,1,5 / 2,30,,1,6",
    "errors": "n,Au,Au +/-,Cu +/-,Cu / 0,<10,3.1,1.1,4 / 1,20,3.2,1.2,5 / 2,30,3.3,1.3,6",
    "units by row": "n,Au,Au_unit,Cu / 0,<10,ppb,4 / 1,0.02,ppm,5 / 2,30,ppb,6",
    "units of a reading": "n,Units,Au,Cu / 0,ppm,<10,4 / 1,%,0.002,0.0005 / 2,PPM,30,6",
    "serial numbers": "n,SN,Au,Cu / 0,17,<10,4 / 1,4,20,5 / 2,230,30,6",
    "northings": "n,X_UTM,Y,Au,Cu / 0,1,5000001,<10,4 / 1,2,5000002,20,5 / 2,3,5000003,30,6",
    "northings alone": "n,Y,Au,Cu / 0,5000001,<10,4 / 1,5000002,20,5 / 2,5000003,30,6",
    "long": "n,Analyte,Value,Unit / 0,Au,<10,ppb / 0,Cu,4,ppm / 1,Au,0.02,g/t / 1,Cu,5,mg/kg / "
    "2,Gold,30,ppb / 2,CU,0.0006,%",
    "long, qualified": "n,ResultID,Parameter,Result,Flag,MDL,Units / 0,1,Au,,U,10,ppb / "
    "1,2,Au,20,,1,ppb / 2,3,Au,30,,1,ppb / 0,4,Cu,4,,1,ppm / 1,5,Cu,5,,1,ppm / 2,6,Cu,6,,1,ppm / "
    "0,7,pH,7,,,pH units",
    "long, camel case": "n,CharacteristicName,ResultMeasureValue,MeasureUnitCode,"
    "DetectionConditionText,DetectionLimitValue / 0,Gold,,ug/kg,Not Detected,10 / "
    "1,Gold,20,ug/kg,, / 2,Gold,30,ug/kg,, / 0,Copper,4,mg/kg,, / "
    "1,Copper,5,mg/kg,, / 2,Copper,6,mg/kg,,",
    "long, melted": "n,name,value / 0,Au_ppb,-10 / 1,Au_ppb,20 / 2,Au_ppm,0.03 / 0,Cu,4 / 1,Cu,5 / "
    "2,Cu,6",
    "long, repeated": "n,Element,Method,Conc / 0,Au,FA,<10 / 1,Au,FA,19 / 1,Au,FA,21 / "
    "1,Au,AR,12 / 2,Au,FA,>25 / 2,Au,GRAV,30 / 0,Cu,AR,4 / 1,Cu,AR,5 / 2,Cu,AR,6",
}


def gridded(folder, samples):
    """Each element's values at the three samples."""
    grid = write_raster(folder / "grid.tif", np.ones((1, 3)))
    output = run("interpolate", INPUT=samples, GRID=grid)["OUTPUT"]
    return dict(zip(map(element, band_names(output)), read_raster(output)[:, 0]))


def stored(cells):
    """As a layer holds them."""
    try:
        return [float(cell) if cell else None for cell in cells]
    except ValueError:
        return [cell or None for cell in cells]


@pytest.mark.parametrize("layout", SAME_SURVEY)
@pytest.mark.parametrize("route", ["layer", "file"])
def test_the_same_survey(tmp_path, layout, route):
    names, *table = (line.split(",")[:] for line in SAME_SURVEY[layout].split(" / "))
    xs = [100 * int(row[0]) + 50 for row in table]
    if route == "layer":
        columns = dict(list(zip(names, map(stored, zip(*table))))[1:])
        samples = write_layer(tmp_path / "samples.gpkg", points((x, 50) for x in xs), columns)
    else:  # and so through both readers, which must not halve or convert twice
        lines = [f"{WEST + x},{NORTH - 50},{','.join(row[1:])}" for x, row in zip(xs, table)]
        text = "\n".join([f"Easting,Northing,{','.join(names[1:])}", *lines])
        samples = run("assays", INPUT=saved(tmp_path, text), CRS=CRS)["OUTPUT"]
    found = gridded(tmp_path, samples)
    assert list(found) == ["Au", "Cu"]
    np.testing.assert_allclose(list(found.values()), [[5, 20, 30], [4, 5, 6]], 1e-5)


def test_map_takes_a_long_layer(tmp_path):
    rng = np.random.default_rng(0)
    places = 100 * np.indices((15, 15)).reshape(2, -1).T + 50
    columns = {
        "Element": np.repeat(["Au", "As"], 225),
        "Result": rng.lognormal(size=450),
        "Unit": np.repeat(["ppb", "ppm"], 225),
    }
    samples = write_layer(tmp_path / "samples.gpkg", points([*places, *places]), columns)
    deposits = write_layer(tmp_path / "deposits.gpkg", points(rng.permutation(places)[:12]))
    inputs = {"SAMPLES": samples, "DEPOSITS": deposits, "STACK": tmp_path / "stack.tif"}
    result = run("map", CELL_SIZE=100, FOLDS=0, ELEMENTS="Au,As", **inputs)
    assert {"Au_ppb", "As_ppm"} <= set(band_names(result["STACK"]))


def test_an_error_column_never_stands_in_for_its_element(tmp_path):
    columns = {"Cu": ["ND", "ND", "40"], "Cu +/-": [3.1, 3.2, 3.3]}
    samples = write_layer(tmp_path / "xrf.gpkg", points([(50, 50), (150, 50), (250, 50)]), columns)
    assert gridded(tmp_path, samples)["Cu"] == pytest.approx([20, 20, 40])


def test_real_tin_and_yttrium_are_kept(tmp_path):
    columns = {"SN": [2.0, 7.0, 2.0], "Y": [21.0, 30.0, 25.0], "CU": [4.0, 5.0, 6.0]}
    samples = write_layer(tmp_path / "soil.gpkg", points([(50, 50), (150, 50), (250, 50)]), columns)
    assert list(gridded(tmp_path, samples)) == ["Sn", "Y", "Cu"]


A, B, C = "500100,5000200", "500200,5000200", "500300,5000200"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"x,y,Au / ,,ppm / {A},0.5 / x,y,Au / ,,ppb / {B},200 / {C},<40", [0.5, 0.2, 0.02]),
        (f"x,y,Au / ,,ppm / {A},0.5 / ,,ppb / {B},200 / ,,g/t / {C},2", [0.5, 0.2, 2]),
        (f"x,y,Au (ppm) / {A},0.5 / X,Y,AU (ppb) / {B},200 / {C},-99", [0.5, 0.2, NAN]),
        (f"x,y,Au / ,,ppm / {A},0.5 / x,y,Au / {B},2 / {C},3", [0.5, 2, 3]),
        (f"x,y,Au / LOD,,2 / {A},X / {B},4 / {C},x", [1, 4, 1]),
        (
            f"x,y,Au / ,,ppm / LOR,,1 / {A},X / LOR,,10 / Units,,ppb / {B},X / {C},20",
            [0.5, 0.005, 0.02],
        ),
        (f"x,y,Au / ,,ppb / ,,2 / {A},X / {B},4 / {C},5", [1, 4, 5]),
        (f"x,y,Au / {A},X / {B},4 / {C},5", [NAN, 4, 5]),
        (f"x,y,Cu,,Au / {A},7,<,10 / {B},8,<,10 / {C},9,,30", [5, 5, 30]),
        (f"x,y,Au,,Cu / {A},10,N,7 / {B},10,L,8 / {C},0,B,9", [5, 5, NAN]),
        (f"x,y,Au,Au / ,,ppm,+/- / {A},ND,1.1 / {B},ND,1.2 / {C},8,1.3", [4, 4, 8]),
        (
            f"x,y,Sample,Element,Value / {A},a,Au,1 / {A},b,Au,2 / {B},c,Au,3 / {A},a,Cu,9",
            [1, 2, 3],
        ),
    ],
)
def test_what_stands_around_a_value(tmp_path, text, expected):
    columns, _ = read(tmp_path, text)
    [gold] = [name for name in columns if element(name) == "Au"]
    assert_columns(columns, **{gold: expected})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"x,y,Cu,,Au / {A},7,<,10 / {B},8,,20", "may qualify “Cu” or “Au”"),
        (f"x,y,Au / {A},0.5 / x,y,Au / ,,ppb / {B},200", "not all in one unit"),
        (f"x,y,Cu,Unit / {A},7,ppm / {B},8,cps", "“cps”, which is no known concentration"),
        (f"x,y,Element,z / {A},Au,1 / {A},Cu,2", "column of values was not found"),
    ],
)
def test_what_can_be_read_two_ways_is_refused(tmp_path, text, message):
    with pytest.raises(UserError, match=message):
        read(tmp_path, text)


def test_yttrium_in_a_long_table_leaves_the_northing_alone(tmp_path):
    columns, _ = read(tmp_path, f"X,Y,Reading,Element,Conc / {A},1,Y,21 / {A},1,Cu,5 / {B},2,Y,30")
    assert_columns(columns, Y=[5000200] * 2, Y_2=[21, 30], Cu=[5, NAN])


def test_a_list_of_deposits_is_no_long_table(tmp_path):
    columns, _ = read(tmp_path, f"x,y,Commodity,Grade / {A},Au,2.5 / {B},Cu,0.4 / {C},Au,7")
    assert list(columns) == ["x", "y", "Commodity", "Grade"]


PPM = {"ppm": 1, "ppb": 1e-3, "%": 1e4, "mg/kg": 1, "g/t": 1}


def random_positions(rng, longitudes, latitudes):
    """Columns of one of four kinds."""
    kind = rng.integers(4)
    if kind == 0:
        zones = (longitudes // 6 + 31).astype(int)
        project = {
            z: Transformer.from_crs(4326, 32700 + z, always_xy=True) for z in set(zones.tolist())
        }
        xy = [project[z].transform(*place) for z, *place in zip(zones, longitudes, latitudes)]
        name, label = [("Zone", "{}S"), ("EPSG", "327{}"), ("Grid", "WGS84_{}K")][rng.integers(3)]
        eastings, northings = np.transpose(xy).round(3)
        return {"Easting": eastings, "Northing": northings, name: [label.format(z) for z in zones]}
    columns = {}
    for name, angles, side in ("Long", longitudes, "W"), ("Lat", latitudes, "S"):
        minutes, seconds = np.divmod(np.rint(-angles * 3600).astype(int), 60)
        parts = *np.divmod(minutes, 60), seconds
        if kind == 1:
            columns[name] = angles
        elif kind == 2:
            form = rng.choice(["{}°{}'{}\"", "{}-{:02}-{:02}", "{} {} {} ", "{}度{}分{}秒"])
            columns[name] = [form.format(*angle) + side for angle in zip(*parts)]
        else:
            columns.update(zip((f"{name}_{part}" for part in ("deg", "min", "sec")), parts))
            columns[f"{name}_hemi"] = [side] * len(angles)
    return columns


def random_assays(rng, ppm, limit):
    """An element's values, qualifiers and units, in one of several spellings."""
    units = rng.choice(rng.choice(list(PPM), rng.integers(1, 4)), len(ppm))
    values = np.maximum(ppm, limit) / [PPM[unit] for unit in units]
    cells = [np.format_float_positional(value, 10, trim="-", fractional=False) for value in values]
    code = rng.choice(["<", "-", "N", "U", "< "])
    if code in ("N", "U", "< "):
        return cells, np.where(ppm < limit, code, ""), units
    return np.where(ppm < limit, np.char.add(code, cells), cells), [""] * len(ppm), units


@pytest.mark.parametrize("seed", range(40))
def test_a_random_survey_in_a_random_layout_reads_back(tmp_path, seed):
    rng = np.random.default_rng(seed)
    count = rng.integers(3, 40)
    longitudes, latitudes = (
        rng.integers([-73 * 3600, -20 * 3600], [-71 * 3600, -19 * 3600], (count, 2)).T / 3600
    )
    places = {
        "Sample": [f"S{n}" for n in range(count)],
        **random_positions(rng, longitudes, latitudes),
    }
    symbols = rng.choice(["Au", "As", "Cu", "W", "Sn", "Y", "Co"], rng.integers(1, 5), False)
    truth = {symbol: rng.lognormal(1, 1, count).round(2) for symbol in symbols}
    assays = {symbol: random_assays(rng, ppm, 2) for symbol, ppm in truth.items()}
    if rng.integers(2):
        names = [*places, rng.choice(["Element", "Analyte"]), "Result", "Qualifier", "Unit"]
        parts = [zip(*places.values(), [symbol] * count, *assays[symbol]) for symbol in symbols]
        table = [row for part in parts for row in part]
    else:
        columns = dict(places)
        for symbol in symbols:
            name = rng.choice(["{} Concentration", "Top5_{}", "{}_ICP"]).format(symbol)
            columns.update(zip((name, f"{symbol}_flag", f"{symbol}_unit"), assays[symbol]))
            columns[f"{symbol} +/-"] = rng.random(count)
        names, table = list(columns), list(zip(*columns.values()))
    delimiter, order = rng.choice([",", ";", "\t"]), rng.permutation(len(names))
    mark = rng.choice([".", ","]) if delimiter == ";" else "."
    with (tmp_path / "survey.csv").open("w", encoding="utf-8", newline="") as file:
        rows = [names, *(table[n] for n in rng.permutation(len(table)))]
        cells = ([str(row[n]).replace(".", mark) for n in order] for row in rows)
        csv.writer(file, delimiter=delimiter).writerows(cells)

    layer, summary = import_assays(tmp_path / "survey.csv", "EPSG:4326")
    samples = [int(name[1:]) for name in layer.columns["Sample"]]
    assert sorted(samples) == list(range(count))
    np.testing.assert_allclose(flatten(layer).points, np.c_[longitudes, latitudes][samples], 1e-8)
    assert sorted(summary.columns["element"]) == sorted(symbols)
    for name, symbol, unit in zip(*(summary.columns[key] for key in ("field", "element", "unit"))):
        expected = np.where(truth[symbol] < 2, 1, truth[symbol])[samples]
        np.testing.assert_allclose(layer.columns[name] * in_ppm(unit), expected, 1e-8)
