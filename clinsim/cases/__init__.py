"""Case models, and one reader per source."""
