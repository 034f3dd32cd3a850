"""The changes that a user can make to a library. Pages, API calls and commands all come to these."""
