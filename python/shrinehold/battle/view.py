"""A battle as a player sees it: everything but the dice."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from msgspec.structs import replace

from shrinehold.battle import side_goals
from shrinehold.battle.actions import Move, Tame, Use
from shrinehold.battle.bands.kit import Ability, Kit
from shrinehold.battle.definitions.effects import BattleEffect
from shrinehold.battle.definitions.skills import Usable
from shrinehold.battle.fields.masks import NOWHERE, hexes_in
from shrinehold.battle.play import abilities, intents, movement, options, orders, preview, staging, taming, threats
from shrinehold.battle.play.movement import Route
from shrinehold.battle.play.preview import COMING, Preview, Turn
from shrinehold.battle.state import State, Unit
from shrinehold.battle.terms import Terms
from shrinehold.battle.verbs.health import Damage, Heal, Sacrifice
from shrinehold.battle.world import BattleWorld
from shrinehold.core.game import Action, Refused
from shrinehold.core.hexes import Hex
from shrinehold.rules.statuses import Status


class Shown(NamedTuple):
    """A status as a player sees it on a unit."""

    status: Status[Any, Any]
    stacks: int
    turns: int | None  # None is for good.


class BattleView:
    """A snapshot: it does not change when the battle goes on."""

    def __init__(self, world: BattleWorld) -> None:
        self._world = preview.imagined(world)
        self.terms: Terms = world.terms
        self.state: State = self._world.state
        self.field, self.kits = world.field, world.kits

    @property
    def active(self) -> Unit | None:
        return self._world.active if self.state.phase == "turn" else None

    @property
    def moves_left(self) -> int:
        return movement.moves_left(self._world) if self.active else 0

    def imagine(self) -> BattleWorld:
        """A battle of the caller's own, to try things out on with the real rules."""
        return self._world.copy()

    def options(self) -> list[Action]:
        return options.options(self._world)

    def standing(self) -> list[Unit]:
        return self._world.everyone()

    def at(self, hex: Hex) -> Unit | None:
        return None if hex == NOWHERE else self._world.at(hex)

    def kit(self, unit: Unit) -> Kit:
        """As it is now: in its present form, with the range and skills that its statuses give."""
        return self._world.kit(unit)

    def stat(self, unit: Unit, stat: str) -> int:
        return self._world.stat(unit, stat)

    def as_wielded(self, unit: Unit, ability: Ability) -> Usable:
        """With the range, damage and healing that it has in that unit's hands, before ground, guard and ward."""
        damage, healing = sum(amount for _, amount in ability.terms), ability.healing
        if not ability.item:
            damage += self._world.changed(unit, "might", 0, by=ability.causes)
            healing = self._world.changed(unit, "healing", healing, by=ability.causes)
        effects = [_adjusted(each, damage, healing) for each in ability.source.effects]
        return replace(ability.source, range=ability.range, effects=tuple(effects))

    def hazards(self) -> list[Hex]:
        """Where the ground ends a walk, or a boss's announced move will land."""
        return [*hexes_in(self.field.step_costs.halts), *(hex for each in self.intents() for hex in each.hexes)]

    def statuses(self, unit: Unit) -> list[Shown]:
        """What it has been given, then its keywords and what auras and its ground lend it."""
        stacks, known = self._world.shown(unit), self.terms.book.statuses
        given = [each for each in unit.statuses if each.status in stacks]
        lent = [id for id in stacks if all(each.status != id for each in given)]
        return [
            *(Shown(known[each.status], each.stacks, self.state.duration(unit, each)) for each in given),
            *(Shown(known[id], stacks[id], None) for id in lent),
        ]

    def wait(self, unit: Unit) -> int:
        return self._world.wait(unit)

    def allowance(self, unit: Unit) -> int:
        return movement.allowance(self._world, unit)

    def awaited(self) -> list[tuple[Unit, Hex, int]]:
        """Each reinforcement that has not come yet, with where and when it is due."""
        return staging.awaited(self._world)

    def intents(self) -> list[intents.Announced]:
        """The moves that bosses have announced."""
        return intents.announced(self._world)

    def side_goal(self) -> side_goals.Progress | None:
        goal = self.terms.side_goal
        return side_goals.progress(goal, self.state) if goal else None

    def coming(self, count: int = COMING) -> list[Turn]:
        return preview.coming(self._world, count)

    def preview(self, actions: Iterable[Action], count: int = COMING) -> Preview:
        return preview.preview(self._world, actions, count)

    def routes(self) -> dict[Hex, Route]:
        return movement.routes(self._world) if self.active else {}

    def unavailable(self, ability: Ability) -> str | None:
        return abilities.unavailable(self._world, self._world.active, ability)

    def in_range(self, ability: Ability, origin: Hex) -> list[Hex]:
        return list(hexes_in(abilities.reach(self._world, ability, origin)))

    def area(self, ability: Ability, origin: Hex, aim: Hex) -> list[Hex]:
        return list(hexes_in(ability.source.area(origin, aim) & self.field.inside))

    def hidden_from(self, origin: Hex, radius: int) -> list[Hex]:
        """The hexes that near to which there is no line of sight."""
        return list(hexes_in(self.field.hidden(origin, radius) & self.field.inside))

    def threatened_by(self, unit: Unit) -> list[Hex]:
        ghost = self.active if self.active and self.active.side != unit.side else None
        return list(hexes_in(threats.threatened_by(self._world, unit, ghost) & self.field.open))

    def taming_chance(self, unit: Unit) -> int | None:
        """In percent, if it is wild and weak enough."""
        world = self._world
        return taming.chance(world, unit) if taming.is_wild(world, unit) and taming.is_weak(world, unit) else None

    def taming_threshold(self, unit: Unit) -> int:
        return taming.threshold(self._world, unit)

    @property
    def taming_share(self) -> str:
        return taming.share(self._world)

    def free_quarters(self, side: int) -> int:
        return taming.free_quarters(self._world, side)

    def is_wild(self, unit: Unit) -> bool:
        return taming.is_wild(self._world, unit)

    def approaches(self) -> dict[Use | Tame, list[Hex]]:
        """For each interaction that the active unit could make this turn, the hexes from which it could."""
        found: dict[Use | Tame, list[Hex]] = {}
        if not (self.active and (self.state.interactions or self.kit(self.active).free)):
            return found
        for stand in (self.active.hex, *self.routes()):
            twin = self._world.copy()
            if stand != self.active.hex:
                orders.carry_out(twin, Move(stand))
            if twin.state.active == self.active.id:
                actions: list[Action] = []
                options.add_interactions(actions, twin, twin.active, movement.stance_of(twin, twin.active))
                for action in actions:
                    assert isinstance(action, Use | Tame)
                    found.setdefault(action, []).append(stand)
        return found

    def refusal(self, action: Action) -> str | None:
        try:
            orders.carry_out(self._world.copy(), action)
        except Refused as refused:
            return str(refused)
        return None


def _adjusted(effect: BattleEffect, damage: int, healing: int) -> BattleEffect:
    """An amount that is worked out as the effect lands stays as it is written."""
    if isinstance(effect, Heal) and isinstance(effect.amount, int):
        return replace(effect, amount=max(1, effect.amount + healing))
    if isinstance(effect, Damage | Sacrifice) and isinstance(effect.amount, int) and not getattr(effect, "pure", False):
        return replace(effect, amount=max(1, effect.amount + damage))
    return effect
