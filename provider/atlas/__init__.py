"""The target sheets, as an atlas in QGIS's layouts."""
