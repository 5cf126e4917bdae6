"""An offline expedition planner for tabletop games."""
