"""A battle as a player sees it: everything but the dice for taming."""

from collections.abc import Iterable

from shrinehold.battle import abilities, movement, options, orders, preview, taming, threats, timeline
from shrinehold.battle.actions import Move, Tame, Use
from shrinehold.battle.fight import Fight, Terms
from shrinehold.battle.kit import Ability, Kit
from shrinehold.battle.masks import NOWHERE, hexes_in
from shrinehold.battle.movement import Route
from shrinehold.battle.preview import COMING, Preview, Turn
from shrinehold.battle.state import State, Unit
from shrinehold.core.game import Action, Refused
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr


class BattleView:
    """A snapshot: it does not change when the battle goes on."""

    def __init__(self, fight: Fight) -> None:
        self._fight = preview.imagined(fight)
        self.terms: Terms = fight.terms
        self.state: State = self._fight.state

    @property
    def active(self) -> Unit | None:
        return self._fight.active if self.state.phase == "turn" else None

    @property
    def moves_left(self) -> int:
        return movement.moves_left(self._fight) if self.active else 0

    def imagine(self) -> Fight:
        """A battle of the caller's own, to try things out on with the real rules."""
        return self._fight.copy()

    def options(self) -> list[Action]:
        return options.options(self._fight)

    def standing(self) -> list[Unit]:
        return self._fight.standing()

    def at(self, hex: Hex) -> Unit | None:
        return None if hex == NOWHERE else self._fight.at(hex)

    def kit(self, unit: Unit) -> Kit:
        return self.terms.kits[unit.id]

    def wait(self, unit: Unit) -> int:
        return timeline.wait_of(self.state.clock, unit)

    def allowance(self, unit: Unit) -> int:
        return movement.allowance(self._fight, unit)

    def coming(self, count: int = COMING) -> list[Turn]:
        return preview.coming(self._fight, count)

    def preview(self, actions: Iterable[Action], count: int = COMING) -> Preview:
        return preview.preview(self._fight, actions, count)

    def routes(self) -> dict[Hex, Route]:
        return movement.routes(self._fight) if self.active else {}

    def unavailable(self, ability: Ability) -> str | None:
        if not self.state.interactions:
            return tr(orders.NO_INTERACTION)
        return abilities.unavailable(self._fight, self._fight.active, ability)

    def in_range(self, ability: Ability, origin: Hex) -> list[Hex]:
        return list(hexes_in(abilities.reach(self._fight, ability, origin)))

    def hidden_from(self, origin: Hex, radius: int) -> list[Hex]:
        """The hexes that near to which there is no line of sight."""
        return list(hexes_in(self.terms.field.hidden(origin, radius)))

    def threatened_by(self, unit: Unit) -> list[Hex]:
        ghost = self.active if self.active and self.active.side != unit.side else None
        return list(hexes_in(threats.threatened_by(self._fight, unit, ghost) & self.terms.field.open))

    def taming_chance(self, unit: Unit) -> int | None:
        """In percent, if it is wild and weak enough."""
        fight = self._fight
        return taming.chance(fight, unit) if taming.is_wild(fight, unit) and taming.is_weak(fight, unit) else None

    def free_quarters(self, side: int) -> int:
        return taming.free_quarters(self._fight, side)

    def is_wild(self, unit: Unit) -> bool:
        return taming.is_wild(self._fight, unit)

    def approaches(self) -> dict[Use | Tame, list[Hex]]:
        """For each interaction that the active unit could make this turn, the hexes from which it could."""
        found: dict[Use | Tame, list[Hex]] = {}
        if not (self.active and self.state.interactions):
            return found
        for stand in (self.active.hex, *self.routes()):
            twin = self._fight.copy()
            if stand != self.active.hex:
                orders.carry_out(twin, Move(stand))
            if twin.state.active == self.active.id:
                twin.state.moved = movement.allowance(twin, twin.active)
                for action in options.options(twin):
                    if isinstance(action, Use | Tame):
                        found.setdefault(action, []).append(stand)
        return found

    def refusal(self, action: Action) -> str | None:
        try:
            orders.carry_out(self._fight.copy(), action)
        except Refused as refused:
            return str(refused)
        return None
