"""Make small inputs, run algorithms, and read their outputs."""

from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal, ogr, osr
from qgis.core import NULL, QgsProcessingException, QgsProcessingFeedback, QgsVectorLayer
from scipy import ndimage

from prospectivity.core.runtime.gdal_errors import gdal_errors

ROOT = Path(__file__).resolve().parents[1]
UTM = 32633
WEST, NORTH = 500_000.0, 5_000_000.0


class Log(QgsProcessingFeedback):
    def __init__(self):
        super().__init__()
        self.text = ""

    def pushInfo(self, text):
        self.text += text + "\n"

    pushWarning = pushInfo

    def reportError(self, text, fatal=False):
        self.text += text + "\n"


def run(algorithm, feedback=None, context=None, **parameters):
    """Through `processing.run`. The results also hold the `log`."""
    import processing

    def plain(value):
        if isinstance(value, list):
            return [plain(item) for item in value]
        return str(value) if isinstance(value, Path) else value

    name = algorithm if ":" in algorithm else f"prospectivity:{algorithm}"
    feedback = feedback or Log()
    parameters = {"OUTPUT": "TEMPORARY_OUTPUT", **{k: plain(v) for k, v in parameters.items()}}
    results = processing.run(name, parameters, feedback=feedback, context=context)
    return {**results, "log": feedback.text}


def refused(message, algorithm, **parameters):
    """The run fails with a message that matches, and no traceback."""
    with pytest.raises(QgsProcessingException, match=message) as error:
        run(algorithm, **parameters)
    assert "Traceback" not in str(error.value)


def reference(epsg):
    system = osr.SpatialReference()
    system.ImportFromEPSG(epsg)
    return system


def write_raster(
    path, values, cell=100.0, names=(), epsg=UTM, transform=None, nodata=None, kind=gdal.GDT_Float32
):
    """By default its top-left corner is at (WEST, NORTH)."""
    values = np.asarray(values)
    values = values.reshape(-1, *values.shape[-2:])
    with gdal_errors("test"):
        dataset = gdal.GetDriverByName("GTiff").Create(str(path), *values.shape[::-1], kind)
        dataset.SetGeoTransform(transform or (WEST, cell, 0, NORTH, 0, -cell))
        if epsg:
            dataset.SetSpatialRef(reference(epsg))
        for index, layer in enumerate(values):
            band = dataset.GetRasterBand(index + 1)
            band.WriteArray(layer)
            if names:
                band.SetDescription(names[index])
            if nodata is not None:
                band.SetNoDataValue(nodata)
    return str(path)


def open_raster(path, update=False):
    with gdal_errors("test"):
        return gdal.Open(str(path), int(update))


def read_raster(path):
    """(bands, rows, columns), with NaN for no data."""
    dataset = open_raster(path)
    with gdal_errors("test"):
        values = dataset.ReadAsArray().astype(float)
    values[values == dataset.GetRasterBand(1).GetNoDataValue()] = np.nan
    return values.reshape(-1, dataset.RasterYSize, dataset.RasterXSize)


def band_names(path):
    dataset = open_raster(path)
    return [dataset.GetRasterBand(n + 1).GetDescription() for n in range(dataset.RasterCount)]


def centres(shape, cell=100.0):
    """The x and y of each cell's centre."""
    rows, columns = np.indices(shape)
    return WEST + (columns + 0.5) * cell, NORTH - (rows + 0.5) * cell


def write_layer(path, shapes, columns=None, epsg=UTM, name=None):
    """A GeoPackage layer from WKT (None for no geometry). A second call adds a second layer."""
    columns = {key: list(np.asarray(values, object)) for key, values in (columns or {}).items()}
    with gdal_errors("test"):
        exists = Path(path).exists()
        store = (
            ogr.Open(str(path), 1)
            if exists
            else ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
        )
        kinds = {ogr.CreateGeometryFromWkt(wkt).GetGeometryType() for wkt in shapes if wkt}
        kind = kinds.pop() if len(kinds) == 1 else ogr.wkbUnknown
        layer = store.CreateLayer(name or Path(path).stem, reference(epsg), kind)
        for key, values in columns.items():
            text = any(isinstance(value, str) for value in values)
            layer.CreateField(ogr.FieldDefn(key, ogr.OFTString if text else ogr.OFTReal))
        layer.StartTransaction()
        for index, wkt in enumerate(shapes):
            feature = ogr.Feature(layer.GetLayerDefn())
            if wkt:
                feature.SetGeometry(ogr.CreateGeometryFromWkt(wkt))
            for key, values in columns.items():
                if values[index] is not None and values[index] == values[index]:
                    feature.SetField(key, values[index])
            layer.CreateFeature(feature)
        layer.CommitTransaction()
    return str(path)


def _pairs(xy):
    return ", ".join(f"{WEST + x:.17g} {NORTH - y:.17g}" for x, y in xy)


def points(xy):
    """WKT for places given as metres east and south of (WEST, NORTH), like `line` and `polygon`."""
    return [f"POINT ({_pairs([place])})" for place in xy]


def line(*xy):
    return f"LINESTRING ({_pairs(xy)})"


def polygon(*rings):
    return f"POLYGON ({', '.join(f'({_pairs([*ring, ring[0]])})' for ring in rings)})"


def box(left, top, right, bottom):
    return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])


def rows(layer):
    """Each feature's attributes, and its `geometry`."""
    layer = layer if isinstance(layer, QgsVectorLayer) else QgsVectorLayer(str(layer))
    names = layer.fields().names()
    return [
        {
            **{
                name: None if value == NULL else value
                for name, value in zip(names, feature.attributes())
            },
            "geometry": feature.geometry(),
        }
        for feature in layer.getFeatures()
    ]


def column(layer, name):
    return [row[name] for row in rows(layer)]


def smooth_noise(rng, shape, sigma):
    field = ndimage.gaussian_filter(rng.normal(size=shape), sigma, mode="wrap")
    return (field - field.mean()) / field.std()


def planted(folder, seed=0, count=60, shape=(70, 80)):
    """Deposits where bands b0 is high and b1 low, among five. Gives the model's two inputs."""
    rng = np.random.default_rng(seed)
    bands = np.array([smooth_noise(rng, shape, 2) for _ in range(5)])
    odds = np.exp(1.6 * bands[0] - 1.3 * bands[1]).ravel()
    row, col = np.divmod(rng.choice(odds.size, count, False, odds / odds.sum()), shape[1])
    return {
        "EVIDENCE": [write_raster(folder / "bands.tif", bands, names=[f"b{n}" for n in range(5)])],
        "DEPOSITS": write_layer(folder / "deposits.gpkg", points(100 * np.c_[col, row] + 50)),
    }


def snippet(heading):
    """The first block of code under a heading of the scripting page."""
    page = (ROOT / "docs" / "scripting.md").read_text("utf-8")
    return page.split(f"## {heading}\n")[1].split("```")[1].split("\n", 1)[1]


def own_auc(path, deposits):
    """How a map ranks the deposits that it learned, which `validate` would not say."""
    source = open_raster(path)
    copy = write_raster(Path(path).with_name("bare.tif"), read_raster(path), epsg=None)
    bare = open_raster(copy, update=True)
    bare.SetGeoTransform(source.GetGeoTransform())
    bare.SetProjection(source.GetProjection())
    del bare
    return run("validate", INPUT=copy, DEPOSITS=deposits)["AUC"]
