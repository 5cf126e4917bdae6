"""Apart from the page, which the window imports only when it is shown."""

MAP_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".map", ".gz")
