"""What the plan's weather does to each day's ground."""

from collections.abc import Iterable

from ..model.fields import WEATHERS
from ..model.plan import Weather
from ..rules.rating import Spell

SKY_GROUNDS = ("dry", "mud", "snow")
_MADE_BY = {"mud": "rain", "snow": "snow"}


class Sky:
    def __init__(self, weather: Iterable[Weather]) -> None:
        falls: dict[str, dict[int, Weather]] = {kind: {} for kind in WEATHERS}
        for entry in weather:
            falls[entry.kind].update(dict.fromkeys(entry.days, entry))
        self._spells = {kind: _spells(days) for kind, days in falls.items()}
        self._grounds = {
            day + later: ground for ground, kind in _MADE_BY.items() for day in falls[kind] for later in (0, 1)
        }  # snow comes last, so it covers mud

    def falling(self, day: int) -> str | None:
        return "snow" if day in self._spells["snow"] else "rain" if self.is_raining(day) else None

    def is_raining(self, day: int) -> bool:
        return day in self._spells["rain"]

    def ground(self, day: int) -> str:
        """For a leg that has no ground of its own."""
        return self._grounds.get(day, "dry")

    def spell(self, day: int, ground: str) -> Spell:
        """The day after keeps the count."""
        if ground not in _MADE_BY:
            return ()
        spells = self._spells[_MADE_BY[ground]]
        return spells.get(day) or spells.get(day - 1, ())


def _spells(days: dict[int, Weather]) -> dict[int, Spell]:
    spells: dict[int, Spell] = {}
    for day in sorted(days):
        runs, options = dict(spells.get(day - 1, ())), tuple(days[day].options.items())
        runs[options] = runs.get(options, 0) + 1
        spells[day] = tuple(runs.items())
    return spells
