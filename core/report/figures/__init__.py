"""Charts and maps, drawn with matplotlib."""
