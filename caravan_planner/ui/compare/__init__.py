"""The working plan and its variants, side by side."""
