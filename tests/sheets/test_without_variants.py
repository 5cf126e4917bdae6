import pytest

from caravan_planner.model.phrases import Display
from caravan_planner.model.variants import keep_as_variant
from caravan_planner.sheets.export import SheetChoices, sheet_bytes
from tests.support.plans import plan_of, report_of
from tests.support.sheet_plans import salt_run


@pytest.mark.parametrize("suffix", [".html", ".md", ".csv"])
def test_variants_change_nothing_in_a_sheet(suffix):
    plan, other = plan_of(salt_run()), plan_of(salt_run(name="Secret", cargo=[]))
    reports = report_of(plan), report_of(keep_as_variant(plan, "Secret", other).but(variant_name="Hidden"))
    without, with_variants = (sheet_bytes(report, Display(report.scale), suffix, SheetChoices()) for report in reports)
    assert with_variants == without
