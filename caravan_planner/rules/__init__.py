"""The rule systems: one protocol, and one package for each game. docs/adding-a-system.md shows how to add one."""
