"""Parties across cases: the directory, a party's page, and merging or splitting namesakes."""
