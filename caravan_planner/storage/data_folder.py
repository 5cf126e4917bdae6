from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """Where the planner keeps its own files for this user. It may not exist yet."""
    return user_data_path("caravan-planner", appauthor=False)
