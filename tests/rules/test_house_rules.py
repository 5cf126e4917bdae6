import pytest

from caravan_planner.model.figures import Origin
from caravan_planner.model.refusal import Refusal
from caravan_planner.storage.rulebooks import rulebook
from tests.support.plans import plan_of, report_of


def test_a_house_type_starts_as_a_copy_and_leaves_the_book_alone():
    house = {"animals": {"yak": {"name": "Yak", "like": "mule"}}, "figures": {"animals.yak.S": 4}}
    report = report_of(house_rules=house, animals=[{"name": "Y", "type": "yak"}, {"name": "M", "type": "mule"}])
    assert [status.full_speed_load for status in report.departure.statuses] == [1200, 600]
    assert report.departure.statuses[0].rating.limit_steps[0].origin is Origin.HOUSE
    assert "yak" not in rulebook("wfrp").catalogue["animals"]


@pytest.mark.parametrize(
    ("figures", "cause"),
    [
        ({"terrain_modifier.trak": 1}, "did you mean `terrain_modifier.track`"),
        ({"load.team_step": 0}, "above 0"),
        ({"rate.cautious": 5}, "out of order"),
    ],
)
def test_a_senseless_house_rule_is_refused(figures, cause):
    with pytest.raises(Refusal, match=cause):
        plan_of(house_rules={"figures": figures})
