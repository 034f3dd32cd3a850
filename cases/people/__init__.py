"""Judges, lawyers and firms across cases: the directory, and each one's page."""
