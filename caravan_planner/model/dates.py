"""The date of each day of a journey, in the real calendar or the plan's own."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import MAXYEAR, date, timedelta

from . import limits
from .calendar import Calendar
from .plan import Plan
from .refusal import Refusal
from .spelling import one_of, quoted, slug

# Not from the locale, so that a plan reads the same on every machine.
MONTHS: tuple[str, ...] = ("January", "February", "March", "April", "May", "June")
MONTHS += ("July", "August", "September", "October", "November", "December")
WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")

_DAY, _YEAR = r"(?P<day>\d{1,4})(?:st|nd|rd|th|\.)?", r"(?:,? (?P<year>\d{1,6}))?"
_FORMS = (
    r"(?P<year>\d{3,6})[-/.](?P<month>\d{1,3})[-/.](?P<day>\d{1,4})",
    rf"{_DAY} (?:of )?(?P<month>.*?[^\d,]){_YEAR}",
    rf"(?P<month>.*?\D) {_DAY}{_YEAR}",
)


class Dates(ABC):
    """Days are counted from 1."""

    @abstractmethod
    def short(self, day: int) -> str: ...

    @abstractmethod
    def weekday(self, day: int) -> str:
        """Empty in a calendar with no week."""

    @abstractmethod
    def year(self, day: int) -> int | None: ...

    def long(self, day: int) -> str:
        year = self.year(day)
        return f"{self.weekday(day)} {self.short(day)} {'' if year is None else year}".strip()


@dataclass(frozen=True)
class RealDates(Dates):
    first: date

    def short(self, day: int) -> str:
        today = self._date(day)
        return f"{today.day} {MONTHS[today.month - 1][:3]}"

    def weekday(self, day: int) -> str:
        return WEEKDAYS[self._date(day).weekday()]

    def year(self, day: int) -> int:
        return self._date(day).year

    def _date(self, day: int) -> date:
        return self.first + timedelta(day - 1)


@dataclass(frozen=True)
class OwnDates(Dates):
    calendar: Calendar
    days_into_year: int
    first_year: int | None
    first_weekday: int

    def short(self, day: int) -> str:
        """A month of one day is a feast, and goes by its name alone."""
        left = (self.days_into_year + day - 1) % self._year_length()
        for month in self.calendar.months:
            if left < month.days:
                break
            left -= month.days
        return f"{left + 1} {month.name}" if month.days > 1 else month.name

    def weekday(self, day: int) -> str:
        week = self.calendar.weekdays
        return week[(self.first_weekday + day - 1) % len(week)] if week else ""

    def year(self, day: int) -> int | None:
        years_passed = (self.days_into_year + day - 1) // self._year_length()
        return None if self.first_year is None else self.first_year + years_passed

    def _year_length(self) -> int:
        return sum(month.days for month in self.calendar.months)


def dates_of(plan: Plan) -> Dates | None:
    """Raises a Refusal for a start date that its calendar does not have."""
    if not plan.start_date:
        return None
    calendar = plan.calendar
    names = [month.name for month in calendar.months] or list(MONTHS)
    year, month, day = _parts(plan.start_date, names)
    if not calendar.months:
        if year is None or not 1 <= year < MAXYEAR - limits.DAYS // 365:
            raise Refusal("it needs a year, such as 1887")
        try:
            return RealDates(date(year, month + 1, day))
        except ValueError:
            raise Refusal(f"{names[month]} {year} has no day {day}") from None
    if not 1 <= day <= calendar.months[month].days:
        raise Refusal(f"{names[month]} has no day {day}")
    week = calendar.weekdays
    weekday = week.index(one_of(calendar.start_weekday, week, "weekday")) if calendar.start_weekday and week else 0
    return OwnDates(calendar, sum(each.days for each in calendar.months[:month]) + day - 1, year, weekday)


def _parts(text: str, months: list[str]) -> tuple[int | None, int, int]:
    """The year, the month's index and the day."""
    for index, name in enumerate(months):  # a month's own name may hold digits
        if found := re.fullmatch(rf"{_DAY} (?:of )?{re.escape(name)}{_YEAR}", text, re.IGNORECASE):
            return _year(found), index, int(found["day"])
    found = next(filter(None, (re.fullmatch(form, text, re.IGNORECASE) for form in _FORMS)), None)
    if found is None:
        unclear = "day and month could be either way round; " if re.fullmatch(r"\d\d?[-/.]\d\d?[-/.]\d+", text) else ""
        raise Refusal(f"{unclear}write it like {quoted(f'1 {months[0]} 1887')}")
    typed = found["month"]
    if typed.isdecimal():
        if not 1 <= int(typed) <= len(months):
            raise Refusal(f"there is no month {typed}")
        month = int(typed) - 1
    else:
        begun = [name for name in months if len(typed) >= 3 and slug(name).startswith(slug(typed))]
        month = months.index(begun[0] if len(begun) == 1 else one_of(typed, months, "month"))
    return _year(found), month, int(found["day"])


def _year(found: re.Match[str]) -> int | None:
    return int(found["year"]) if found["year"] else None
