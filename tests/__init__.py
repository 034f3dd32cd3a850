"""A package, so that a dependency that ships its own `tests` cannot hide this one."""
