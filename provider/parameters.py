"""Short ways to declare parameters. Each takes a name, a label and its help."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, Union

from qgis import core as q
from qgis.core import QgsProcessingParameterDefinition as Parameter

from ..core.geometry import LINE, POINT, POLYGON, Expected
from ..core.runtime.text import tr

if TYPE_CHECKING:
    from ..core.vector import Layer

_Source = q.QgsProcessing.SourceType
POINTS, LINES, POLYGONS = _Source.TypeVectorPoint, _Source.TypeVectorLine, _Source.TypeVectorPolygon
ANY_GEOMETRY, TABLE = _Source.TypeVectorAnyGeometry, _Source.TypeVector
DIMENSIONS = {POINTS: POINT, LINES: LINE, POLYGONS: POLYGON}
_Flag = Parameter.Flag

Declared = Union[Parameter, q.QgsProcessingOutputDefinition]  # what an algorithm lists
Parameters = Iterator[Declared]
Results = dict[str, Any]  # by output: a raster, a layer, a number; or nothing, if it is written
_Own = TypeVar("_Own", bound=Parameter)


class Styled(NamedTuple):
    """A layer for an output, with its QML."""

    layer: Layer
    style: str


def expected_by(definition: Parameter) -> Expected:
    """The geometries that a parameter of layers asks for."""
    several = isinstance(definition, q.QgsProcessingParameterMultipleLayers)
    kinds = list(map(int, [definition.layerType()] if several else definition.dataTypes()))
    dimensions = tuple(dimension for kind, dimension in DIMENSIONS.items() if int(kind) in kinds)
    return Expected(dimensions) if dimensions else Expected.ANY


def described(parameter: _Own, help: str) -> _Own:
    parameter.setHelp(help)
    return parameter


def optional(parameter: _Own) -> _Own:
    parameter.setFlags(parameter.flags() | _Flag.FlagOptional)
    return parameter


def advanced(parameter: _Own) -> _Own:
    parameter.setFlags(parameter.flags() | _Flag.FlagAdvanced)
    return parameter


def on_request(destination: _Own, by_default: bool = False) -> _Own:
    """An output that costs no time unless it is asked for."""
    destination.setCreateByDefault(by_default)
    return optional(destination)


def features(name: str, label: str, help: str, *kinds: q.QgsProcessing.SourceType) -> Parameter:
    return described(q.QgsProcessingParameterFeatureSource(name, label, list(kinds)), help)


def layers(name: str, label: str, help: str, kind: q.QgsProcessing.SourceType) -> Parameter:
    return described(q.QgsProcessingParameterMultipleLayers(name, label, kind), help)


def geosoft_advice() -> str:
    return tr(
        "Convert a Geosoft .grd file first, with Import Geosoft grid (prospectivity:importgrid)."
    )


def raster(name: str, label: str, help: str) -> Parameter:
    return described(q.QgsProcessingParameterRasterLayer(name, label), f"{help} {geosoft_advice()}")


def rasters(name: str, label: str, help: str) -> Parameter:
    return layers(name, label, f"{help} {geosoft_advice()}", _Source.TypeRaster)


def field(name: str, label: str, help: str, parent: str, several: bool = False) -> Parameter:
    parameter = q.QgsProcessingParameterField(
        name, label, parentLayerParameterName=parent, allowMultiple=several
    )
    return described(parameter, help)


def number(
    name: str,
    label: str,
    help: str,
    default: float | None,
    low: float,
    high: float = 1e12,
    whole: bool = False,
) -> Parameter:
    """With no default it is optional, and the algorithm chooses."""
    kinds = q.QgsProcessingParameterNumber.Type
    kind, high = (kinds.Integer, min(high, 2**31 - 1)) if whole else (kinds.Double, high)
    parameter = q.QgsProcessingParameterNumber(
        name, label, kind, default, default is None, low, high
    )
    parameter.setMetadata({"widget_wrapper": {"decimals": 3}})
    return described(parameter, help)


def metres(name: str, label: str, help: str, low: float = 0.001) -> Parameter:
    """An optional length."""
    parameter = q.QgsProcessingParameterDistance(name, label, None, "", True, low, 1e7)
    parameter.setDefaultUnit(q.QgsUnitTypes.DistanceUnit.DistanceMeters)
    parameter.setMetadata({"widget_wrapper": {"decimals": 3}})
    return described(parameter, help)


def choice(
    name: str, label: str, help: str, options: Sequence[str], several: bool = False
) -> Parameter:
    """By default the first; or if `several` may be chosen, all."""
    default = list(range(len(options))) if several else 0
    return described(
        q.QgsProcessingParameterEnum(name, label, list(options), several, default), help
    )


def switch(name: str, label: str, help: str, default: bool) -> Parameter:
    return described(q.QgsProcessingParameterBoolean(name, label, default), help)


def text(name: str, label: str, help: str, default: str | None = None) -> Parameter:
    return described(q.QgsProcessingParameterString(name, label, default), help)


def band_name() -> Parameter:
    help = tr(
        "What the band is called in reports and saved models. If not set, it is named after the "
        "input layer, which in a model is only another step's output."
    )
    return advanced(optional(text("NAME", tr("Name of the band"), help)))


def file(name: str, label: str, help: str, kinds: str) -> Parameter:
    return described(
        q.QgsProcessingParameterFile(name, label, fileFilter=f"{kinds};;{tr('All files')} (*.*)"),
        help,
    )


def raster_output(name: str, label: str, help: str) -> Parameter:
    return described(q.QgsProcessingParameterRasterDestination(name, label), help)


def vector_output(
    name: str, label: str, help: str, kind: q.QgsProcessing.SourceType = TABLE
) -> Parameter:
    return described(q.QgsProcessingParameterFeatureSink(name, label, kind), help)


def file_output(name: str, label: str, help: str, kinds: str) -> Parameter:
    return described(q.QgsProcessingParameterFileDestination(name, label, kinds), help)


def report(help: str) -> Parameter:
    return on_request(file_output("REPORT", tr("Report"), help, "HTML (*.html)"), by_default=True)


def number_output(name: str, label: str) -> Declared:
    return q.QgsProcessingOutputNumber(name, label)
