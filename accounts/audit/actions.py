"""All that the log can say was done. Events store these names, so a released one is never changed."""

from enum import Enum

from django.db.models import TextChoices


class Kind(TextChoices):
    SIGN_IN = "sign_in", "Sign-ins"
    READ = "read", "Reads"
    EXPORT = "export", "Exports"
    ADDITION = "addition", "Additions"
    CORRECTION = "correction", "Corrections and edits"
    DELETION = "deletion", "Deletions"
    MEMBER = "member", "Members and their access"
    SETTING = "setting", "Settings and the server"


class Action(Enum):
    SIGN_IN = Kind.SIGN_IN, "Signed in"
    SHUT_OUT = Kind.SIGN_IN, "Was shut out"
    SIGN_IN_FAILED = Kind.SIGN_IN, "Failed to sign in"
    SIGN_OUT = Kind.SIGN_IN, "Signed out"
    USE_RECOVERY_CODE = Kind.SIGN_IN, "Used a recovery code"

    READ = Kind.READ, "Read"
    BROWSE = Kind.READ, "Browsed"
    CHECK_CONFLICTS = Kind.READ, "Checked conflicts"

    EXPORT = Kind.EXPORT, "Exported"
    BACK_UP = Kind.EXPORT, "Made a backup"

    ADD = Kind.ADDITION, "Added"
    SAVE_TO_MATTER = Kind.ADDITION, "Saved to a matter"

    CORRECT = Kind.CORRECTION, "Corrected"
    UNDO = Kind.CORRECTION, "Undid a correction"
    REDO = Kind.CORRECTION, "Redid a correction"
    MERGE_CASES = Kind.CORRECTION, "Merged a copy in"
    KEEP_APART = Kind.CORRECTION, "Kept two cases apart"
    JOIN_DISPUTE = Kind.CORRECTION, "Joined to a dispute"
    PART_DISPUTE = Kind.CORRECTION, "Parted from a dispute"
    MERGE_PARTIES = Kind.CORRECTION, "Merged two parties"
    SPLIT_PARTY = Kind.CORRECTION, "Split a party"
    UNDO_DECISION = Kind.CORRECTION, "Undid a merge or split of parties"
    SET_EXTERNAL_IDS = Kind.CORRECTION, "Set the external ids"
    EDIT = Kind.CORRECTION, "Edited"

    TRASH = Kind.DELETION, "Moved to the trash"
    RESTORE = Kind.DELETION, "Restored from the trash"
    PURGE = Kind.DELETION, "Deleted for good"
    DELETE = Kind.DELETION, "Deleted"
    REMOVE_FROM_MATTER = Kind.DELETION, "Removed from a matter"

    REFUSED = Kind.MEMBER, "Was refused"
    ADD_MEMBER = Kind.MEMBER, "Added a member"
    JOIN = Kind.MEMBER, "Joined the team"
    SET_ROLE = Kind.MEMBER, "Changed a role"
    REMOVE_MEMBER = Kind.MEMBER, "Removed a member"
    MAKE_LINK = Kind.MEMBER, "Made a link"
    WITHDRAW_LINK = Kind.MEMBER, "Withdrew a link"
    SET_PASSWORD = Kind.MEMBER, "Set their password"
    CREATE_TOKEN = Kind.MEMBER, "Created a token"
    REVOKE_TOKEN = Kind.MEMBER, "Revoked a token"
    TWO_STEP_ON = Kind.MEMBER, "Set up two-step sign-in"
    TWO_STEP_OFF = Kind.MEMBER, "Turned off two-step sign-in"
    RENEW_RECOVERY_CODES = Kind.MEMBER, "Made new recovery codes"
    CONNECT_PROVIDER = Kind.MEMBER, "Connected an account at the provider"
    DISCONNECT_PROVIDER = Kind.MEMBER, "Disconnected their account at the provider"

    CHANGE_SETTING = Kind.SETTING, "Changed a setting"
    RESTORE_BACKUP = Kind.SETTING, "Restored a backup"

    def __init__(self, kind: Kind, label: str) -> None:
        self.kind, self.label = kind, label

    @property
    def code(self) -> str:
        return self.name.lower()
