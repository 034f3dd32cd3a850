"""The audit log as owners see it, and the record of what members read. `accounts.audit` writes its events."""
