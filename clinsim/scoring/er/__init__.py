"""Scoring the ER encounter."""
