"""Watches and their alerts: what a team follows, and the new or corrected cases that match it."""
