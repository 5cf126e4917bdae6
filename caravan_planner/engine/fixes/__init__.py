"""The edits that would cure a finding, each tried on the engine before it is offered."""
