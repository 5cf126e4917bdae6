"""The plan, its units and the figures that explain it. No Qt and no files."""
