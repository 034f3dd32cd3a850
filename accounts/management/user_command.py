from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from accounts.models import User
from legalsite.errors import RefusedError


class UserCommand(BaseCommand):
    """A command that does something to the one user whom it names."""

    def act_on(self, user: User) -> None:
        raise NotImplementedError

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        user = User.objects.filter(username=name).first()
        if user is None:
            raise CommandError(f"There is no user {name}.")
        try:
            self.act_on(user)
        except RefusedError as error:
            raise CommandError(error) from error
