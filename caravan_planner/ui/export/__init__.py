"""Export, Print and Copy. Nothing here is imported until it is first used."""
