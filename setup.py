"""Lists the wheel's packages. pyproject.toml has the rest, but cannot both find packages and move folders."""

from setuptools import find_packages, setup

# They go inside our own package, since names so common must not be claimed in site-packages.
MOVED = {"legalsite.templates": "templates", "legalsite.static": "static"}

setup(
    packages=[*find_packages(include=["legalsite*", "accounts*", "cases*", "nlp*"]), *MOVED],
    package_dir=MOVED,
)
