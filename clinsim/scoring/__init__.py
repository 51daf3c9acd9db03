"""Scorers and statistics."""
