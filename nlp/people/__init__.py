"""Counsel's firms and the judges' votes, read from a finished analysis. It needs no model, so the site can
read them from the cases that it has stored, and from those that a lawyer has corrected."""
