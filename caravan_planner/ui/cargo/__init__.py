"""The Cargo tab."""
