"""Puts cases in order of relevance. docs/ranking.md explains the method and gives what was measured."""
