"""The largest input that the planner takes. docs/plan-file.md lists these."""

FILE_BYTES = 2_000_000
NESTING = 20
FILE_VALUES = 150_000
NAME_LENGTH = 200
NOTE_LENGTH = 20_000
NUMBER_LENGTH = 40
AMOUNT = 10**9
COUNT = 100_000
MEMBER_ROWS = 200
KINDS = 50
"""Of animal in a team, and of stat, option or refill in a row."""
CARGO_ROWS = 5_000
LEGS = 1_000
STOP_CHANGES = 200
"""At all the stops together."""
WEATHER_ROWS = 1_000
WAIVERS = 1_000
HOUSE_FIGURES = 5_000
DAYS = 3_650
VARIANTS = 8
HAZARDS = 20
"""On one leg."""
DICE = 20
SIDES = 100
DELAY = 1_000
"""The longest throw, in its own unit."""
SPELL_DAYS = 100
POINTS = 5_000
PIXELS = 1_000_000
DRAWN = 2_000
"""Roads on a map, and places."""
MAP_BYTES = 200_000_000
PICTURE_PIXELS = 150_000_000
PICTURE_SIDE = 32_000
TANGLE = 2_000_000
"""Pairs of nearby points among the roads drawn on a map."""
RUNS = 1_000_000
"""Journeys in one forecast."""
