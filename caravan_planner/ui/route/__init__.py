"""The Route and Weather tabs."""
