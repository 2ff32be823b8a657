"""Whole jobs, from layers to files. The Processing algorithms and Python scripts call these."""
