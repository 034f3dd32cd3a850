"""Offers to merge the cases that seem to be one decision."""
