"""A team's named collections of cases, passages, notes and conflict checks."""
