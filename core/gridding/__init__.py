"""From points with values to a surface."""
