"""Reading the files and lists that users bring from elsewhere."""
