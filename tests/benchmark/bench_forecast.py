"""Journeys a second against a plain SimPy model, the memory of a long forecast, and the usual plan."""

import resource
from functools import partial

from caravan_planner.engine.forecast.run import forecast
from caravan_planner.model.chances import Climate
from tests.support.plans import report_of, route
from tests.support.usual_plan import usual_plan

from .timing import floor, median_ms, python, show


def six_wagons(rows=1):
    """As in the floor: 36/11 mph, and a chance of bogging of 10% for each day of the rain."""
    each = 6 // rows
    wagon = {"type": "farm-wagon", "count": each, "team": {"draft-horse": 4}}
    return report_of(
        vehicles=[{"name": f"Wagons {row}"} | wagon for row in range(rows)],
        cargo=[{"name": "Salt", "weight": 4200 * each, "carrier": f"Wagons {row}"} for row in range(rows)],
        route=route({"distance": 800, "road": "track"}),
        climate={"rain": "100/3", "spell_days": "20/9"},
    )


def run(scratch):
    print("The forecast, against a SimPy model of the same journey")
    for rows in (1, 6):
        floor_rate, rate = floor("forecast"), 10_000_000 / median_ms(partial(forecast, six_wagons(rows), 10_000))
        print(f"Six wagons in {rows} rows: {rate:,.0f} journeys a second, {rate / floor_rate:.1f} × {floor_rate:,.0f}")
    print(f"100,000 journeys: {python('-m', __name__).strip()} MB at most")
    for climate in (Climate(rain=33), Climate(rain=20, snow=15)):
        report = report_of(usual_plan().model_copy(update={"climate": climate}))
        show(f"The usual plan, rain {climate.rain}% and snow {climate.snow}%", median_ms(partial(forecast, report), 1))


if __name__ == "__main__":
    forecast(six_wagons(), 100_000)
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
