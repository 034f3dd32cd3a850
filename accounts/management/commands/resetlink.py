import os
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from accounts import links
from accounts.models import User
from legalsite.errors import RefusedError
from legalsite.local import say


class Command(BaseCommand):
    help = "Print a one-time link with which a user chooses a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        user = User.objects.filter(username=name).first()
        if user is None:
            raise CommandError(f"There is no user {name}.")
        try:
            address = links.make_reset_as_administrator(user)
        except RefusedError as error:
            raise CommandError(error) from error
        if not os.environ.get("LEGALSITE_URL"):
            say("LEGALSITE_URL is not set. If the site is at another address or port, mend the link.")
        say(f"Send {user} this link. It works once, and for a day:")
        self.stdout.write(address)
