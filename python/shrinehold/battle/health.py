"""Losing and regaining health, and the conditions that last."""

from msgspec.structs import replace

from shrinehold.battle.definitions.effects import Condition
from shrinehold.battle.events import Fell, Healed, Hurt, StatusLaid
from shrinehold.battle.fight import Fight
from shrinehold.battle.kit import Term
from shrinehold.battle.masks import NOWHERE
from shrinehold.battle.state import Fall, Status, Unit
from shrinehold.battle.timeline import halved


def hurt(fight: Fight, unit: Unit, *terms: Term, by: Unit | None = None) -> int:
    """Gives the health that it lost."""
    if not unit.health:
        return 0
    amount = max(1, sum([term[1] for term in terms]))
    lost = min(amount, unit.health)
    unit.health -= lost
    fight.events.append(Hurt(unit.id, amount, unit.health, terms))
    if by and by.side != unit.side:
        by.dealt += lost
    if not unit.health:
        unit.hex, unit.statuses, unit.fall = NOWHERE, (), Fall(fight.state.clock.now, by.id if by else None)
        fight.events.append(Fell(unit.id))
    return lost


def heal(fight: Fight, unit: Unit, amount: int) -> None:
    amount = min(amount, fight.kits[unit.id].health - unit.health)
    if unit.health and amount > 0:
        unit.health += amount
        fight.events.append(Healed(unit.id, amount, unit.health))


def lay(fight: Fight, unit: Unit, condition: Condition, amount: int, turns: int) -> None:
    """Laid again, a condition keeps the greater amount and the longer time. Only what a dagger owes adds up."""
    if not unit.health:
        return
    state = fight.state
    if condition == "haste" and not unit.has("haste"):
        unit.due = state.clock.now + halved(unit.due - state.clock.now)
    new = Status(condition, amount, turns, fresh=unit.id == state.active)
    kept = []
    for old in unit.statuses:
        if old.condition == condition != "mending" and old.harmful == new.harmful:
            longer = max(old, new, key=lambda each: each.turns + each.fresh)
            new = replace(longer, amount=max(old.amount, amount, key=abs))
        else:
            kept.append(old)
    unit.statuses = (*kept, new)
    fight.events.append(StatusLaid(unit.id, new))


def run_statuses(fight: Fight, unit: Unit) -> bool:
    """At the end of a unit's turn: healing, then poison, and then each is a turn older. Says if it was hurt."""
    healing, poison, kept = 0, 0, []
    for each in unit.statuses:
        if each.fresh or each.turns > 1:
            kept.append(Status(each.condition, each.amount, each.turns - 1 + each.fresh))
        if each.condition in ("mending", "regrowth") and not each.fresh:
            healing += each.amount
        elif each.condition == "poison" and not each.fresh:
            poison += each.amount
    unit.statuses = tuple(kept)
    if healing:
        heal(fight, unit, healing)
    return bool(poison and hurt(fight, unit, ("poison", poison)))
