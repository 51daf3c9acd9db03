"""MIMIC-IV-ED, alone or joined to the hospital and ICU tables."""
