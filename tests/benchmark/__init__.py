"""Timings, as ratios to floors measured in the same run. See docs/speed.md."""
