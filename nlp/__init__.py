"""Reads court opinions and analyses them. Never imports Django.

`nlp.reading.read` turns bytes into a `Document`; `nlp.pipeline.analyze` turns that into an `Analysis`.
"""
