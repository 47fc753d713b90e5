"""Winning a wild monster over. It changes sides at once, and keeps its place in the timeline."""

from shrinehold.battle.definitions.units import Monster
from shrinehold.battle.events import TamingTried
from shrinehold.battle.fields.masks import APART
from shrinehold.battle.state import Unit
from shrinehold.battle.world import BattleWorld
from shrinehold.core.language import later, tr

_SHARES = {2: later("half"), 3: later("a third"), 4: later("a quarter")}


def is_wild(world: BattleWorld, unit: Unit) -> bool:
    """Whether it could ever be tamed."""
    kind = world.kits[unit.id].kind
    willing = isinstance(kind, Monster) and kind.tame > 0
    if not willing or unit.tamed or unit.summoned_as or unit.id == world.terms.leader:
        return False
    at_home = unit.side == world.terms.side_of(unit.id)
    return at_home and world.terms.bands[unit.side].wild and not unit.form and world.may(unit, "change_sides")


def is_weak(world: BattleWorld, unit: Unit) -> bool:
    return unit.health <= threshold(world, unit)


def threshold(world: BattleWorld, unit: Unit) -> int:
    """The most health with which it can be tamed."""
    return (world.kit(unit).health - 1) // world.terms.rules.taming_divisor


def share(world: BattleWorld) -> str:
    """Of its health, below which a monster can be tamed."""
    return tr(_SHARES[world.terms.rules.taming_divisor])


def free_quarters(world: BattleWorld, side: int) -> int:
    terms = world.terms
    members = world.state.units[: len(terms.kits)]
    return terms.bands[side].quarters - sum((terms.side_of(each.id) == side) != each.tamed for each in members)


def chance(world: BattleWorld, monster: Unit) -> int:
    """In percent: its kind's at its threshold, and halfway from there to certain at none."""
    kit, divisor = world.kit(monster), world.terms.rules.taming_divisor
    least = kit.kind.tame if isinstance(kit.kind, Monster) else 0
    return least + (100 - least) * max(0, kit.health - divisor * monster.health) // (2 * kit.health)


def can(world: BattleWorld, tamer: Unit, monster: Unit) -> bool:
    return is_weak(world, monster) and not refusal(world, tamer, monster)


def refusal(world: BattleWorld, tamer: Unit, monster: Unit | None) -> str | None:
    if not monster or monster.side == tamer.side or not is_wild(world, monster):
        return tr("Only a wild monster can be tamed, and not every one.")
    if not is_weak(world, monster):
        return tr("{unit} must be below {share} of its health.", unit=world.name_of(monster), share=share(world))
    if free_quarters(world, tamer.side) <= 0:
        return tr("There are no free quarters.")
    return (
        None if APART[tamer.hex][monster.hex] == 1 else tr("{unit} must stand next to it.", unit=world.name_of(tamer))
    )


def attempt(world: BattleWorld, monster: Unit) -> None:
    state, odds = world.state, chance(world, monster)
    state.interactions -= 1
    state.steps_back = ()
    monster.tamed = world.chance(odds) if world.roller else world.throw(100) < odds
    if monster.tamed:
        monster.side = world.active.side
    world.events.append(TamingTried(state.active, monster.id, odds, monster.tamed))
