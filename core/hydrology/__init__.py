"""Drainage on a DEM, and the catchments of stream sediments."""
