"""Ranked polygons in the forms that a GPS receiver and Google Earth show."""

from __future__ import annotations

import html
from dataclasses import replace

import numpy as np

from ..errors import UserError
from ..runtime.text import tr
from ..space.crs import LONGITUDE_LATITUDE
from ..vector import Layer, point_layer
from .labels import flagged


def waypoints(targets: Layer) -> Layer:
    """The targets' peaks, each named by its rank and described by its reasons."""
    columns = targets.columns
    if not {"rank", "longitude", "latitude", "reasons"} <= set(columns):
        message = tr("GPX cannot hold the polygons of “{name}”. Choose another format.")
        raise UserError(message.format(name=targets.name))
    xy = np.c_[columns["longitude"], columns["latitude"]]
    notes = np.array(_descriptions(targets), object)
    # Many receivers show only the comment.
    fields = {"name": _names(targets), "cmt": notes, "desc": notes, **columns}
    return point_layer(targets.name, xy, LONGITUDE_LATITUDE, fields)


def placemarks(layer: Layer) -> Layer:
    """Targets with the name and the HTML description that KML shows; other layers as they are."""
    if not {"rank", "reasons", "verdict"} <= set(layer.columns):
        return layer
    notes = np.array([html.escape(text) for text in _descriptions(layer)], object)
    return replace(layer, columns={"Name": _names(layer), "Description": notes, **layer.columns})


def _names(targets: Layer) -> np.ndarray:
    return np.array([f"T{rank}" for rank in targets.columns["rank"]], object)


def _descriptions(targets: Layer) -> list[str]:
    columns = (targets.columns[name] for name in ("rank", "reasons", "verdict"))
    return [
        flagged(reasons or tr("Target {rank}").format(rank=rank), verdict)
        for rank, reasons, verdict in zip(*columns)
    ]
