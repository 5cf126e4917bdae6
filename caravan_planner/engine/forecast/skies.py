"""Each journey's weather: what the plan lists, and on other days what its climate draws."""

import numpy as np

from ...model.chances import Climate
from ...model.plan import Plan
from ..weather import Elements, Falls, Sky
from .tables import Array, Ids, Memo

_FALLS: tuple[Falls, ...] = ({}, {"rain": ()}, {"snow": ()})


class Skies:
    def __init__(self, plan: Plan, random: np.random.Generator) -> None:
        self._sky, self._random, self._climate = Sky(plan.weather), random, plan.climate
        self.elements: Ids[Elements] = Ids()
        self._after = Memo(lambda sky, falls: self.elements.of(self.elements.items[sky].then(_FALLS[falls])))
        self._thresholds: list[tuple[float, float]] = []

    def on_the_eve(self, day: int) -> int:
        return self.elements.of(self._sky.on(day - 1))

    def draw(self, day: int, yesterday: Array) -> Array:
        known = self.elements.items
        if day in self._sky.listed:
            skies, which = np.unique(yesterday, return_inverse=True)
            return np.array([self.elements.of(known[sky].then(self._sky.listed[day])) for sky in skies]).take(which)
        if not (climate := self._climate):
            return self._after(yesterday, np.zeros_like(yesterday))
        if day == 1:
            rain, wet = np.array([[float(climate.rain)], [float(climate.rain + climate.snow)]]) / 100
        else:
            self._thresholds += [_thresholds(climate, each.falling) for each in known[len(self._thresholds) :]]
            rain, wet = np.array(self._thresholds).take(yesterday, axis=0).T
        rolls = self._random.random(len(yesterday))
        return self._after(yesterday, 2 * (rolls < wet) - (rolls < rain))


def _thresholds(climate: Climate, yesterday: str | None) -> tuple[float, float]:
    """The chances of rain, and of rain or snow, that keep the climate's shares of days and its length of spell."""
    rain, snow, length = float(climate.rain) / 100, float(climate.snow) / 100, float(climate.spell_days)
    wet = rain + snow
    if not wet:
        return 0, 0
    dry_run = (1 - wet) * length / wet  # the mean dry days for each spell; below 1, some spells run together
    if yesterday is None:
        goes_on, begins = 0.0, 1 / max(dry_run, 1)
    else:
        goes_on = 1 - 1 / length if (rain if yesterday == "rain" else snow) else 0
        begins = (1 - goes_on) * max(1 - dry_run, 0)
    return goes_on * (yesterday == "rain") + begins * rain / wet, goes_on + begins
