"""Playing, storing, reporting and exporting runs."""
