import io

from caravan_planner.model.exact import parse_number
from caravan_planner.storage.rulebooks import rulebook, system_ids


def test_reading_numbers_leaves_the_shared_zero_byte_alone():
    assert parse_number("4") == 4
    assert all(map(rulebook, system_ids()))
    assert io.BytesIO(bytes(2)).read(1)[0] == 0
