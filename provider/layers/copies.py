"""A QGIS layer as it was when a run began, in a form that another thread may read."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from pathlib import Path

from qgis import core as q

from ...core.geometry import Expected
from .sublayers import uri_parts


@dataclass(frozen=True)
class Origin:
    """Where a layer comes from. Its file's `path`, and its `table` in that file, may be empty."""

    name: str
    provider: str
    uri: str
    path: str
    table: str

    @classmethod
    def of(cls, layer: q.QgsMapLayer) -> Origin:
        parts = uri_parts(layer)
        path, table = parts.get("path") or "", parts.get("layerName") or ""
        # QGIS calls a layer that is given by path after its file, whichever layer of it that is.
        stems = Path(path).stem, Path(path).name.split(".")[0]
        name = table if table and layer.name() in stems else layer.name() or stems[0]
        return cls(name, layer.providerType(), layer.source(), path, table)

    @property
    def public(self) -> str:
        """A file's source; else only the layer's name, as a service's address may hold secrets."""
        remote = re.search(r"(?<!file)://|^/vsi|^\w{2,}:(?!//)|password|pwd=", self.uri, re.I)
        local = self.provider in ("ogr", "gdal", "delimitedtext") and not remote
        return self.uri if local else self.name


class LayerCopy:
    def __init__(self, layer: q.QgsMapLayer) -> None:
        self.origin, self.crs = Origin.of(layer), layer.crs()
        self.name = self.origin.name
        self.id = layer.id()
        self.clone: q.QgsMapLayer | None = None  # with its style, if the algorithm draws it
        self.draws_on: list[str] = []  # the files of other layers


class VectorCopy(LayerCopy):
    """A layer's features as they were, with its filter, its selection and its unsaved edits."""

    def __init__(
        self,
        layer: q.QgsVectorLayer,
        value: object,
        expected: Expected,
        expressions: q.QgsExpressionContext,
    ) -> None:
        super().__init__(layer)
        provider = layer.dataProvider()
        if not self.crs.isValid() and not layer.isSpatial():  # as geometry collections are not
            self.crs = provider.crs()
        self.features = q.QgsVectorLayerFeatureSource(layer)
        self.fields: q.QgsFields = layer.fields()
        self.has_geometry, self.edited = layer.isSpatial(), layer.isModified()
        self.count: int = layer.featureCount()
        self.storage: str = provider.storageType()
        self.expected = expected  # by its parameter
        self.expressions = q.QgsExpressionContext(expressions)
        self.expressions.appendScope(q.QgsExpressionContextUtils.layerScope(layer))
        self.selected: list[int] | None = None
        self.limit, self.filter = -1, ""
        if isinstance(value, q.QgsProcessingFeatureSourceDefinition):
            self.limit = value.featureLimit
            self.filter = getattr(value, "filterExpression", "")  # from QGIS 3.32
            if value.selectedFeaturesOnly:
                self.selected = layer.selectedFeatureIds()
                self.count = len(self.selected)

    @property
    def is_whole_file(self) -> bool:
        """Whether it is just what its file holds."""
        narrowed = self.selected is not None or self.limit >= 0 or self.filter
        return self.origin.uri == self.origin.path and not (narrowed or self.edited)


class RasterCopy(LayerCopy):
    """With the no-data values that are set in the layer's properties."""

    def __init__(self, layer: q.QgsRasterLayer) -> None:
        super().__init__(layer)
        provider, bands = layer.dataProvider(), range(1, layer.bandCount() + 1)
        self.nodata = {band: list(map(_bounds, provider.userNoDataValues(band))) for band in bands}
        self.unmasked = [
            band
            for band in bands
            if provider.sourceHasNoDataValue(band) and not provider.useSourceNoDataValue(band)
        ]
        # What GDAL cannot open, such as a virtual raster, is read through QGIS.
        self.provider = None if self.origin.provider == "gdal" else provider.clone()
        if self.origin.provider == "virtualraster":
            formula = q.QgsRasterDataProvider.decodeVirtualRasterProviderUri(layer.source())[0]
            self.draws_on = [part.uri for part in formula.rInputLayers]


def _bounds(span: q.QgsRasterRange) -> tuple[float, float]:
    low, high = span.min(), span.max()
    return -math.inf if math.isnan(low) else low, math.inf if math.isnan(high) else high
