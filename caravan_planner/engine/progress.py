from collections.abc import Callable

Progress = Callable[[float, str], None]
"""Long work calls this often, with the part done and what it is doing. It raises to cancel the work."""


def unwatched(done: float, doing: str) -> None:
    """For work that nobody is watching."""
