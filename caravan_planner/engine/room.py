"""How much more a carrier can take."""

from ..model.exact import ZERO, Fraction
from .report import Status


def room_of(status: Status, mph: Fraction | None = None) -> Fraction:
    """For its whole row: at its full speed, or else while it still makes `mph`."""
    bands = status.rating.bands
    limit = bands[0].limit if mph is None else max((band.limit for band in bands if band.mph >= mph), default=ZERO)
    return limit * status.carrier.number - status.load.total if status.load.burden <= limit else ZERO
