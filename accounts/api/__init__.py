"""The team and the account, over REST."""
