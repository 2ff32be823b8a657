"""From a laboratory's table to clean concentrations of elements."""
