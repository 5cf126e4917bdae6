"""The Forecast tab, and one rolled trip."""
