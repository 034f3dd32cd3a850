"""Finding cases: the filters, their counts, full-text search and the library page."""
