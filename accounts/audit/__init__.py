"""The audit log: who did what in a team, and when."""

from accounts.audit.actions import Action
from accounts.audit.recording import record

__all__ = ["Action", "record"]
