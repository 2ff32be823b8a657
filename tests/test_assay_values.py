"""What a cell of an assay means, to the importer and to every algorithm that reads samples."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from table_files import CRS, tallies

from helpers import (
    NORTH,
    WEST,
    band_names,
    column,
    points,
    read_raster,
    refused,
    run,
    write_layer,
    write_raster,
)
from prospectivity.core.assays.censoring import concentrations, looks_signed
from prospectivity.core.assays.elements import element
from prospectivity.core.assays.importing import import_assays
from prospectivity.core.errors import UserError
from prospectivity.core.tables.numbers import read_numbers

NAN = np.nan
DETECTED = ["2", "4.5", "8", "30"]
MEANINGS = {
    0.1: [
        "<0.2",
        "< 0.2",
        "-0.2",
        "0.2-",
        "−0.2",
        "<0,2",
        "≤0.2",
        "<.2",
        "0.2L",
        "0.2 U",
        "<200 ppb",
    ],
    0.25: ["N(0.5)", "L(.5)", "ND<0.5", "<LOD: 0.5"],
    10000: [">10000", "> 10 000", ">10,000", "10000G", ">1%", "1e4"],
    1: ["0", "0.00", "bdl", "ND", "n.d.", "<LOD", "< DL", "B.D.L.", "trace", "<", "1*", "1 g/t"],
    30: [">DL"],
    1.5: ["1,5", " 1.5 ", "１.５", "+1.5", "1.5 ppm"],
    1234.5: ["1,234.5", "1 234.5", "1'234.5"],
    0.001: ["1E-3"],
    NAN: [
        *["-9999", "-999", "-99999", "-99", "-9999.0", "-999.25", "-99999999", "-5555", "-1e30"],
        *["", "NULL", "NA", "n.a.", "N/A", "NSS", "IS", "I.S.", "LNR", "-", "#VALUE!", "inf"],
        "see note",
    ],
}


def cleaned(cells):
    numbers = read_numbers(np.asarray(cells), "Au_ppm")
    return concentrations(numbers, np.zeros(len(cells), bool)).values


def saved(folder, columns):
    """A row of samples, each on the centre of a cell of `gridded`."""
    lines = [
        "\t".join(map(str, [WEST + 100 * n + 50, NORTH - 50, *row]))
        for n, row in enumerate(zip(*columns.values()))
    ]
    path = folder / "table.txt"
    path.write_text("\n".join(["\t".join(["x", "y", *columns]), *lines]), "utf-8")
    return path


def gridded(folder, columns, name="samples"):
    count = len(next(iter(columns.values())))
    places = points((100 * n + 50, 50) for n in range(count))
    return {
        "INPUT": write_layer(folder / f"{name}.gpkg", places, columns),
        "GRID": write_raster(folder / f"{name}.tif", np.ones((1, count))),
    }


def test_each_spelling_through_assays_and_interpolate(tmp_path):
    cases = [(text, value) for value, texts in MEANINGS.items() for text in texts]
    columns = {f"Au_ppm_{n}": [text, *DETECTED] for n, (text, _) in enumerate(cases)}
    table = import_assays(saved(tmp_path, columns), CRS).points.columns
    result = run("interpolate", FIELDS=list(columns), MAX_DISTANCE=10, **gridded(tmp_path, columns))
    for name, band, (text, value) in zip(columns, read_raster(result["OUTPUT"]), cases):
        for found in table[name], band[0]:
            np.testing.assert_allclose(found, [value, 2, 4.5, 8, 30], 1e-5, err_msg=text)
    assert "such as “see note”" in result["log"]


def test_codes_in_a_field_of_numbers():
    codes = np.array([-0.2, 0, -9999, -9999.9, -99.9, -3.4e38, NAN, 2, 4], "f4")
    np.testing.assert_allclose(cleaned(codes), [0.1, 0.1, *[NAN] * 5, 2, 4], 1e-6)


@pytest.mark.parametrize(
    ("algorithm", "options"),
    [("interpolate", {}), ("clrpca", {"COMPONENTS": 2}), ("balance", {"NUMERATOR": "Au"})],
)
def test_raw_text_gives_what_clean_numbers_give(tmp_path, algorithm, options):
    values = np.random.default_rng(0).lognormal(2, 0.5, (3, 30)).round(1)
    values[0, :3], values[1, 3:5], values[2, 5] = 0.5, NAN, 1000
    clean = dict(zip(["Au", "As", "Cu"], values))
    raw = {name: [str(value).replace(".", ",") for value in clean[name]] for name in clean}
    raw["Au"][:3], raw["As"][3:5], raw["Cu"][5] = ["<1", "-1", "bdl"], ["-9999", "NSS"], ">1000"
    first, second = (
        run(algorithm, **gridded(tmp_path, columns, name), **options)
        for name, columns in {"raw": raw, "clean": clean}.items()
    )
    np.testing.assert_allclose(read_raster(first["OUTPUT"]), read_raster(second["OUTPUT"]), 1e-5)
    counts = tallies(first["log"])
    assert (counts["Au"]["Halved"], counts["As"]["Missing"], counts["Cu"]["Over range"]) == (
        3,
        2,
        1,
    )


def test_map_reads_raw_text(tmp_path):
    rng = np.random.default_rng(0)
    places = 100 * np.indices((20, 20)).reshape(2, -1).T + 50
    gold = [f"{value:.1f}" if value > 2 else "<2" for value in rng.lognormal(1.5, 1, 400)]
    samples = write_layer(tmp_path / "samples.gpkg", points(places), {"Au": ["-9999", *gold[1:]]})
    deposits = write_layer(tmp_path / "deposits.gpkg", points(rng.permutation(places)[:12]))
    inputs = {"SAMPLES": samples, "DEPOSITS": deposits, "STACK": tmp_path / "stack.tif"}
    result = run("map", CELL_SIZE=100, FOLDS=0, **inputs)
    assert tallies(result["log"])["Au"]["Halved"] == gold[1:].count("<2")
    assert np.nanmin(read_raster(result["STACK"])[band_names(result["STACK"]).index("Au")]) > 0.99


@pytest.mark.parametrize("own_zeros", [False, True])
def test_zeros_in_the_same_rows_are_not_analysed(tmp_path, own_zeros):
    values = np.random.default_rng(0).uniform(10, 50, (4, 60)).round(1)
    values[:, :20], values[:, 30] = 0, 8
    if own_zeros:
        values[range(4), range(20, 24)] = 0
    path = saved(tmp_path, dict(zip(["Cu", "Zn", "Ni", "Co"], values)))
    result = run("assays", INPUT=path, CRS=CRS)
    assert column(result["OUTPUT"], "Cu")[:21] == [None] * 20 + [4 if own_zeros else values[0, 20]]
    assert "In 20 rows several elements are 0" in result["log"]


@pytest.mark.parametrize(("shared", "own"), [(60, 4), (6, 5)])
def test_major_oxides_that_are_all_zero_were_not_analysed(tmp_path, shared, own):
    rng = np.random.default_rng(0)
    names = ["K2O", "Na2O", "CaO", "MgO", "TiO2", "Cu", "Au"]
    values = rng.lognormal(0, 1, (7, 300)).round(3)
    values[:5, :shared], values[6, ::2] = 0, 0
    for number in range(5):
        values[number, 100 + own * number :][:own] = 0
    table = import_assays(saved(tmp_path, dict(zip(names, values))), CRS).points.columns
    assert np.flatnonzero(np.isnan(table["K2O"])).tolist() == list(range(shared))
    assert table["K2O"][100] == values[0][values[0] > 0].min() / 2
    assert not np.isnan(table["Au"]).any()


def test_trace_elements_of_one_method_that_are_zero_together(tmp_path):
    values = np.random.default_rng(0).lognormal(3, 0.7, (5, 300)).round(1)
    values[:4, :50], values[range(4), range(60, 64)] = 0, 0
    path = saved(tmp_path, dict(zip(["La", "Ce", "Nb", "Zr", "Cu"], values)))
    assert np.isnan(import_assays(path, CRS).points.columns["La"]).sum() == 50


def test_pathfinders_that_are_detected_only_near_ore_were_analysed(tmp_path):
    rng = np.random.default_rng(0)
    values = np.exp(rng.normal(size=500) + rng.normal(0, 0.3, (3, 500))).round(2)
    path = saved(tmp_path, dict(zip(["Au", "Ag", "Te"], values * (values > 1.5))))
    assert not np.isnan(import_assays(path, CRS).points.columns["Au"]).any()


def background(count=4000, median=20):
    return np.random.default_rng(0).lognormal(np.log(median), 0.8, count).round(1)


@pytest.mark.parametrize("value", [20 / 3, 6.667, 5, 10, 0.5])
def test_a_high_value_in_thousands_of_rows_is_a_limit(value):
    real = background() / 1000
    usual = np.exp(np.log(real).mean())
    np.testing.assert_allclose(cleaned([*real, *[value] * 2000]), [*real, *[usual] * 2000])


@pytest.mark.parametrize("limits", [(0, 10), (1, 10), (0.5, 2, 5, 500)])
def test_a_value_below_detection_is_what_is_expected_under_its_limit(limits):
    """Against the closed form for a lognormal distribution of median 2."""
    true = np.random.default_rng(0).lognormal(np.log(2), 1, 40_000)
    limit = np.resize(limits, len(true))
    found = cleaned(np.where(true < limit, -limit, true))
    np.testing.assert_array_equal(found[true >= limit], true[true >= limit])
    for level in limits[1:]:
        z = np.log(level / 2)
        expected = 2 * np.exp(-stats.norm.pdf(z) / stats.norm.cdf(z))
        assert found[(limit == level) & (true < limit)] == pytest.approx(expected, rel=0.05)
    assert (found[true < limit].min() == limits[0] / 2) == (limits[0] > 0)


def test_a_laboratory_with_a_high_limit_makes_no_anomaly(tmp_path):
    rng = np.random.default_rng(0)
    places, gold = rng.uniform(0, 4000, (1500, 2)), rng.lognormal(np.log(2), 1, 1500)
    cells = ["<10" if x > 2000 and au < 10 else f"{au:.2f}" for (x, _), au in zip(places, gold)]
    samples = write_layer(tmp_path / "samples.gpkg", points(places), {"Au_ppb": cells})
    grid = write_raster(tmp_path / "grid.tif", np.ones((40, 40)))
    result = run("interpolate", INPUT=samples, GRID=grid)
    [band] = read_raster(result["OUTPUT"])
    assert np.median(band[:, 20:]) == pytest.approx(2, rel=0.15)
    assert (band[:, 20:] > np.percentile(band, 90)).mean() < 0.1
    assert tallies(result["log"])["Au_ppb"]["Estimated"] == cells.count("<10")


STEPS = np.array([10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1000])
ORDINARY = {
    "semi-quantitative": STEPS[np.abs(np.log(background(20_000, 70)[:, None] / STEPS)).argmin(1)],
    "rounded": np.maximum(background(20_000, 1.5).round(), 1),
    "four digits": background(400_000, 1500).round(),
    "means of three": np.random.default_rng(0).integers(5, 30, (3, 9000)).mean(axis=0),
    "ceiling far above": np.r_[background(), [10_000] * 1500],
    "ceiling in the tail": np.minimum(background(9000, 200), 500),
    "low ceiling": np.r_[background() / 100, [10] * 600],
    "half limits filled in": np.r_[background(), [0.05] * 3000],
    "one rich zone": np.r_[background(), [900] * 150],
    "constant": np.full(3000, 1 / 3),
    "two values": np.repeat([1, 100], [3000, 2000]),
}


@pytest.mark.parametrize("kind", ORDINARY)
def test_ordinary_data_is_never_altered(kind):
    np.testing.assert_array_equal(cleaned(ORDINARY[kind]), ORDINARY[kind])


def test_a_second_pass_changes_nothing():
    codes = ["<0.1"] * 3000 + ["<30"] * 900 + ["<900"] * 700 + [">5000"] * 400 + ["0", "-9999"]
    once = cleaned(np.array([*map(str, background()), *codes], object))
    assert np.isnan(once).sum() == 1
    np.testing.assert_array_equal(cleaned(once), once)


@pytest.mark.parametrize(
    "values",
    [
        [-1.3, 2, -0.7, 4, -2.2, 0],
        list(range(-30, 30)) * 8,
        np.random.default_rng(0).normal(size=99),
    ],
)
def test_signed_measurements_need_their_option(tmp_path, values):
    inputs = gridded(tmp_path, {"anomaly": np.array(values, float)})
    refused("signed measurements; choose that option", "interpolate", FIELDS="anomaly", **inputs)
    result = run("interpolate", FIELDS="anomaly", VALUES=1, **inputs)
    np.testing.assert_allclose(read_raster(result["OUTPUT"])[0, 0], values, 1e-5)


def test_many_round_limits_are_not_signed_measurements():
    values = np.array([-0.1, -0.2, -0.5, -1, -2, -5, -10, -99, 40])
    assert not looks_signed(read_numbers(values, "Cu"))


NAMES = {
    "Au": "AU_PPB, Au (ppm), au, Auppb, Au g/t, Au-AA23, Au.1, Au2, Gold_oz/t, Au_ppm_Au-AA23, "
    "Au-AA23_Au_ppm, Au-TL43, AuFA, Au FA mg/kg 0.001, GE_FAA313_Au, Au_ppm_FA_AA, w(Au)/10-9, 金",
    "Cu": "Cu_mg_kg, Cu (mg kg-1), ME-MS61_Cu, Cu%, ppm Cu, Cu_Value, Ｃｕ, Copper (Cu), Cu63, "
    "Cu in soil, Soil_Cu, C_Cu, Cu_B, Cu_ppm_AA_F_HF, Cu_ppm_GE_ICP40B, Leach2_Cu, CuT, Cobre_%",
    "As": "Top5_As, A_As, C_As, top5_as, Arsenic as As, As Concentration, AS_INA_PPM, As_0_5cm",
    "W": "W Concentration, Top5_W, W_COL_PPM, pXRF_W, WO3_pct, Tungsten",
    "Zn": "Zn_GE_ICP40B, Zn_ppm_method_A, Zn_ppm_upper",
    "Pt": "Pt_ppm_Au-ICP21, Au-ICP21_Pt, PGM-ICP23_Pt",
    "S": "S_IR08, S-IR08 (%), C_S, Total S",
    "Fe": "Fe2O3_pct, Fe₂O₃ (wt%), TFe2O3, FeOt, Fe2O3(T), TFe, Fe as Fe2O3",
    "Mg": "Mg, MgO, Mg_mgkg, Top5_Mg",
    "C": "CO2, Total_C, C_C_Tot",
    None: "Sample_ID, No, S.No, S/N, Date, Y_coord, Weight_kg, Recvd Wt., pH, PC1, Cu_err, Au_LOD, "
    "Cu/Zn, Cu_Zn, Cu_ppm/Zn_ppm, B horizon, P_value, As_of, Cu_tonnes, Au_oz, Cu +/-, Cu ±, "
    "Cu Error1s, Cu 2σ, Cu_ppm_2SE, CuError, Mg Compound Level, Au_q, Zone_N, Mining_Co, Depth_in, "
    "Distance to Cu, STATE_CD, 87Sr/86Sr, Pb206_Pb204, C_Quartz, C_Depth, AuEq, C/N, log_Cu, "
    "Au_ppm_method, Au_ppm_Det_Lim, C_Tot_K_fs",
}


@pytest.mark.parametrize("symbol", NAMES)
def test_names_of_elements(symbol):
    names = NAMES[symbol].split(", ")
    assert {name: element(name) for name in names} == dict.fromkeys(names, symbol)


def test_the_default_choice_and_what_it_leaves_out(tmp_path):
    real = background(40)
    columns = {
        "Au": np.where(real > 30, real, -30),
        "Au_INAA": real,
        "U3O8": np.where(real > 30, real, 15),
        "U": real,
        "Pt": [None] * 40,
        "Zn": [5.0] * 40,
        "Ag": ["<1"] * 39 + ["3"],
        "Weight": real,
    }
    result = run("interpolate", **gridded(tmp_path, columns))
    assert band_names(result["OUTPUT"]) == ["Au_INAA", "U"]
    for reason in "Au (better", "U3O8 (better", "Pt (empty", "Zn (constant", "Ag (nearly all below":
        assert reason in result["log"]


def test_field_duplicates_are_averaged(tmp_path):
    inputs = gridded(tmp_path, {"Au": [1.0, 2.0]})
    places = points([(50, 50), (50, 50), (150, 50)])
    inputs["INPUT"] = write_layer(tmp_path / "twice.gpkg", places, {"Au": ["<4", "8", "7"]})
    assert read_raster(run("interpolate", **inputs)["OUTPUT"])[0, 0] == pytest.approx([4, 7])


PIECES = st.sampled_from([*"0159.,<>=-+eE %*'L", "000", "999", "308", "ppb", "bdl", "٣", "²"])
CELLS = st.one_of(st.lists(PIECES, max_size=7).map("".join), st.text(), st.floats(), st.none())


@settings(max_examples=1000)
@given(st.lists(CELLS, max_size=5))
def test_any_cells_give_concentrations_or_a_message(cells):
    try:
        values = cleaned(np.array(cells, object))
    except UserError as error:
        assert "“Au_ppm”" in str(error)
    else:
        assert len(values) == len(cells)
        assert (np.isnan(values) | (np.isfinite(values) & (values > 0))).all()


ASSAY = st.one_of(
    st.tuples(st.sampled_from(["", "", "", "<", ">"]), st.integers(0, 5000)),
    st.tuples(st.just("-"), st.sampled_from([1, 2, 5, 10, 500])),
    st.tuples(st.sampled_from(["bdl", "NSS", "-9999", ""]), st.none()),
)


@settings(max_examples=100)
@given(
    st.lists(st.tuples(ASSAY, ASSAY, ASSAY), min_size=1, max_size=10), st.integers(-4, 3), st.data()
)
def test_unit_and_order_do_not_matter(tmp_path, samples, power, data):
    def read(exponent, rows, order):
        def text(sign, number, exponent=0):
            return sign if number is None else f"{sign}{float(f'{number}e{exponent}'):.4f}"

        table = [["x", "y", "Au", "Cu", "Zn"]] + [
            [f"{WEST + n}", f"{NORTH}", text(*au, exponent), text(*cu), text(*zn)]
            for n, (au, cu, zn) in ((n, samples[n]) for n in rows)
        ]
        (tmp_path / "t.csv").write_text("\n".join(",".join(r[n] for n in order) for r in table))
        columns = import_assays(tmp_path / "t.csv", CRS).points.columns
        return np.array([columns[name] for name in ("Au", "Cu", "Zn")])[:, columns["x"].argsort()]

    rows, order = range(len(samples)), range(5)
    changed = read(power, data.draw(st.permutations(rows)), data.draw(st.permutations(order)))
    np.testing.assert_allclose(changed, read(0, rows, order) * [[10.0**power], [1], [1]])
