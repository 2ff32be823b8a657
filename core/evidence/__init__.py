"""Evidence from faults, intrusions and geology. Each raster is computed when it is read."""
