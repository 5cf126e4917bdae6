"""Keeping whole plans beside the working one."""

from . import limits
from .edits import name_apart
from .paths import with_inserted, without_rows
from .plan import Plan, Variant
from .refusal import Path, Refusal

VARIANTS: Path = ("variants",)


def alone(plan: Plan) -> Plan:
    """The working plan without its variants."""
    return plan.but(variants=(), variant_name="")


def unused_variant_name(plan: Plan, wanted: str) -> str:
    return name_apart(wanted, {plan.variant_name, *(variant.name for variant in plan.variants)})


def keep_as_variant(plan: Plan, name: str, kept: Plan | None = None) -> Plan:
    """Keeps a copy of the plan, or of `kept`. A name that is taken gets a number. Raises a Refusal at the limit."""
    if len(plan.variants) >= limits.VARIANTS:
        raise Refusal(f"a plan keeps at most {limits.VARIANTS} variants; remove one first")
    variant = Variant.of(name=name, plan=alone(kept or plan))
    return with_inserted(plan, VARIANTS, [variant.but(name=unused_variant_name(plan, variant.name))])


def remove_variant(plan: Plan, index: int) -> Plan:
    return without_rows(plan, VARIANTS, {index})


def work_on_variant(plan: Plan, index: int) -> Plan:
    """The variant and the working plan change places, and each keeps its name."""
    variants = list(plan.variants)
    chosen = variants[index]
    variants[index] = Variant.of(name=plan.variant_name or unused_variant_name(plan, "Earlier plan"), plan=alone(plan))
    return chosen.plan.but(variant_name=chosen.name, variants=variants)
