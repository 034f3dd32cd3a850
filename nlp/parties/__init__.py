"""Decides who the parties are and on which side."""
