import gc


def collect_seldom() -> None:
    """For a process with no window. Reports and forecasts are many small objects, with few cycles to search for."""
    gc.set_threshold(200_000, 20, 20)
