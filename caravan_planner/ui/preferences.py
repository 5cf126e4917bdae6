"""What the planner remembers between runs. None of it changes a plan."""

from collections.abc import Container
from pathlib import Path

from PySide6.QtCore import QSettings

_MOST_RECENT = 10


def _settings() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "caravan-planner", "settings")


def preference(key: str, allowed: Container[str] | None = None) -> str:
    """Empty where nothing usable is stored."""
    value = _settings().value(key)
    return value if isinstance(value, str) and (allowed is None or value in allowed) else ""


def remember(key: str, value: str) -> None:
    _settings().setValue(key, value)


def recent_files() -> list[Path]:
    return [Path(line) for line in preference("recent").splitlines()]


def set_recent_files(paths: list[Path]) -> None:
    remember("recent", "\n".join(map(str, list(dict.fromkeys(paths))[:_MOST_RECENT])))
