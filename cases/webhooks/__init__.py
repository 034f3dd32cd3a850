"""Owners add webhooks, and read the log of what was sent to each."""
