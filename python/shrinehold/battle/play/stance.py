"""What the active unit has to act with. Most actions are walks that change none of it, so it is worked out once."""

from collections.abc import Sequence

from msgspec import Struct

from shrinehold.battle.bands.kit import Ability, Kit
from shrinehold.battle.fields.field import StepCosts
from shrinehold.battle.fields.masks import Mask
from shrinehold.battle.state import Unit

Watchers = list[tuple[Unit, Mask]]
"""Foes that would react to a unit's leaving their attack range, each with that range."""


class Stance(Struct, gc=False):
    kit: Kit
    allowance: int
    step_costs: StepCosts
    others: Mask  # Where its friends stand.
    foes: Mask
    steady: bool  # None of this depends on where it stands.
    free: bool  # Nothing but rest and empty pockets can keep it from using an ability.
    within: list[Mask] | None = None  # For each cost, the hexes that it can walk to from where it stands, once listed.
    ready: Sequence[Ability] | None = None
    watchers: Watchers | None = None
    aims: dict[str | None, Mask] | None = None  # Where each ability can be aimed from there, once listed.
