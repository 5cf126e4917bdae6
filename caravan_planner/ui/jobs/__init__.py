"""Long work runs in another process, since even one busy thread would make typing stutter."""
