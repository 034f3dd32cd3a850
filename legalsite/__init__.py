"""The `legalsite` command, the Django project and the private services that it runs on."""

from pathlib import Path

# The checkout, or site-packages. Our own processes start here, and so import this copy and no other.
ROOT = Path(__file__).parents[1]
IS_CHECKOUT = (ROOT / "run").is_file()
COMMAND = "./run" if IS_CHECKOUT else "legalsite"  # as help and messages name it
