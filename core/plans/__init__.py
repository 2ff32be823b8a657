"""From a district's raw layers to evidence, by a plan."""
