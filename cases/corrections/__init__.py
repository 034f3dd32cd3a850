"""A lawyer's corrections, stored apart from the analysis and applied over it."""
