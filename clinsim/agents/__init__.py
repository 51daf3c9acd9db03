"""Policies. They see turns, and never a case, the truth or a score."""
