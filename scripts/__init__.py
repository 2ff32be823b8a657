"""Tools for maintainers. None is shipped."""
