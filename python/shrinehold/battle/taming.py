"""Winning a wild monster over. It changes sides at once, and keeps its place in the timeline."""

from shrinehold.battle.definitions.units import Monster
from shrinehold.battle.events import TamingTried
from shrinehold.battle.field import APART
from shrinehold.battle.fight import Fight
from shrinehold.battle.state import Unit
from shrinehold.core.dice import Dice
from shrinehold.core.language import tr


def is_wild(fight: Fight, unit: Unit) -> bool:
    """Whether it could ever be tamed."""
    kind = fight.kits[unit.id].kind
    willing = isinstance(kind, Monster) and kind.tame > 0
    return willing and fight.terms.bands[unit.side].wild and not unit.tamed and unit.id != fight.terms.leader


def is_weak(fight: Fight, unit: Unit) -> bool:
    return unit.health * 3 < fight.kits[unit.id].health


def free_quarters(fight: Fight, side: int) -> int:
    return fight.terms.bands[side].quarters - sum(unit.side == side for unit in fight.state.units)


def chance(fight: Fight, monster: Unit) -> int:
    """In percent: its kind's at a third of its health, and halfway from there to certain at none."""
    kit = fight.kits[monster.id]
    least = kit.kind.tame if isinstance(kit.kind, Monster) else 0
    return least + (100 - least) * max(0, kit.health - 3 * monster.health) // (2 * kit.health)


def can(fight: Fight, tamer: Unit, monster: Unit) -> bool:
    return is_weak(fight, monster) and not refusal(fight, tamer, monster)


def refusal(fight: Fight, tamer: Unit, monster: Unit | None) -> str | None:
    if not monster or monster.side == tamer.side or not is_wild(fight, monster):
        return tr("Only a wild monster can be tamed, and not every one.")
    if not is_weak(fight, monster):
        return tr("{unit} must be below a third of its health.", unit=fight.name_of(monster))
    if free_quarters(fight, tamer.side) <= 0:
        return tr("There are no free quarters.")
    return (
        None if APART[tamer.hex][monster.hex] == 1 else tr("{unit} must stand next to it.", unit=fight.name_of(tamer))
    )


def attempt(fight: Fight, monster: Unit) -> None:
    state, odds = fight.state, chance(fight, monster)
    state.interactions -= 1
    state.steps_back = ()
    dice = Dice(state.taming_dice)
    monster.tamed = dice.below(100) < odds
    state.taming_dice = dice.state
    if monster.tamed:
        monster.side = fight.active.side
    fight.events.append(TamingTried(state.active, monster.id, odds, monster.tamed))
