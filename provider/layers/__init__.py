"""QGIS's layers as core's, and core's as QGIS's."""
