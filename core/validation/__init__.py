"""How far a map can be trusted, measured on ground that the model never saw."""
