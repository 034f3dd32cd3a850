"""The pages and API calls by which a lawyer reviews and corrects a case."""
