"""Forms and tables that are bound to paths in the plan."""
