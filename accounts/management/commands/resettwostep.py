from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from accounts import two_step
from accounts.models import User
from legalsite.errors import RefusedError


class Command(BaseCommand):
    help = "Remove the authenticator of a user who has lost it and their recovery codes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        user = User.objects.filter(username=name).first()
        if user is None:
            raise CommandError(f"There is no user {name}.")
        try:
            two_step.reset_as_administrator(user)
        except RefusedError as error:
            raise CommandError(error) from error
        self.stdout.write(f"{user} is signed out everywhere, and can now sign in without a code.")
        if user.team.requires_two_step:
            self.stdout.write("Their team requires two-step sign-in, so they must then set it up again.")
