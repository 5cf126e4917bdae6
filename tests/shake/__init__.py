"""Random use of the real window."""
