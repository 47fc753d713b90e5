"""Spells, and the abilities of temples."""

from collections.abc import Sequence

from shrinehold.core.game import Refused
from shrinehold.core.grid import Cell
from shrinehold.core.language import tr
from shrinehold.siege import levels
from shrinehold.siege.definitions.buildings import Temple
from shrinehold.siege.definitions.effects import Effect, Heal, Hit, OnEnemies
from shrinehold.siege.definitions.orders import Spell
from shrinehold.siege.events import Invoked
from shrinehold.siege.field import Field
from shrinehold.siege.land import GRID
from shrinehold.siege.levels import FINE
from shrinehold.siege.stage import Stage
from shrinehold.siege.state import Foe, Placed
from shrinehold.siege.stores import check_price, pay
from shrinehold.siege.track import centre

SINGLE_AIM = 1.5  # An effect without a radius finds the nearest enemy within this many cells.


def aimed(effects: Sequence[Effect]) -> bool:
    return any(effect.aimed for effect in effects)


def radius_of(effects: Sequence[Effect]) -> float:
    """How far from its cell it can reach an enemy; 0 if it is not aimed."""
    radii = [effect.area for effect in effects if isinstance(effect, Hit)]
    radii += [effect.radius or 0 for effect in effects if isinstance(effect, OnEnemies) and effect.aimed]
    return (max(radii) or SINGLE_AIM) if radii else 0


def check_spell(field: Field, card_id: str) -> Spell:
    card = field.cards.get(card_id)
    if card_id not in field.state.hand or not isinstance(card, Spell):
        raise Refused(tr("You hold no such spell."))
    _check_worth_it(field, card.effects)
    return card


def check_temple(field: Field, temple_id: int) -> tuple[Placed, Temple]:
    temple = field.state.placed.get(temple_id)
    card = field.cards[temple.card] if temple else None
    if temple is None or not isinstance(card, Temple):
        raise Refused(tr("That is not a temple."))
    if temple.wrecked:
        raise Refused(tr("{card} is wrecked.", card=tr(card.name)))
    if not temple.staffed:
        raise Refused(tr("{card} has no workers.", card=tr(card.name)))
    if temple.ready_at > field.state.tick * FINE:
        raise Refused(tr("{card} is not ready yet.", card=tr(card.name)))
    check_price(field, levels.ability_price(field, card))
    _check_worth_it(field, card.ability.effects)
    return temple, card


def check_aim(field: Field, effects: Sequence[Effect], cell: Cell | None) -> None:
    if not aimed(effects):
        if cell is not None:
            raise Refused(tr("It is not aimed at a cell."))
    elif cell is None or cell not in GRID:
        raise Refused(tr("Choose a cell on the map for it."))
    elif all(effect.aimed for effect in effects) and not field.foes_within(centre(cell), radius_of(effects)):
        raise Refused(tr("No enemy is within its reach there."))


def cast(field: Field, card: Spell, cell: Cell | None) -> None:
    field.state.hand.remove(card.id)
    field.state.today.spells.shots += 1
    _invoke(field, card.id, None, card.effects, cell)


def use_ability(field: Field, temple: Placed, card: Temple, cell: Cell | None) -> None:
    pay(field, levels.ability_price(field, card))
    temple.ready_at = field.state.tick * FINE + levels.cooldown(card, temple.level)
    temple.tally.shots += 1
    _invoke(field, card.id, temple, card.ability.effects, cell)


def _check_worth_it(field: Field, effects: Sequence[Effect]) -> None:
    """A click must not throw a spell away."""
    if all(effect.on_enemies for effect in effects) and not field.state.foes:
        raise Refused(tr("There is no enemy on the road."))
    if all(isinstance(effect, Heal) for effect in effects) and field.state.lives == field.difficulty.lives:
        raise Refused(tr("The shrine has lost no lives."))


def _invoke(field: Field, card_id: str, temple: Placed | None, effects: Sequence[Effect], cell: Cell | None) -> None:
    field.events.append(Invoked(card_id, temple.id if temple else None, cell, radius_of(effects)))
    Stage(field, temple, centre(cell) if cell else None, _nearest(field, cell) if cell else []).perform(effects)


def _nearest(field: Field, cell: Cell) -> list[Foe]:
    x, y = centre(cell)

    def distance(foe: Foe) -> int:
        foe_x, foe_y = field.point_of(foe)
        return (foe_x - x) ** 2 + (foe_y - y) ** 2

    return sorted(field.foes_within((x, y), SINGLE_AIM), key=distance)[:1]
