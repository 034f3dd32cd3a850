"""Users and the teams that own cases."""
