"""From assay tables to geochemical evidence."""
