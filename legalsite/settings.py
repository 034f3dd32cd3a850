"""Django's settings. They read only the environment, which the `legalsite` command completes."""

import os
from datetime import timedelta
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

from legalsite import IS_CHECKOUT, ROOT, limits, webhook_hosts
from legalsite.mail import mail_settings
from legalsite.provider_settings import read_provider

SITE_URL = (os.environ.get("LEGALSITE_URL") or "http://127.0.0.1:8000").rstrip("/")
_site = urlsplit(SITE_URL)

DEBUG = False
SECRET_KEY = os.environ.get("LEGALSITE_SECRET_KEY", "")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", _site.netloc.removesuffix(f":{_site.port}")]
CSRF_TRUSTED_ORIGINS = [f"{_site.scheme}://{_site.netloc}"]
# Cookies ignore the port, so the usual names would clash with other sites on localhost.
SESSION_COOKIE_NAME = "legalsite_session"
CSRF_COOKIE_NAME = "legalsite_csrf"  # clicks.js reads it
CSRF_FAILURE_VIEW = "legalsite.problems.expired_form"
if _site.scheme == "https":  # only a proxy in front can have provided it
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = _site.netloc
    # Health checks and scripts on the server bypass the proxy, and a redirect cannot unsend a token.
    SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^api/v1/(?!docs/)"]
    # Browsers' preload lists ask for a full year, so this leaves that lasting step to the domain's owner.
    SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "legalsite",
    "accounts",
    "cases",
    "axes",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "django_otp.plugins.otp_totp",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "knox",
    "rest_framework",
]
MIDDLEWARE = [
    "legalsite.middleware.protect_responses",
    "django.middleware.security.SecurityMiddleware",
    "legalsite.middleware.StaticFilesMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.middleware.common.CommonMiddleware",
    "accounts.resending.answer_once",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "cases.audit.reads.record_reads",
    "cases.reindexing.tell_of_unindexed",
    # These four come before the CSRF check, which reads the request's body.
    "legalsite.middleware.refuse_oversized_bodies",
    "accounts.middleware.SignInRequiredMiddleware",
    "accounts.middleware.TwoStepRequiredMiddleware",
    "accounts.middleware.ReadOnlyMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "legalsite.urls"
# An installed copy has templates/ and static/ inside `legalsite`, where Django looks by itself. See setup.py.
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ROOT / "templates"] if IS_CHECKOUT else [],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.provider.template_context",
            ]
        },
    }
]
STATICFILES_DIRS = [ROOT / "static"] if IS_CHECKOUT else []
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # serves the files from where they are, so there is no build step
TIME_ZONE = "UTC"
LANGUAGE_CODE = "en-gb"
USE_I18N = False  # nothing is translated, and every link and number would look up the language

DATABASES = {
    "default": dj_database_url.parse(
        os.environ.get("DATABASE_URL") or "postgresql:///legalsite", conn_max_age=60, conn_health_checks=True
    )
}
# Without it, a host that has vanished would hold every request for two minutes.
DATABASES["default"].setdefault("OPTIONS", {}).setdefault("connect_timeout", 10)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

_redis_url = os.environ.get("REDIS_URL") or "redis://localhost"
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        # Celery has its own way to write a socket's address.
        "LOCATION": _redis_url.replace("redis+socket://", "unix://").replace("virtual_host=", "db="),
        "KEY_PREFIX": "legalsite",
        "OPTIONS": {"socket_connect_timeout": 0.25, "socket_timeout": 0.25},
    }
}

vars().update(mail_settings(os.environ.get("LEGALSITE_MAIL_URL", "")))
DEFAULT_FROM_EMAIL = os.environ.get("LEGALSITE_MAIL_FROM") or f"legalsite@{_site.hostname}"

AUTH_USER_MODEL = "accounts.User"
LOGIN_URL = LOGOUT_REDIRECT_URL = "sign-in"
LOGIN_REDIRECT_URL = "library"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False  # or Retry-After would not hold
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True
AXES_USERNAME_CALLABLE = "accounts.guesses.guesser"
AXES_LOCKOUT_PARAMETERS = "accounts.guesses.counted_by"
AXES_LOCKOUT_CALLABLE = "accounts.guesses.locked_out"
# It stores every other field of a form that fails.
AXES_SENSITIVE_PARAMETERS = ["username", "next", "old_password", "new_password1", "new_password2"]
OTP_TOTP_ISSUER = "Legalsite"  # the name in an authenticator app
OTP_TOTP_SYNC = False  # phones set their own clocks, so a late code is no reason to expect later ones
OIDC_PROVIDER = read_provider(os.environ)

FILE_UPLOAD_HANDLERS = ["legalsite.server.uploads.NamelessFileHandler"]
DATA_UPLOAD_MAX_MEMORY_SIZE = limits.MOST_ESCAPING * limits.MAX_PASTED_BYTES + limits.ENVELOPE_BYTES
DATA_UPLOAD_MAX_NUMBER_FILES = 200  # each holds a file descriptor

_api_rate = os.environ.get("LEGALSITE_API_RATE") or "3000"
if not _api_rate.isdecimal() or not int(_api_rate):
    raise ImproperlyConfigured("LEGALSITE_API_RATE must be a number of calls a minute, such as 600.")
API_CALLS_PER_MINUTE = int(_api_rate)
REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.tokens.TokenAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["accounts.tokens.TokenAllows"],
    "DEFAULT_THROTTLE_CLASSES": ["accounts.throttles.TokenThrottle"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "legalsite.api.negotiation.AnyAccept",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "cases.api.errors.handle",
}
REST_KNOX = {"AUTH_HEADER_PREFIX": "Token", "TOKEN_MODEL": "accounts.Token"}
KNOX_TOKEN_MODEL = "knox.AuthToken"  # ours extends it, and does not take its place
SPECTACULAR_SETTINGS = {
    "TITLE": "Legalsite API",
    "DESCRIPTION": "Upload court opinions, read their parties and record, and search them by party.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "COMPONENT_SPLIT_REQUEST": True,
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
    "POSTPROCESSING_HOOKS": [],  # choices stay beside their field, so that none needs a name of its own
}

WEBHOOK_HOSTS = webhook_hosts.read(os.environ.get(webhook_hosts.SETTING, ""))

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "legalsite.logs.DiscreetFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        # Naming a logger here removes the handlers that it came with.
        "django": {"level": "WARNING"},
        "gunicorn.error": {"propagate": True},
        "django.server": {"level": "CRITICAL", "propagate": True},
        "django.request": {"level": "ERROR"},  # its warnings are only 404s and the like
        "axes": {"level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},  # it warns whenever a request waits for a thread
    },
}
