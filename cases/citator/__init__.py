"""Shows what a case cites, what cites it, and the other decisions in its dispute."""
