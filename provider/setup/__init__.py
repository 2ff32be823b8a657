"""Finding and installing the Python libraries that QGIS lacks."""
