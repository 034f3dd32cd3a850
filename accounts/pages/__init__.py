"""Signing in, the team page and the account page."""
