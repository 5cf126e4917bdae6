"""Plans that the sheets are tested and timed on."""

LONG_NAME = "Q" * 200


def salt_run(**changes):
    return {
        "name": "Salt run",
        "rules": "wfrp",
        "vehicles": [{"name": "Wagon", "type": "freight-wagon", "team": {"draft-horse": 6}}],
        "people": [{"name": "Greta", "type": "human", "gear": 100, "carrier": "Wagon"}],
        "cargo": [
            {"name": "Salt", "count": 20, "weight": 500, "carrier": "Wagon"},
            {"name": "Bread", "weight": 400, "supply": "food", "carrier": "Greta"},
        ],
        "route": {
            "from": "Ash",
            "legs": [{"to": "Birch", "distance": 70, "road": "track", "notes": "Oats sold.", "gm_notes": "Ambush."}],
        },
        "weather": [{"from_day": 1, "to_day": 2, "kind": "rain"}, {"from_day": 4, "kind": "snow"}],
        "house_rules": {"figures": {"bog.base": 15}},
    } | changes


def long_haul():
    legs = [{"to": f"Town {n}", "distance": 130, "road": "paved", "notes": f"Inn {n}."} for n in range(20)]
    legs[2]["notes"] = " ".join(f"n{n:05}" for n in range(2857))
    legs[3] |= {"to": LONG_NAME, "gm_notes": "Z" * 20_000}
    cargo = [{"name": f"Crate {n:03}", "weight": 10, "carrier": "Wagon"} for n in range(200)]
    return salt_run(name="J" * 200, cargo=cargo, route={"legs": legs})
