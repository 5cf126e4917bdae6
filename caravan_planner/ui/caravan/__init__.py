"""The Caravan tab: who goes, and why they move as they do."""
