"""What the tests of two-step sign-in share."""

from base64 import b32encode

from django.test import Client
from django_otp.plugins.otp_totp.models import TOTPDevice, default_key

from accounts import two_step
from harness.provider import app_code
from tests.site.people import PASSWORD, sign_in

WRONG = "12345678"  # too long to be right by chance


def enrol(user):
    """Turns it on, and gives the recovery codes."""
    key = default_key()
    return two_step.turn_on(user, key, app_code(b32encode(bytes.fromhex(key)).decode()), None)


def code_of(user):
    """A right code, as if enough time had passed since the last try."""
    TOTPDevice.objects.filter(user=user).update(last_t=-1, throttling_failure_timestamp=None)
    return app_code(b32encode(TOTPDevice.objects.get(user=user).bin_key).decode())


def give_code(browser, code, **options):
    return browser.post("/sign-in/code/", {"code": code}, **options)


def past_the_password(user):
    sign_in(user.username, PASSWORD, browser := Client())
    return browser


def just_signed_in(user):
    browser = past_the_password(user)
    if two_step.is_on(user):
        give_code(browser, code_of(user))
    return browser
