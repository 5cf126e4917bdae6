"""Short ways to use a table tool."""

from caravan_planner.engine.scene import scene_of
from caravan_planner.engine.spots import fullest_spots
from caravan_planner.model.exact import Fraction
from caravan_planner.model.phrases import Display
from caravan_planner.rules.dice import odds
from caravan_planner.rules.tools import Values

from .plans import report_of


class Used:
    """A tool's lines and odds, from a scene's defaults and any inputs given."""

    def __init__(self, report, title, scene=None, **given):
        system = report.system
        scene = scene or scene_with(report, None)
        (tool,) = (tool for tool in system.table_tools() if tool.title == title)
        self.values = Values({field.key: field.default for field in tool.inputs(scene)})
        assert given.keys() <= self.values.keys()
        self.values.update({key: Fraction(value) if type(value) is int else value for key, value in given.items()})
        worked, say = tool.work(scene, self.values), Display(report.scale).say
        self.lines = {say(step.what): say(step.amount) for step in worked.steps}
        self.odds = [odds(roll.rule) for roll in worked.rolls]


def use_tool(rules, title, **given):
    return Used(report_of(rules=rules), title, **given)


def scene_with(report, selected):
    return scene_of(report, fullest_spots(report).get(selected), selected)


def assert_tools_always_work(report, random):
    """With each carrier or none selected, and with inputs at their defaults and their limits."""
    for selected in (None, *(carrier.name for carrier in report.carriers)):
        scene = scene_with(report, selected)
        for tool in report.system.table_tools():
            for _ in range(4):
                given = {field.key: random.choice(_extremes(field)) for field in tool.inputs(scene)}
                used = Used(report, tool.title, scene, **given)
                assert used.lines and all(sum(chances.values()) == 1 for chances in used.odds)


def _extremes(field):
    if field.choices:
        assert field.default in field.choices
        return list(field.choices)
    if isinstance(field.default, bool):
        return [False, True]
    field.bounds.check(field.default, field.label)
    return [field.default, field.bounds.least, field.bounds.most]
