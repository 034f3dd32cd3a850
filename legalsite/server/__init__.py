"""The web server. Gunicorn starts, watches and stops the processes, and Waitress speaks HTTP in each.

Waitress receives a whole request before it gives it a thread, and sends the answer after the thread is free.
So a slow client holds only a connection."""
