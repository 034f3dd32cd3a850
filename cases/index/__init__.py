"""The rows that are derived from a corrected analysis, and the ways to look a name or a word up in them."""
