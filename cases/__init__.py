"""A team's library of opinions. docs/contributing.md draws its layers."""
