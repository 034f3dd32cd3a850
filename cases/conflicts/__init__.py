"""The conflict check: a list of names, searched for among everyone whom a library names."""
