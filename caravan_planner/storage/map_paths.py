"""A map's path is absolute in memory and relative in the plan's file, so that the two can move together."""

import os
from collections.abc import Callable
from pathlib import Path, PureWindowsPath

from ..model.plan import Plan


def is_on_a_network(file: str) -> bool:
    """Merely asking whether such a path exists would call the machine that it names."""
    return file.replace("\\", "/").startswith(("//", "/??/"))


def with_maps_found(plan: Plan, plan_path: Path) -> Plan:
    """A map that is not where its path says is looked for by name beside the plan."""
    folder = plan_path.absolute().parent

    def found(written: str) -> str:
        file = written.replace("\\", "/")
        if not (is_on_a_network(file) or PureWindowsPath(file).drive):
            file = os.path.normpath(folder / file)
        beside = os.path.normpath(folder / PureWindowsPath(written).name)
        return next(filter(_is_there, (file, beside)), file)

    return _with_files(plan, found)


def with_maps_relative(plan: Plan, plan_path: Path) -> Plan:
    def relative(file: str) -> str:
        path, folder = Path(file), plan_path.absolute().parent
        has_a_way = path.anchor.casefold() == folder.anchor.casefold()  # there is none from one drive to another
        return Path(os.path.relpath(path, folder)).as_posix() if has_a_way else file.replace("\\", "/")

    return _with_files(plan, relative)


def _is_there(file: str) -> bool:
    return not is_on_a_network(file) and os.path.isfile(file)  # noqa: PTH113 (Path.is_file raises if denied)


def _with_files(plan: Plan, change: Callable[[str], str]) -> Plan:
    if plan.map and plan.map.file:
        plan = plan.model_copy(update={"map": plan.map.model_copy(update={"file": change(plan.map.file)})})
    variants = tuple(one.model_copy(update={"plan": _with_files(one.plan, change)}) for one in plan.variants)
    return plan.model_copy(update={"variants": variants})
