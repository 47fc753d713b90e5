"""Spells, and the abilities of temples and of the commander."""

from collections.abc import Sequence

from shrinehold.core.game import Refused
from shrinehold.core.grid import Cell
from shrinehold.core.language import tr
from shrinehold.rules.amounts import select
from shrinehold.rules.context import Context
from shrinehold.rules.effects import perform
from shrinehold.rules.examples import LoadedDice
from shrinehold.siege.clock import ticks
from shrinehold.siege.combat.attacks import SLOWEST_RATE, hastened
from shrinehold.siege.definitions.buildings import Temple
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.definitions.commanders import Commander
from shrinehold.siege.definitions.effects import SiegeEffect
from shrinehold.siege.definitions.effects.base import is_on_enemies, reach_of
from shrinehold.siege.definitions.effects.helping import Heal
from shrinehold.siege.definitions.effects.summoning import Summon
from shrinehold.siege.definitions.orders import Spell
from shrinehold.siege.economy import levels
from shrinehold.siege.economy.levels import FINE
from shrinehold.siege.economy.stores import check_price, pay
from shrinehold.siege.events import Invoked
from shrinehold.siege.map.land import GRID
from shrinehold.siege.map.track import centre
from shrinehold.siege.state import Placed, Thing
from shrinehold.siege.world import SiegeWorld

SINGLE_AIM = 1.5  # An effect without a radius finds the nearest enemy within this many cells.


def aimed(effects: Sequence[SiegeEffect]) -> bool:
    return any(reach_of(effect) is not None for effect in effects)


def radius_of(effects: Sequence[SiegeEffect]) -> float:
    """How far from its cell it can reach an enemy; 0 if it is not aimed."""
    radii = [reach for effect in effects if (reach := reach_of(effect)) is not None]
    return (max(radii) or SINGLE_AIM) if radii else 0


def check_spell(world: SiegeWorld, card_id: str) -> Spell:
    card = world.cards.get(card_id)
    if card_id not in world.state.hand or not isinstance(card, Spell):
        raise Refused(tr("You hold no such spell."))
    _check_worth_it(world, card.effects)
    return card


def check_temple(world: SiegeWorld, temple_id: int) -> tuple[Placed, Temple]:
    temple = world.state.placed.get(temple_id)
    card = world.cards[temple.card] if temple else None
    if temple is None or not isinstance(card, Temple):
        raise Refused(tr("That is not a temple."))
    if temple.wrecked:
        raise Refused(tr("{card} is wrecked.", card=tr(card.name)))
    if not temple.staffed:
        raise Refused(tr("{card} has no workers.", card=tr(card.name)))
    if not world.may(temple, "use_abilities"):
        raise Refused(tr("{card} cannot use its ability now.", card=tr(card.name)))
    if temple.ready_at > world.state.tick * FINE:
        raise Refused(tr("{card} is not ready yet.", card=tr(card.name)))
    check_price(world, levels.ability_price(world, card))
    _check_worth_it(world, card.ability.effects)
    return temple, card


def check_command(world: SiegeWorld) -> Commander:
    commander, state = world.terms.commander, world.state
    if commander is None:
        raise Refused(tr("You have no commander."))
    if state.stage != "day":
        raise Refused(tr("That can only be done by day."))
    if state.command_at > state.tick:
        raise Refused(tr("{card} is not ready yet.", card=tr(commander.ability.name)))
    _check_worth_it(world, commander.doings())
    return commander


def command_cooldown(world: SiegeWorld, commander: Commander) -> int:
    """In ticks."""
    return ticks(commander.ability.cooldown) * 100 // max(SLOWEST_RATE, world.stat(world.state.shrine, "command"))


def command(world: SiegeWorld, commander: Commander, cell: Cell | None) -> None:
    state = world.state
    state.command_at = state.tick + max(1, command_cooldown(world, commander))
    state.today.spells.shots += 1
    _invoke(world, commander, state.shrine, cell)


def check_aim(world: SiegeWorld, effects: Sequence[SiegeEffect], cell: Cell | None, doer: Thing) -> None:
    if not aimed(effects):
        if cell is not None:
            raise Refused(tr("It is not aimed at a cell."))
    elif cell is None or cell not in GRID:
        raise Refused(tr("Choose a cell on the map for it."))
    elif all(reach_of(effect) is not None and not isinstance(effect, Summon) for effect in effects):
        if all(map(is_on_enemies, effects)) and not world.foes_within(centre(cell), radius_of(effects)):
            raise Refused(tr("No enemy is within its reach there."))
        if not any(map(is_on_enemies, effects)) and not _finds_anyone(world, effects, cell, doer):
            raise Refused(tr("Nothing that it works on is within its reach there."))


def cast(world: SiegeWorld, card: Spell, cell: Cell | None) -> None:
    world.state.hand.remove(card.id)
    world.state.today.spells.shots += 1
    _invoke(world, card, world.state.shrine, cell)


def use_ability(world: SiegeWorld, temple: Placed, card: Temple, cell: Cell | None) -> None:
    pay(world, levels.ability_price(world, card))
    temple.ready_at = world.state.tick * FINE + hastened(world, temple, levels.cooldown(card, temple.level))
    temple.tally.shots += 1
    _invoke(world, card, temple, cell)


def _check_worth_it(world: SiegeWorld, effects: Sequence[SiegeEffect]) -> None:
    """A click must not throw a spell away."""
    if all(map(is_on_enemies, effects)) and not world.state.foes:
        raise Refused(tr("There is no enemy on the road."))
    if (
        all(isinstance(effect, Heal) and effect.to == "shrine" for effect in effects)
        and world.state.lives == world.max_lives
    ):
        raise Refused(tr("The shrine has lost no lives."))
    if all(isinstance(effect, Summon) for effect in effects) and world.state.stage != "day":
        raise Refused(tr("That can only be done by day."))


def context_for(world: SiegeWorld, card: SiegeCard | Commander, doer: Thing, cell: Cell | None) -> Context[SiegeWorld]:
    """Its target is the enemy nearest the cell, of those that can be aimed at."""
    cause = (card.type, card.id, *card.tags)
    if cell is None:
        return Context(world, doer, (), None, cause)
    point = centre(cell)
    near = [foe for foe in world.foes_within(point, SINGLE_AIM) if world.may(foe, "be_aimed_at", doer, cause)]
    near.sort(key=lambda foe: world.distance(point, world.point_of(foe)))
    return Context(world, doer, near[:1], point, cause)


def _invoke(world: SiegeWorld, card: SiegeCard | Commander, doer: Thing, cell: Cell | None) -> None:
    world.events.append(Invoked(card.id, doer.id or None, cell, radius_of(card.doings())))
    perform(card.doings(), context := context_for(world, card, doer, cell))
    world.announce("cast", world.state.shrine, None, 0, context.cause)


def _finds_anyone(world: SiegeWorld, effects: Sequence[SiegeEffect], cell: Cell, doer: Thing) -> bool:
    """With the best of luck, so that asking rolls no dice."""
    roller, world.roller = world.roller, LoadedDice("good")
    try:
        context = Context(world, doer, world.foes_within(centre(cell), SINGLE_AIM), centre(cell))
        return any(select(getattr(each, "recipients", "self"), context, doer) for each in effects)
    finally:
        world.roller = roller
