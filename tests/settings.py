from legalsite.settings import *  # noqa: F403

SECRET_KEY = "only for tests"
OIDC_PROVIDER = None  # whatever the environment names
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # the real one is slow on purpose
WHITENOISE_AUTOREFRESH = True  # or every test client would list all the static files first
# The tests of the throttles use a private Redis. No other may reach one that the environment names.
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
WEBHOOK_HOSTS = frozenset()  # a test allows only receivers of its own
EMAIL_HOST = ""  # nor a mail server
