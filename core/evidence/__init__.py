"""Evidence from faults, intrusions and geology. Each function gives a raster, computed when read."""
