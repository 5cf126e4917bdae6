"""The plan that benchmarks time: 10 carriers, 200 cargo rows, 20 legs and about 60 days."""

from random import Random

from caravan_planner.model.plan import Plan
from caravan_planner.storage.rulebooks import rulebook

from .catalogue import working_teams
from .plans import plan_of, report_of

_GOODS = ("Salt", "Wool", "Iron", "Wine", "Cloth", "Hides", "Spice", "Tools")
_SUPPLY_SHARES = {"fodder": 8, "food": 2, "water": 1}


def usual_plan(seed=1, times=1, rules="wfrp", only=None) -> Plan:
    """`times` multiplies carriers, cargo and legs, or `only` one. Loads and distances are fitted to the system."""
    carriers, rows, stops = (times if only in (None, part) else 1 for part in ("carriers", "cargo", "legs"))
    dice = Random(seed)
    plan = {"rules": rules, "name": "Usual plan", **_members(dice, rules, carriers)}
    legs = [
        {
            "to": f"Town {number}",
            "distance": 1,
            "terrain": dice.choice(("plains", "plains", "hills", "forest")),
            "road": dice.choice(("paved", "paved-poor", "gravel", "track")),
            "rest_days": int(number % 5 == 3),
            "refill": list(_SUPPLY_SHARES) if number % 2 else [],
        }
        for number in range(1, 20 * stops + 1)
    ]
    plan["route"] = {"from": "Home", "legs": legs}
    plan["cargo"] = _cargo(dice, report_of(plan), 200 * rows)
    for leg in legs[4::5]:
        sold = dice.choice([row for row in plan["cargo"] if "supply" not in row])
        leg["unload"], leg["load"] = [sold["name"]], [sold]
    for leg, moment in zip(legs, report_of(plan).legs, strict=True):
        leg["distance"] = round(float(moment.miles_per_day) * dice.uniform(2.2, 3.2)) or 1
    plan["weather"] = [
        {"from_day": day, "to_day": day + dice.randrange(3), "kind": "snow" if day % 60 > 50 else "rain"}
        for day in range(5, 60 * stops, 12)
    ]
    return plan_of(plan)


def _members(dice, rules, times):
    catalogue, teams = rulebook(rules).catalogue, working_teams(rules)
    person = next(iter(catalogue["people"]))
    vehicles = [
        {"name": f"Wagon {number}", "type": kind, "team": dict([teams[kind][0]])}
        for number, kind in enumerate(dice.choices(list(teams)[:4], k=5 * times) if teams else (), 1)
    ]
    animals = [
        {"name": f"String {number}", "type": kind, "count": dice.randint(2, 6)}
        for number, kind in enumerate(dice.choices(list(catalogue["animals"])[:4], k=8 * times - len(vehicles)), 1)
    ]
    drivers = [
        {"name": f"Driver {number}", "type": person, "carrier": vehicle["name"], "drives": True}
        for number, vehicle in enumerate(vehicles, 1)
    ]
    guards = [{"name": f"Guards {n + 1}", "type": person, "count": 4, "gear": "10 lb"} for n in range(2 * times)]
    return {"vehicles": vehicles, "animals": animals, "people": drivers + guards}


def _cargo(dice, empty, count):
    """Fills each carrier to about four fifths of what it takes on its worst leg."""
    room = {}
    for statuses in zip(*(moment.statuses for moment in empty.legs), strict=True):
        if statuses[0].carrier.shelf != "people":
            room[statuses[0].carrier.name] = float(max(min(s.full_speed_load - s.load.total for s in statuses), 0))
    rows = []
    for number in range(count):
        carrier, pieces = list(room)[number % len(room)], dice.randint(1, 6)
        weight = room[carrier] * len(room) / count * dice.uniform(0.6, 1) / pieces
        row = {"name": f"{dice.choice(_GOODS)} {number + 1}", "count": pieces, "weight": f"{weight:.2f}"}
        if dice.random() < 0.3:
            (row["supply"],) = dice.choices(list(_SUPPLY_SHARES), list(_SUPPLY_SHARES.values()))
            row["name"] = f"{row['supply'].capitalize()} {number + 1}"
        rows.append(row | {"price": dice.randint(1, 40), "carrier": carrier})
    return rows
