"""A battle as the rules see it: what is fixed, what changes, and what has just happened."""

from functools import cached_property

from msgspec import Struct

from shrinehold.battle.definitions.horoscopes import Horoscope
from shrinehold.battle.definitions.terrains import BattleRules, Terrain
from shrinehold.battle.field import Field
from shrinehold.battle.kit import Kit
from shrinehold.battle.masks import BIT, NOWHERE, Mask
from shrinehold.battle.state import State, Unit
from shrinehold.core.bands import Band, Goal
from shrinehold.core.game import Event
from shrinehold.core.hexes import Hex


class Terms(Struct, frozen=True, dict=True):
    """All that is settled before deployment."""

    terrain: Terrain
    field: Field
    horoscope: Horoscope | None
    rules: BattleRules
    goal: Goal
    attacker: int
    limit: int
    bands: tuple[Band, Band]
    kits: tuple[Kit, ...]  # By unit id: the first band's, then the second's.
    leader: int | None  # The unit to kill, if that is the goal.

    @cached_property
    def watchful(self) -> tuple[int, ...]:
        """The units whose reaction answers a foe's leaving."""
        return tuple(id for id, kit in enumerate(self.kits) if kit.reaction and kit.reaction.when == "left")


class Fight:
    __slots__ = ("events", "field", "kits", "state", "terms")

    def __init__(self, terms: Terms, state: State) -> None:
        self.terms, self.field, self.kits = terms, terms.field, terms.kits
        self.state = state
        self.events: list[Event] = []

    @property
    def active(self) -> Unit:
        return self.state.units[self.state.active]

    def copy(self) -> "Fight":
        return Fight(self.terms, self.state.copy())

    def standing(self) -> list[Unit]:
        return [unit for unit in self.state.units if unit.hex != NOWHERE]

    def sides(self, side: int) -> tuple[Mask, Mask]:
        """Where that side's units stand, and where their foes do."""
        friends = foes = 0
        for unit in self.state.units:
            if unit.side == side:
                friends |= BIT[unit.hex]
            else:
                foes |= BIT[unit.hex]
        return friends, foes

    def name_of(self, unit: Unit) -> str:
        return self.kits[unit.id].name

    def at(self, hex: Hex) -> Unit | None:
        for unit in self.state.units:
            if unit.hex == hex:
                return unit
        return None

    def is_free(self, hex: Hex) -> bool:
        return bool(self.field.costs[hex]) and self.at(hex) is None
