from typing import Any

from rest_framework import serializers

from accounts.models import Link, Token

Shape = serializers.Serializer[Any]


def _password(help_text: str) -> serializers.CharField:
    return serializers.CharField(trim_whitespace=False, write_only=True, help_text=help_text)


def _code() -> serializers.CharField:
    about = "From the user's authenticator app, or a recovery code. Needed if they have two-step sign-in."
    return serializers.CharField(required=False, write_only=True, max_length=40, help_text=about)


def _revoke_tokens() -> serializers.BooleanField:
    return serializers.BooleanField(default=False, help_text="Revokes every token that the user has.")


class ConfirmationSerializer(Shape):
    password = _password("The caller's own password.")
    code = _code()


class MemberSerializer(Shape):
    username = serializers.CharField()
    is_owner = serializers.BooleanField()
    is_read_only = serializers.BooleanField()
    is_active = serializers.BooleanField(help_text="False once they have been removed.")
    joined_at = serializers.DateTimeField(source="date_joined")
    signed_in_at = serializers.DateTimeField(source="last_login", allow_null=True)


class TeamSerializer(Shape):
    name = serializers.CharField()
    members = MemberSerializer(many=True)


class RoleSerializer(ConfirmationSerializer):
    is_owner = serializers.BooleanField(required=False, help_text="True also ends `is_read_only`.")
    is_read_only = serializers.BooleanField(required=False, help_text="True also ends `is_owner`.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs.keys() == {"password"}:
            raise serializers.ValidationError("Give is_owner or is_read_only.")
        return attrs


class TwoStepRuleSerializer(Shape):
    required = serializers.BooleanField()  # type: ignore[assignment]  # DRF moves declared fields aside
    members_without = serializers.ListField(child=serializers.CharField(), help_text="Their usernames.")


class NewTwoStepRuleSerializer(ConfirmationSerializer):
    required = serializers.BooleanField()  # type: ignore[assignment]


class LinkSerializer(Shape):
    id = serializers.UUIDField()
    purpose = serializers.ChoiceField(Link.Purpose.values)
    username = serializers.CharField(source="member", allow_null=True)
    note = serializers.CharField(allow_blank=True)
    is_read_only = serializers.BooleanField(help_text="Whether whoever joins by it is read-only.")
    made_by = serializers.CharField(allow_null=True, help_text="Null for the command line.")
    expires_at = serializers.DateTimeField()


class LinksSerializer(Shape):
    results = LinkSerializer(many=True)


class NewLinkSerializer(ConfirmationSerializer):
    purpose = serializers.ChoiceField(
        Link.Purpose.values,
        help_text="`join` invites someone new, `reset` lets a member choose a new password, "
        "and `rejoin` invites a removed member back.",
    )
    username = serializers.CharField(required=False, help_text="The member, for `reset` and `rejoin`.")
    note = serializers.CharField(required=False, allow_blank=True, max_length=80, help_text="Whom it is for.")
    is_read_only = serializers.BooleanField(required=False, help_text="For `join`: they can only read.")


class MadeLinkSerializer(LinkSerializer):
    link = serializers.URLField(help_text="Shown only here.")


class TokenSerializer(Shape):
    id = serializers.UUIDField()
    name = serializers.CharField()
    starts_with = serializers.CharField()
    read_only = serializers.BooleanField()  # type: ignore[assignment]  # DRF moves declared fields aside
    created_at = serializers.DateTimeField(source="created")
    last_used_at = serializers.DateTimeField(source="last_used", allow_null=True, help_text="To the minute.")
    expires_at = serializers.DateTimeField(
        source="expiry", allow_null=True, help_text="Null for a token made by 0.2.0 or earlier."
    )


class TokensSerializer(Shape):
    results = TokenSerializer(many=True)


class TokenNameSerializer(Shape):
    name = serializers.CharField(max_length=80)


class TokenChoiceSerializer(TokenNameSerializer):
    read_only = serializers.BooleanField()  # type: ignore[assignment]
    expires_in_days = serializers.IntegerField(
        default=Token.USUAL_DAYS, min_value=1, max_value=Token.MOST_DAYS
    )


class NewTokenSerializer(TokenChoiceSerializer, ConfirmationSerializer):
    pass


class MadeTokenSerializer(TokenSerializer):
    token = serializers.CharField(help_text="Shown only here.")


class AccountSerializer(Shape):
    user = MemberSerializer()
    team = serializers.CharField()
    token = TokenSerializer(help_text="The one that made this call.")


class NewPasswordSerializer(ConfirmationSerializer):
    new_password = _password("At least 8 characters, and not a common one.")
    revoke_tokens = _revoke_tokens()


class UseLinkSerializer(Shape):
    link = serializers.CharField(help_text="The whole address.")
    username = serializers.CharField(required=False, max_length=150, help_text="Chosen when joining.")
    password = _password("The new password.")
    code = _code()
    revoke_tokens = _revoke_tokens()
    token = TokenChoiceSerializer(required=False, help_text="Asks for an API token too.")


class UsedLinkSerializer(Shape):
    user = MemberSerializer()
    team = serializers.CharField()
    token = MadeTokenSerializer(allow_null=True)
