"""How results look in QGIS, and where they go in the layer tree."""
