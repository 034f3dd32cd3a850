"""Gunicorn's settings, as `gunicorn --config python:legalsite.web_server` reads them."""

wsgi_app = "legalsite.wsgi"
preload_app = True
threads = 4
graceful_timeout = 8  # Docker kills after ten seconds
control_socket_disable = True
loglevel = "warning"
