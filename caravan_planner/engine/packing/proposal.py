"""What spreading the load would change, in words, for the user to look over before it is applied."""

from typing import NamedTuple

from ...model.exact import ZERO
from ...model.findings import Severity
from ...model.phrases import Phrase, counted
from ...model.plan import Plan
from ...model.spelling import listed
from ..evaluate import evaluate
from ..progress import Progress, unwatched
from ..report import Report
from ..spots import fullest_spots
from .pack import SECONDS, Move, Packed, pack

_MOST_NAMED = 4


class MoveWords(NamedTuple):
    what: Phrase
    weight: Phrase
    source: str
    target: str


class Proposal(NamedTuple):
    plan: Plan
    summary: Phrase
    warnings: tuple[Phrase, ...]
    moves: tuple[MoveWords, ...]
    is_complete: bool
    """All the cargo goes, and no error remains."""


def propose_packing(report: Report, seconds: float = SECONDS, *, progress: Progress = unwatched) -> Proposal:
    packed = pack(report, seconds, progress=progress)
    after = evaluate(packed.plan, report.system)
    moves = sorted(packed.moves, key=lambda move: move.carrier is not None)
    return Proposal(
        packed.plan,
        packed.obstacle or _summary(report, after, packed),
        tuple(_warnings(report, after, packed)),
        tuple(_words(report, move) for move in moves),
        not packed.left_over and not after.has_errors,
    )


def _summary(before: Report, after: Report, packed: Packed) -> Phrase:
    if not packed.moves:
        return Phrase("No better way to spread the load was found.")
    old, new = before.arrival_day, after.arrival_day
    if not after.plan.route.legs:
        arrival = Phrase("It makes {:daily} on a paved road", after.departure.miles_per_day)
    elif new is None:
        arrival = Phrase("It does not arrive")
    elif old is None:
        arrival = Phrase("Arrives on day {}, where now it does not arrive", new)
    else:
        arrival = Phrase("Arrives on day {}, {}", new, "as now" if new == old else f"not day {old:,}")
    return Phrase("{}. {}. {}", counted(len(packed.moves), "move"), arrival, _fullest(before, after))


def _fullest(before: Report, after: Report) -> Phrase | str:
    old, new = (
        max((one.fullness for _, one in fullest_spots(report).values() if one.full_speed_load), default=0)
        for report in (before, after)
    )
    words = "The fullest carrier goes from {:percent} to {:percent} of its full-speed load."
    return Phrase(words, round(100 * old), round(100 * new)) if round(100 * old) != round(100 * new) else ""


def _warnings(before: Report, after: Report, packed: Packed) -> list[Phrase]:
    warnings = []
    if rows := packed.left_over:
        weight = sum((after.scale.weight(row.weight) * row.count for row in rows), ZERO)
        names = [f"{row.count:,} × {row.name}" if row.count > 1 else row.name for row in rows[:_MOST_NAMED]]
        names += [counted(len(rows) - _MOST_NAMED, "other row")] if rows[_MOST_NAMED:] else []
        warnings.append(Phrase("{:weight} is left over, on no carrier: {}.", weight, listed(names)))
        most = max(status.rating.max_load for status in after.departure.statuses) if not packed.obstacle else None
        if heavy := [row for row in rows if most and not row.supply and after.scale.weight(row.weight) > most]:
            words = "One piece of {} is more than the {:weight} that the strongest can take. Split it into pieces."
            warnings.append(Phrase(words, heavy[0].name, most))
    known = {(finding.code, finding.subject) for finding in before.findings} | {("no-carrier", "cargo")}
    warnings += [
        finding.message
        for finding in after.findings
        if finding.severity is Severity.ERROR or (finding.code, finding.subject) not in known
    ][: 0 if packed.obstacle else _MOST_NAMED]
    if packed.was_cut_short:
        warnings.append(Phrase("The search reached its limit, so this is the best found and may not be the best."))
    return warnings


def _words(report: Report, move: Move) -> MoveWords:
    row = move.row
    if move.pieces.denominator > 1:
        what = Phrase("Part of {}", row.name)
    elif move.pieces < row.count:
        what = Phrase("{} of {} × {}", move.pieces, row.count, row.name)
    else:
        what = Phrase("{} × {}", row.count, row.name) if row.count > 1 else Phrase("{}", row.name)
    if move.leg is not None:
        what = Phrase("{}, at {}", what, report.plan.route.legs[move.leg].to)
    weight = Phrase("{:weight}", report.scale.weight(row.weight) * move.pieces)
    return MoveWords(what, weight, row.carrier or "No carrier", move.carrier or "Left over")
