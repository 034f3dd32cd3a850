"""Gunicorn's settings, as `gunicorn --config python:legalsite.server.config` reads them."""

wsgi_app = "legalsite.wsgi"
worker_class = "legalsite.server.process.WaitressProcess"
preload_app = True
threads = 4
worker_connections = 1_000
graceful_timeout = 8  # Docker kills after ten seconds
control_socket_disable = True
loglevel = "warning"
