"""The journey under the dice. Only `results` may be imported without NumPy."""
