"""What only the QGIS window has: the menu, and a dialog of our own."""
