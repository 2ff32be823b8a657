"""The science, on plain arrays and GDAL. Nothing here imports QGIS or Qt."""
