"""Gunicorn's settings, as `gunicorn --config python:legalsite.web_server` reads them."""

import gc
from typing import Any

from legalsite.limits import MB

wsgi_app = "legalsite.wsgi"
preload_app = True
threads = 4
graceful_timeout = 8  # Docker kills after ten seconds
control_socket_disable = True
loglevel = "warning"


def post_request(worker: Any, request: Any, environ: Any, response: Any) -> None:
    """A long opinion's objects refer to each other, so they would linger while the next one's are made."""
    if response and response.sent > MB:
        gc.collect()
