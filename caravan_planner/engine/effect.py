"""What an edit does to arrival and cost."""

from ..model.phrases import Phrase, counted
from .costs import costs_of
from .report import Report


def effect_of(before: Report, after: Report) -> Phrase:
    """Short enough for a button: 2 days sooner · 40 gp more."""
    old, new = costs_of(before), costs_of(after)
    change = new.total - old.total
    if after.arrival_day and not before.arrival_day:
        cost = Phrase("{:money} in all", new.total)  # a journey cut short is no measure to compare with
    else:
        cost = Phrase("{:money} {}", abs(change), "more" if change > 0 else "less") if change else Phrase("same cost")
    if len(new.unpriced) > len(old.unpriced):
        cost = Phrase("{}, part unpriced", cost) if change else Phrase("no price known")
    return Phrase("{} · {}", _arrival(before, after), cost) if after.plan.route.legs else cost


def _arrival(before: Report, after: Report) -> str:
    if after.arrival_day is None:
        return "does not arrive"
    if before.arrival_day is None:
        return f"arrives on day {after.arrival_day:,}"
    days = after.arrival_day - before.arrival_day
    return f"{counted(abs(days), 'day')} {'later' if days > 0 else 'sooner'}" if days else "same day"
