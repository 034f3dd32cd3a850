"""Datasets, trainers and evaluation. Never imported when serving."""
