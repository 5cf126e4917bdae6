"""The work for the other process, which spares the window the engine's imports."""

from ...engine.forecast.results import Forecast, Trip
from ...engine.progress import Progress
from ...engine.report import Report


def roll_many(report: Report, *, progress: Progress) -> Forecast:
    from ...engine.forecast.run import forecast

    return forecast(report, progress=progress)


def roll_one(report: Report, seed: int, *, progress: Progress) -> Trip:
    from ...engine.forecast.trip import roll_trip

    return roll_trip(report, seed, progress=progress)
