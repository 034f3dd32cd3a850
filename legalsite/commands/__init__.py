"""Commands that start without Django. Each module has `main(argv) -> exit status`."""
