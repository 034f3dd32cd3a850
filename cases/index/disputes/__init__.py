"""Which decisions belong to one dispute. A chain is worked out when it is read, so it is never stale."""
