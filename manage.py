#!/usr/bin/env python
"""Django's usual entry point, for tools that expect one. The same as the `legalsite` command."""

import sys

from legalsite.cli import main

if __name__ == "__main__":
    sys.exit(main())
