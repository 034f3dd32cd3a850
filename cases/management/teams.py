from django.core.management.base import CommandError

from accounts.models import Team
from legalsite import COMMAND


def team_named(name: str) -> Team:
    team = Team.objects.filter(name__iexact=name.strip()).first()
    if team is None:
        raise CommandError(
            f"There is no team named {name}. Create it with: {COMMAND} adduser NAME --team TEAM"
        )
    return team
