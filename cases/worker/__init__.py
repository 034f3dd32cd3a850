"""What runs in the Celery worker. The web process never imports it."""
