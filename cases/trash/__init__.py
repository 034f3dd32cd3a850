"""Deleting a case in two steps: to the trash, from which it comes back whole, and then for good."""
