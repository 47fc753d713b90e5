"""Playing a card: from the morning's offer, from the hand, or from a bonus."""

from shrinehold.core.game import Refused
from shrinehold.core.grid import Cell, within
from shrinehold.core.language import tr
from shrinehold.siege.definitions.buildings import MAX_LEVEL
from shrinehold.siege.definitions.card import PlacedCard, SiegeCard
from shrinehold.siege.definitions.orders import Spell, Training
from shrinehold.siege.definitions.sites import Influence
from shrinehold.siege.events import CardDrawn, CardPlayed
from shrinehold.siege.field import Field
from shrinehold.siege.influence import claimed
from shrinehold.siege.offers import HAND_LIMIT
from shrinehold.siege.placing import check_cell, place
from shrinehold.siege.state import Placed
from shrinehold.siege.stores import check_price, pay


def needs_cell(card: SiegeCard) -> bool:
    return not (isinstance(card, Spell) or (isinstance(card, Influence) and card.everywhere))


def is_free(field: Field, card: SiegeCard) -> bool:
    """Whether it would be played without a pick and without its cost."""
    return card.id in field.state.lessons or (card.id in field.state.hand and not isinstance(card, Spell))


def check_card(field: Field, card_id: str) -> SiegeCard:
    """Raises Refused unless the card could be played now, on some cell."""
    state, card = field.state, field.cards.get(card_id)
    if state.lessons:
        if card is None or card_id not in state.lessons:
            raise Refused(tr("Play or skip your training cards first."))
        return card
    check_morning(field)
    if card and is_free(field, card):
        return card
    if card is None or card_id not in state.offer:
        raise Refused(tr("That card is not on offer."))
    check_pick(field)
    check_price(field, card.cost)
    if isinstance(card, Spell) and len(state.hand) >= HAND_LIMIT:
        raise Refused(tr("Your hand is full: it holds {limit} cards.", limit=HAND_LIMIT))
    return card


def check_morning(field: Field) -> None:
    if field.state.choices:
        raise Refused(tr("Choose a bonus first."))
    if field.state.lessons:
        raise Refused(tr("Play or skip your training cards first."))
    if field.state.stage != "morning":
        raise Refused(tr("That can only be done in the morning."))


def check_pick(field: Field) -> None:
    if not field.state.picks:
        raise Refused(tr("You have no picks left today."))


def check_target(field: Field, card: SiegeCard, cell: Cell | None) -> None:
    if not needs_cell(card):
        if cell is not None:
            raise Refused(tr("That card is not played on a cell."))
    elif cell is None:
        raise Refused(tr("Choose a cell for it."))
    elif isinstance(card, PlacedCard):
        check_cell(field, card, cell)
    elif isinstance(card, Training):
        _check_pupil(field, card, cell)


def cells_for(field: Field, card: SiegeCard) -> list[Cell]:
    """Where it could go, whether or not it can be paid for."""
    cells = []
    for cell in claimed(field.state.influence) if isinstance(card, PlacedCard) else field.layout.at:
        try:
            check_target(field, card, cell)
        except Refused:
            continue
        cells.append(cell)
    return cells


def pupils(field: Field, card: Training, cell: Cell) -> list[Placed]:
    return [
        placed
        for placed, kind in field.placed(PlacedCard)
        if within(placed.cell, cell, card.radius) and card.suits(kind) and placed.level + placed.training < MAX_LEVEL
    ]


def play(field: Field, card: SiegeCard, cell: Cell | None) -> None:
    state = field.state
    if state.lessons:
        state.lessons.remove(card.id)
    elif is_free(field, card):
        state.hand.remove(card.id)
    else:
        state.offer.remove(card.id)
        state.picks -= 1
        pay(field, card.cost)
    state.played[card.type] = state.played.get(card.type, 0) + 1
    field.events.append(CardPlayed(card.id, cell))

    if isinstance(card, PlacedCard):
        place(field, card, cell)
    elif isinstance(card, Training) and cell:
        for pupil in pupils(field, card, cell):
            pupil.training = min(pupil.training + card.levels, MAX_LEVEL - pupil.level)
    else:
        state.hand.append(card.id)
        field.events.append(CardDrawn(card.id))


def _check_pupil(field: Field, card: Training, cell: Cell) -> None:
    placed = field.layout.at.get(cell)
    if placed is None or not card.suits(field.cards[placed.card]):
        raise Refused(tr("Choose a {pupil} to train.", pupil=card.pupil()))
    if not pupils(field, card, cell):
        name = tr(field.cards[placed.card].name)
        raise Refused(tr("{card} can go no higher than level {level}.", card=name, level=MAX_LEVEL))
