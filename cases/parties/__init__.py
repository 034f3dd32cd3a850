"""Parties across cases: how names match, suggestions, a party's page and the conflict check."""
