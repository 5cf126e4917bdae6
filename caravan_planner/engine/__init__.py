"""Works a plan out under its rules. `evaluate` gives the report that every view shows."""
