"""Maps from knowledge alone: fuzzy memberships, and their overlay."""
