"""A boss's announced moves. One is aimed as its turn ends, and lands on the same hexes as its next begins."""

from typing import NamedTuple

from shrinehold.battle.bands.kit import Ability
from shrinehold.battle.combat import blows
from shrinehold.battle.definitions.skills import Usable
from shrinehold.battle.events import MoveAnnounced, Used
from shrinehold.battle.fields.masks import APART, BIT, Mask, disc, hexes_in
from shrinehold.battle.state import Intent, Unit
from shrinehold.battle.world import BattleWorld
from shrinehold.core.hexes import Hex

LOOMING = 2  # A move around the boss is announced when a foe is this near to its hexes.


class Announced(NamedTuple):
    unit: Unit
    skill: Usable
    hexes: tuple[Hex, ...]


def announce(world: BattleWorld, boss: Unit) -> None:
    """The move whose turn it is, or else the next that has somebody to aim at."""
    kit, state = world.kits[boss.id], world.state
    assert kit.boss
    moves = kit.boss.phases[min(boss.phase, len(kit.boss.phases) - 1)].moves
    for turn in range(boss.turns, boss.turns + len(moves)):
        ability = kit.wielding(world.book.content, id := moves[turn % len(moves)])
        if ability and (aim := _aim(world, boss, ability)) is not None:
            state.intents += (Intent(boss.id, id, aim),)
            world.events.append(MoveAnnounced(boss.id, id, tuple(hexes_in(_area(world, boss, ability, aim)))))
            return


def land(world: BattleWorld, boss: Unit, *, able: bool) -> None:
    """As its turn begins. A turn that it skips loses the move."""
    due = [each for each in pending(world) if each[0] is boss]
    world.state.intents = tuple([each for each in world.state.intents if each.unit != boss.id])
    for _, ability, aim, area in due if able else ():
        world.events.append(Used(boss.id, ability.id, aim))
        touched = [each for each in world.everyone() if area & BIT[each.hex] and touches(boss, ability, each)]
        blows.land(world, boss, ability, aim, sorted(touched, key=lambda each: APART[aim][each.hex]))


def pending(world: BattleWorld) -> list[tuple[Unit, Ability, Hex, Mask]]:
    """Each announced move, with its boss, its aim and its hexes."""
    found = []
    for intent in world.state.intents:
        boss = world.state.units[intent.unit]
        if ability := world.kits[boss.id].wielding(world.book.content, intent.skill):
            aim = boss.hex if ability.target == "self" else intent.aim
            found.append((boss, ability, aim, _area(world, boss, ability, aim)))
    return found


def announced(world: BattleWorld) -> list[Announced]:
    return [Announced(boss, ability.source, tuple(hexes_in(area))) for boss, ability, _, area in pending(world)]


def touches(boss: Unit, ability: Ability, unit: Unit) -> bool:
    whom = ability.source.touches
    if unit is boss:
        return whom != "foes" and not ability.hostile
    return whom == "all" or (unit.side == boss.side) == (whom == "friends")


def _area(world: BattleWorld, boss: Unit, ability: Ability, aim: Hex) -> Mask:
    return ability.source.area(boss.hex, aim) & world.field.inside


def _aim(world: BattleWorld, boss: Unit, ability: Ability) -> Hex | None:
    """At the foe around whom it touches the most foes and the fewest friends, and of several the nearest."""
    others = [each for each in world.fighters() if each is not boss]
    foes = [each.hex for each in others if each.side != boss.side]
    if ability.target == "self":
        near = disc(boss.hex, ability.radius + LOOMING)
        return boss.hex if not ability.hostile or any(near & BIT[hex] for hex in foes) else None

    def yield_of(aim: Hex) -> tuple[int, int]:
        area = _area(world, boss, ability, aim)
        touched = [each for each in others if area & BIT[each.hex] and touches(boss, ability, each)]
        return sum([-1 if each.side == boss.side else 2 for each in touched]), -APART[boss.hex][aim]

    return max((hex for hex in foes if APART[boss.hex][hex] <= ability.range), key=yield_of, default=None)
