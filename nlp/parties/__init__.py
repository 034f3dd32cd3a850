"""Decides who the parties are and on which side, and which words mean them.

`combined` weighs the caption, the network and the cues together, as the product does. `paper` has the paper's
four models, and `mentions` colours the result of either.
"""
