"""Public surveys, from the publishers' files to evidence and maps."""

import csv
import re

import numpy as np
import pytest
from table_files import tallies, workbook

from helpers import band_names, own_auc, read_raster, rows, run
from prospectivity.core.assays.importing import import_assays
from prospectivity.core.vector.shapes import flatten


@pytest.fixture
def raw(data):
    return data / "raw"


def load(path, epsg):
    """The imported points, their summary by field, and the log."""
    result = run("assays", INPUT=path, CRS=f"EPSG:{epsg}", SUMMARY="TEMPORARY_OUTPUT")
    return result["OUTPUT"], {row["field"]: row for row in rows(result["SUMMARY"])}, result["log"]


def published(path, name):
    with path.open(encoding="utf-8") as file:
        return np.array([float(row[name] or "nan") for row in csv.DictReader(file)])


def values(layer, name):
    cells = (feature[name] for feature in layer.getFeatures())
    return np.array([cell if isinstance(cell, float) else np.nan for cell in cells])


def bands(path):
    return dict(zip(band_names(path), read_raster(path)))


def gridded(samples, cell, **options):
    extent = run("native:polygonfromlayerextent", INPUT=samples)["OUTPUT"]
    grid = run("grid", AREA=extent, CELL_SIZE=cell)
    result = run("interpolate", INPUT=samples, GRID=grid["OUTPUT"], **options)
    return bands(result["OUTPUT"]), result["log"]


def mapped(deposits, cell, **inputs):
    """The evidence, after checking that the map at least ranks its own deposits well."""
    result = run(
        "map", DEPOSITS=deposits, CELL_SIZE=cell, FOLDS=0, STACK="TEMPORARY_OUTPUT", **inputs
    )
    assert own_auc(result["OUTPUT"], deposits) > 0.65
    return bands(result["STACK"])


def test_wa_sediment_merges_surveys_with_different_limits(raw):
    path = raw / "wa_sediment/area1_sediment_au.csv"
    samples, summary, _ = load(path, 4283)
    before, after = published(path, "Au_ppm"), values(samples, "Au_ppm")
    assert (after[before > 0] == before[before > 0]).all()
    assert (after[np.isclose(before, -2e-5)] < 2e-5).sum() == 50
    assert (after[before == -0.001] < 0.0005).all()
    assert summary["Au_ppm"]["limit_too_high"] >= 3
    assert summary["Al_ppm"]["missing"] == 1392
    sites = load(raw / "wa_sediment/area1_sediment_au_site.csv", 4283)[0]
    evidence = mapped(sites, 2000, SAMPLES=samples)
    assert {"Au_ppm", "As_ppm", "U_ppm"} <= set(evidence)
    assert not {"U3O8_ppm", "Bi_ppm", "Al_ppm", "Y"} & set(evidence)


def test_alaska_has_thirds_of_limits_for_values(raw):
    path = raw / "alaska/samples.csv"
    samples = load(path, 4269)[0]
    before, after = published(path, "Au_ppm"), values(samples, "Au_ppm")
    assert (after[np.isclose(before, 20 / 3)] < 0.02).sum() == 3032
    assert (after[before == 5] < 0.02).sum() == 404
    kept = before == 0.1
    assert (after[kept] == before[kept]).all()
    # Copper is in semi-quantitative steps, each in thousands of rows.
    before, after = published(path, "Cu_ppm"), values(samples, "Cu_ppm")
    steps = np.isin(before, [10, 20, 30, 50, 70, 100, 150])
    assert (after[steps] == before[steps]).all()
    sites = load(raw / "alaska/sites.csv", 4269)[0]
    assert sites.featureCount() == 738
    gold = "comm_main LIKE '%Au%'"
    evidence = mapped(sites, 2000, SAMPLES=samples, ELEMENTS="Au,As,Cu", DEPOSIT_FILTER=gold)
    assert np.nanmedian(evidence["Au_ppm"]) < 0.05


def test_capricorn_zeros_are_not_analysed(raw):
    # One record has an easting of 0, and a point at -1.8e308.
    path = raw / "capricorn_soil/CapricornSoilGeochem.shp"
    evidence, log = gridded(path, 5000)
    assert "In 393 rows several elements are 0" in log
    assert tallies(log)["Cu_ppm"]["Missing"] == 393
    assert np.nanmedian(evidence["Cu_ppm"]) > 10
    assert "Y_ppm" in evidence


def test_tellus_is_already_clean(raw):
    [path] = (raw / "tellus_ireland").glob("GSI*.csv")
    samples, summary, _ = load(path, 29901)
    for name in "Cl_mgkg", "In_mgkg", "S_mgkg", "Au_ugkg":
        np.testing.assert_array_equal(values(samples, name), published(path, name))
    assert (len(summary), summary["SiO2_%"]["unit"], summary["Au_ugkg"]["missing"]) == (55, "%", 18)
    assert 50 < np.nanmedian(gridded(samples, 5000, FIELDS="Si")[0]["SiO2_%"]) < 75
    north = load(raw / "tellus_ireland/regionalsedimentsxrfauandpge.csv", 29901)[0]
    assert list(gridded(north, 5000)[0]) == ["Au", "Pt", "Pd"]


def test_kola_has_an_element_by_several_methods(raw):
    samples, summary, log = load(raw / "kola_chorizon/chorizon.csv", 32635)
    assert "from “XCOO” and “YCOO”" in log
    assert not {"ELEV", "pH", "EC", "LOI", "LITO"} & set(summary)
    evidence, _ = gridded(samples, 20_000)
    assert {"Au", "As", "Y", "U_INAA"} <= set(evidence)
    assert not {"Au_INAA", "As_INAA", "Ir_INAA"} & set(evidence)


def test_cprm_assays_are_joined_to_their_outlets(raw):
    # QGIS reads the table's key as text, and joins only keys of one type.
    outlets = run(
        "native:fieldcalculator",
        INPUT=raw / "cprm_brazil/myoutlet.shp",
        FIELD_NAME="key",
        FIELD_TYPE=2,
        FORMULA='to_string("VALUE")',
    )["OUTPUT"]
    joined = run(
        "native:joinattributestable",
        INPUT=outlets,
        FIELD="key",
        INPUT_2=raw / "cprm_brazil/mydata.csv",
        FIELD_2="VALUE",
    )["OUTPUT"]
    copper = [float(row["Cu"].replace(",", ".")) for row in rows(joined)]
    evidence, _ = gridded(joined, 2000)
    assert (len(copper), copper[0]) == (267, 19.6)
    assert np.nanmedian(evidence["Cu"]) == pytest.approx(np.median(copper), rel=0.3)


def test_als_sheets_have_several_header_rows(raw):
    chips, summary, log = load(raw / "als_lab_sheets/An6_Chip.csv", 32636)
    first = rows(chips)[0]
    assert [first[name] for name in ("x", "Au", "Ag", "Cr")] == [499025, 0.001, 0.1, 123]
    assert (summary["Al"]["unit"], summary["Cu"]["maximum"]) == ("%", 10_000)
    assert (chips.featureCount(), "18 rows without a position" in log) == (174, True)
    assert np.nanmin(gridded(chips, 2000)[0]["Au"]) >= 0.00099

    holes, summary, _ = load(raw / "als_lab_sheets/An1-RC.csv", 32636)
    first = rows(holes)[0]
    assert [first[name] for name in ("Au", "Au.1", "y", "Y_2")] == [0.005, 0.01, 2144447.1, 24.6]
    assert summary["Y_2"]["element"] == "Y"
    assert (summary["Ce"]["above_limit"], summary["Ce"]["maximum"]) == (29, 500)
    evidence, _ = gridded(holes, 100)
    assert {"Au", "Y_2"} <= set(evidence)
    assert "Au.1" not in evidence


def saved_again(rows, folder):
    """As Excel saves it: a workbook, a European CSV file, UTF-8 with a mark, and “Unicode text”."""
    number = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?")
    stored = [[float(cell) if number.fullmatch(cell) else cell for cell in row] for row in rows]
    yield workbook(folder / "book.xlsx", Notes=[["Read me"]], Assays=[["Results"], *stored])
    commas = [[re.sub(r"^([<>-]?\d+)\.(\d+)$", r"\1,\2", cell) for cell in row] for row in rows]
    forms = ("cp1252", ";", commas), ("utf-8-sig", ",", rows), ("utf-16", "\t", rows)
    for encoding, delimiter, table in forms:
        with (folder / "again.csv").open("w", encoding=encoding, newline="") as file:
            csv.writer(file, delimiter=delimiter).writerows(table)
        yield folder / "again.csv"


@pytest.mark.parametrize(
    ("name", "epsg"),
    [
        ("als_lab_sheets/An6_Chip.csv", 32636),
        ("kola_chorizon/chorizon.csv", 32635),
        ("wa_sediment/area1_sediment_au.csv", 4283),
    ],
)
def test_real_tables_saved_again_read_the_same(raw, tmp_path, name, epsg):
    with (raw / name).open(encoding="utf-8", newline="") as file:
        table = list(csv.reader(file))
    original, summary = import_assays(raw / name, f"EPSG:{epsg}")
    for path in saved_again(table, tmp_path):
        again = import_assays(path, f"EPSG:{epsg}").points
        assert list(again.columns) == list(original.columns)
        np.testing.assert_allclose(flatten(again).points, flatten(original).points, 1e-14)
        for field in summary.columns["field"]:
            np.testing.assert_allclose(again.columns[field], original.columns[field], 1e-12)


def test_sask_rasters_and_deposits(raw):
    deposits = load(raw / "sask/vms_cu.csv", 2957)[0]
    assert deposits.featureCount() == 144
    rasters = [raw / f"sask/{name}.tif" for name in ("magnetics_rmi", "fractal_dim", "vms_lith")]
    evidence = mapped(deposits, 1000, RASTERS=rasters)
    assert len(evidence) == 3
    assert all(np.nanmin(band) > -1e5 for band in evidence.values())


def test_cloncurry_rasters_and_deposits(raw):
    names = "Dist2Breccia", "Dist2Fault_200m", "FaultDensity", "StratNo"
    rasters = [raw / f"cloncurry/{name}.tif" for name in names]
    evidence = mapped(raw / "cloncurry/IOCG_Deposits.shp", 1500, RASTERS=rasters)
    assert np.nanmin(evidence["Dist2Breccia"]) >= 100


def test_gawler_vectors_in_three_crss(raw):
    deposits = load(raw / "gawler/deposits_Au.csv", 4283)[0]
    assert deposits.featureCount() == 1515
    evidence = mapped(
        deposits,
        10_000,
        FAULTS=sorted((raw / "gawler").glob("*faults.shp")),
        INTRUSIONS=[raw / "gawler/Gairdner Dolerite.shp"],
        GEOLOGY=raw / "gawler/geology_simp.shp",
        GEOLOGY_FIELD="GL_code",
        AREA=raw / "gawler/GCAS_Boundary.shp",
    )
    cells = max(np.isfinite(band).sum() for band in evidence.values())
    assert cells * 100 == pytest.approx(294_500, rel=0.05)  # km²
