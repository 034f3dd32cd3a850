import sys
from argparse import ArgumentParser
from getpass import getpass
from typing import Any

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError
from django.template.defaultfilters import pluralize

from accounts import services
from accounts.models import Token, User
from legalsite import COMMAND
from legalsite.local import say


class Command(BaseCommand):
    help = "Create a user, and the team if it is new, and print an API token. Repeat it for another token."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME")
        parser.add_argument("--team", required=True)
        parser.add_argument(
            "--days", type=int, default=Token.USUAL_DAYS, help="how long the token lasts; by default a year"
        )

    def handle(self, *args: Any, name: str, team: str, days: int, **options: Any) -> None:
        if not 1 <= days <= Token.MOST_DAYS:
            raise CommandError(f"--days must be from 1 to {Token.MOST_DAYS}.")
        user = User.objects.filter(username=name).first()
        if user is None:
            user = _create(name, team)
        elif user.team.name.casefold() != team.strip().casefold():
            raise CommandError(f"{name} already exists, in the team {user.team}.")
        elif not user.is_active:
            raise CommandError(f"{name} has been removed from the team. An owner can invite them back.")
        say(f"A new API token for {user}, in the team {user.team}.")
        say(f"It lasts {days} day{pluralize(days)}, and is not shown again:")
        self.stdout.write(services.create_token(user, days))


def _create(name: str, team: str) -> User:
    password = _ask_password(name) if sys.stdin.isatty() else None
    try:
        user = services.add_user(name, team, password)
    except ValidationError as error:
        raise CommandError(" ".join(error.messages)) from error
    if password is None:
        say(f"{name} has no password. For a link that sets one, run: {COMMAND} resetlink {name}")
    return user


def _ask_password(name: str) -> str | None:
    while password := getpass(f"Password for {name} (leave empty for API use only): "):
        try:
            validate_password(password, User(username=name))
        except ValidationError as error:
            say(" ".join(error.messages))
            continue
        if password == getpass("Again: "):
            return password
        say("The two passwords differ.")
    return None
