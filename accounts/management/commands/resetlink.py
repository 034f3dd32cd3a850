import os

from accounts import links
from accounts.management.user_command import UserCommand
from accounts.models import User
from legalsite.local import say


class Command(UserCommand):
    help = "Print a one-time link with which a user chooses a new password."

    def act_on(self, user: User) -> None:
        address = links.make_reset_as_administrator(user)
        if not os.environ.get("LEGALSITE_URL"):
            say("LEGALSITE_URL is not set. If the site is at another address or port, mend the link.")
        say(f"Send {user} this link. It works once, and for a day:")
        self.stdout.write(address)
