from accounts import two_step
from accounts.management.user_command import UserCommand
from accounts.models import User


class Command(UserCommand):
    help = "Remove the authenticator of a user who has lost it and their recovery codes."

    def act_on(self, user: User) -> None:
        two_step.reset_as_administrator(user)
        self.stdout.write(f"{user} is signed out everywhere, and can now sign in without a code.")
        if user.team.requires_two_step:
            self.stdout.write("Their team requires two-step sign-in, so they must then set it up again.")
