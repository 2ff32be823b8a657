"""Vector layers as plain arrays."""

from .layer import Layer, point_layer
from .shapes import Shapes, shapes_on

__all__ = ["Layer", "Shapes", "point_layer", "shapes_on"]
