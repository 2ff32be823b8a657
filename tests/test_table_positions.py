"""Each row lands where it says: zones, datums, and angles in every spelling."""

import numpy as np
import pytest
from pyproj import Transformer
from table_files import read, saved

from helpers import refused, run
from prospectivity.core.assays.importing import import_assays, table_points
from prospectivity.core.errors import UserError
from prospectivity.core.space import crs
from prospectivity.core.vector import Layer
from prospectivity.core.vector.shapes import flatten


def moved(source, target, x, y):
    return Transformer.from_crs(source, target, always_xy=True).transform(x, y)


@pytest.mark.parametrize(
    ("names", "first", "second"),
    [
        ("Zone", "47", "48"),
        ("UTM_ZONE", "47N", "48N"),
        ("Zona", "47 T", "48T"),
        ("Zone", "47.0", "48.0"),
        ("Zone,Band", "47,T", "48,T"),
        ("Hemisphere,UTM Zone", "N,47", "North,48"),
        ("Zone", "N47", "32648"),
        ("Sample_Zone", "47", "48"),
        ("Reference", "UTM 47N", "UTM 48N"),
        ("EPSG", "32647", "32648"),
        ("CRS", "EPSG:32647", "WGS 84/UTM zone 48N"),
        ("NAT_Grid_ID", "WGS84_47N", "WGS84_48N"),
        ("Coord_Sys", "UTM47N", "UTM-48"),
        ("Datum,Zone", "WGS84,47", "WGS 1984,48"),
    ],
)
@pytest.mark.parametrize("target", [32647, 32648])
def test_each_row_is_in_its_own_zone(tmp_path, names, first, second, target):
    text = f"E,N,{names},Cu / 740100,4590000,{first},1 / 260100,4590000,{second},3"
    expected = moved(32647, target, 740100, 4590000), moved(32648, target, 260100, 4590000)
    np.testing.assert_allclose(read(tmp_path, text, f"EPSG:{target}")[1], expected, atol=1e-3)


@pytest.mark.parametrize(
    ("text", "target", "sources"),
    [
        ("E,N / 47T 740100,4590000 / 48T 260100 mE,4590000 mN", 32647, (32647, 32648)),
        ("E,N,Zone / 740100,4590000,47N / 260100,4590000,48N", 4326, (32647, 32648)),
        ("E,N,Zone / 740100,4590000,47N / 260100,4590000,48N", 3857, (32647, 32648)),
        ("E,N,Zone / 740100,4590000,48 / 260100,4590000,", 32647, (32648, 32648)),
        ("E,N,Zone / 740100,4590000,50 / 260100,4590000,51", 28350, (28350, 28351)),
        ("E,N,Zone / 740100,4590000,18S / 260100,4590000,19G", 32719, (32718, 32719)),
        ("x,y,Grid / 740100,4590000,MGA94_50 / 260100,4590000,AMG84_51", 28350, (28350, 20351)),
        ("x,y,Datum / 740100,4590000,ED50 / 260100,4590000,WGS84", 32631, (23031, 32631)),
        ("x,y / 17740100,4590000 / 18260100,4590000", 4495, (4506, 4507)),
        ("X,Y / 4590000,17740100 / 4590000,18260100", 4506, (4506, 4507)),
        ("x,y / 32740100,4590000 / 33260100,4590000", 25832, (25832, 25833)),
        # These are no zones of UTM.
        ("E,N,Zone / 740100,4590000,1 / 260100,4590000,2", 32647, (32647, 32647)),
        ("E,N,Zone / 740100,4590000,100 / 260100,4590000,200", 32647, (32647, 32647)),
        ("E,N,Zone / 740100,4590000,Oxide / 260100,4590000,South", 32647, (32647, 32647)),
        ("E,N,Zone / 740100,4590000,North / 260100,4590000,South 2", 32647, (32647, 32647)),
        ("E,N,Grid / 740100,4590000,North / 260100,4590000,South", 32647, (32647, 32647)),
    ],
)
def test_other_ways_to_state_a_system(tmp_path, text, target, sources):
    expected = [moved(source, target, x, 4590000) for source, x in zip(sources, (740100, 260100))]
    np.testing.assert_allclose(read(tmp_path, text, f"EPSG:{target}")[1], expected, 1e-6)


def test_s_after_a_zone_may_be_a_northern_band(tmp_path):
    text = "E,N,Zone / 740100,4000000,11S / 260100,4000000,12S"
    assert read(tmp_path, text, "EPSG:32611")[1][1] == pytest.approx(
        moved(32612, 32611, 260100, 4000000)
    )
    with pytest.raises(UserError, match="does not tell north from south"):
        read(tmp_path, text, "")


def test_zones_that_cannot_be_told(tmp_path):
    text = "E,N,Zone,Cu / 740100,4590000,47,1 / 260100,4590000,48,2 / 500000,4590000,,3"
    assert read(tmp_path, text, "EPSG:32647")[0]["Cu"].tolist() == [1, 2]
    with pytest.raises(UserError, match="“Zone” gives the zone 47, which is far"):
        read(tmp_path, text, "EPSG:32633")


@pytest.mark.parametrize(
    ("names", "cells"),
    [
        ("Lat_deg,Lat_min,Lat_sec,Long_deg,Long_min,Long_sec", "34,30,0,70,12,0"),
        ("LatSec,LatMin,LatDeg,LonSec,LonMin,LonDeg", "60,29,34,0,12,70"),
        ("LAT_D,LAT_M,LAT_S,LON_D,LON_M,LON_S", "34,29,60,70,11,60"),
        ("LatD,LatM,LatS,LonD,LonM,LonS", "34,29,60,70,11,60"),
        ("Lat_deg,Long_deg,Lat_min,Long_min", "34,70,30.0,12.0"),
        ("Latitude,Min,Sec,Longitude,Min,Sec", "34,29,60,70,11,60"),
        ("Latitude,,,Longitude,,", "34,29,60,70,11,60"),
        ("Latitude,,,Longitude,,\n,D,M,S,D,M,S", "34,29,60,70,11,60"),
        ("Lat1,Lat2,Lat3,Long1,Long2,Long3", "34,29,60,70,11,60"),
        ("Lat_deg,Lat_decmin,Long_deg,Long_min_dec", "34,30,70,12"),
        ("Deg_Lat,Min_Lat,Deg_Long,Min_Long", "34,30,70,12"),
        ("Latitude (°),Latitude ('),Longitude (°),Longitude (')", "34,30,70,12"),
        ("纬度度,纬度分,经度度,经度分", "34,30,70,12"),
        ("Lat_deg,Lat_min,Long_deg,Long_min", "34°,30',70°,12'"),
        ("Lat,Lat_min,Lat_max,Long,Long_min,Long_max", "34.5,34.1,34.9,70.2,70.1,70.3"),
        ("Lat,Long", "34-30-00N,70-12-00E"),
        ("Lat,Long", "34度30分0秒,东经70度12分"),
        ("Lat,Long", "34º30´00´´N,70˚12′00″E"),
        ("Lat,Long", "34d30m00s,70d 12m 0s E"),
        ("Lat,Long", "N34 30.000,E070 12.000"),
        ("Lat,Long", "34:30:00,70.12.00"),
        ("Lat,Long", "343000N,07012.000E"),
        ("Lat,Long", "34.5N,70.2° East"),
        ("Lat_DMS,Long_DMS", "343000,701200"),
        ("Breite,Länge", "34°30'N,70°12'O"),
        ("Y,X", "34°30'N,70°12'E"),
    ],
)
def test_angles(tmp_path, names, cells):
    columns, xy = read(tmp_path, f"Cu,{names} / 5,{cells}", "EPSG:4326")
    np.testing.assert_allclose(xy, [[70.2, 34.5]])
    assert columns["Cu"] == [5]


@pytest.mark.parametrize(
    ("names", "cells"),
    [
        ("Lat_deg,Lat_min,Long_deg,Long_min", "-0,30,-70,12"),
        ("Lat_deg,Lat_min,Long_deg,Long_min", "0,-30,-70,-12"),
        ("Lat_deg,Lat_min,NS,Long_deg,Long_min,EW", "0,30,S,70,12,W"),
        ("Lat,Long,Lat_dir,Long_dir", "0.5,70.2,S,West"),
        ("Lat,Long,Hemisphere", "0.5,-70.2,S"),
        ("Latitud,Longitud", "0°30'S,70°12'O"),
        ("Lat (S),Long (W)", "0.5,70.2"),
        ("Lat,Long", "-0 30 00,70-12-00 w"),
    ],
)
def test_south_and_west(tmp_path, names, cells):
    xy = read(tmp_path, f"{names},Cu / {cells},5", "EPSG:4326")[1]
    np.testing.assert_allclose(xy, [[-70.2, -0.5]])


def test_sulphur_beside_whole_degrees_is_no_seconds(tmp_path):
    columns, xy = read(tmp_path, "Long,Lat,S,Cu / 70,34,30,5", "EPSG:4326")
    assert (xy.tolist(), columns["S"]) == ([[70, 34]], [30])


@pytest.mark.parametrize(
    ("text", "epsg"),
    [
        ("Longitude,Latitude,Cu\n118.5,-30.2,1", 4326),
        ("Easting,Northing,Long_GDA94,Lat_GDA94\n1,2,118.5,-30.2", 4283),
        ("x,y,Datum\n-118.5,40.2,NAD27", 4267),
        ("x,y,EPSG\n500100,7000200,3067", 3067),
        ("E,N,Zone\n500100,7000200,35N", 32635),
        ("MGA94_Z50_E,MGA94_Z50_N,Cu\n500100,7000200,1", 28350),
        ("Soils (WGS84 UTM zone 35 South)\nx,y,Cu\n500100,7000200,1", 32735),
    ],
)
def test_a_table_that_states_its_crs(tmp_path, text, epsg):
    assert crs.same(import_assays(saved(tmp_path, text)).points.crs, f"EPSG:{epsg}")


def test_a_prj_file_beside_the_table(tmp_path):
    path = saved(tmp_path, "x,y,Cu\n500100,7000200,1")
    refused("does not say which CRS", "assays", INPUT=path)
    path.with_suffix(".prj").write_text(crs.parse("EPSG:3067").wkt, "utf-8")
    assert run("assays", INPUT=path)["OUTPUT"].crs().authid() == "EPSG:3067"


def test_a_layer_without_geometry():
    columns = {"Lat": np.array(["34°30'S", None], object), "Lon": np.array([70.2, 70.3])}
    points = table_points(Layer("sites", "", [b"", b""], columns))
    assert flatten(points).points.tolist() == [[70.2, -34.5]]
    with pytest.raises(UserError, match="Import assays"):
        table_points(Layer("sites", columns={"X": np.array([70.2]), "Y": np.array([34.5])}))
