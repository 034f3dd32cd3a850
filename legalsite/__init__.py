"""The `legalsite` command, the Django project and the private services that it runs on."""
