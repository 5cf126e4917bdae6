"""Work for the other process, which must be able to import it."""

import os
import time

from caravan_planner.model.refusal import Refusal


def arrival(report, progress):
    return report.arrival_day


def endless(is_polite, progress):
    progress(0.5, "Working")
    while True:
        time.sleep(0.01)
        if is_polite:
            progress(0.5, "Working")


def refusing(progress):
    raise Refusal("it cannot be done")


def dying(progress):
    os._exit(1)
