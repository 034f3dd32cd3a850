"""Decides who the parties are and on which side, and which words mean them.

`default.find_parties` is the product's way, `paper` has the paper's four models, and `mentions` colours both.
"""
