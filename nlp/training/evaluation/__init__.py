"""Measures the English models on the dev split."""
