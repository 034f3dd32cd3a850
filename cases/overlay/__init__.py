"""Lays a lawyer's corrections over an analysis. Nothing here reads or writes the database."""
