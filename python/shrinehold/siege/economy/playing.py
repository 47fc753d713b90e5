"""Playing a card: from the morning's offer, from the hand, or from a bonus."""

from shrinehold.core.game import Refused
from shrinehold.core.grid import Cell, within
from shrinehold.core.language import tr
from shrinehold.siege.definitions.card import PlacedCard, SiegeCard
from shrinehold.siege.definitions.orders import Spell, Training
from shrinehold.siege.definitions.sites import Influence
from shrinehold.siege.economy.levels import price
from shrinehold.siege.economy.stores import check_price, pay
from shrinehold.siege.events import CardDrawn, CardPlayed
from shrinehold.siege.map.influence import claimed
from shrinehold.siege.map.placing import check_cell, place
from shrinehold.siege.state import Placed
from shrinehold.siege.world import SiegeWorld


def needs_cell(card: SiegeCard) -> bool:
    return not (isinstance(card, Spell) or (isinstance(card, Influence) and card.everywhere))


def is_free(world: SiegeWorld, card: SiegeCard) -> bool:
    """Whether it would be played without a pick and without its cost."""
    return card.id in world.state.lessons or (card.id in world.state.hand and not isinstance(card, Spell))


def check_card(world: SiegeWorld, card_id: str) -> SiegeCard:
    """Raises Refused unless the card could be played now, on some cell."""
    state, card = world.state, world.cards.get(card_id)
    if state.lessons:
        if card is None or card_id not in state.lessons:
            raise Refused(tr("Play or skip your training cards first."))
        return card
    check_morning(world)
    if card and is_free(world, card):
        return card
    if card is None or card_id not in state.offer:
        raise Refused(tr("That card is not on offer."))
    check_pick(world)
    check_price(world, price(world, card))
    if isinstance(card, Spell) and len(state.hand) >= world.rules.hand_limit:
        raise Refused(tr("Your hand is full: it holds {limit} cards.", limit=world.rules.hand_limit))
    return card


def check_morning(world: SiegeWorld) -> None:
    if world.state.choices:
        raise Refused(tr("Choose a bonus first."))
    if world.state.lessons:
        raise Refused(tr("Play or skip your training cards first."))
    if world.state.stage != "morning":
        raise Refused(tr("That can only be done in the morning."))


def check_pick(world: SiegeWorld) -> None:
    if not world.state.picks:
        raise Refused(tr("You have no picks left today."))


def check_target(world: SiegeWorld, card: SiegeCard, cell: Cell | None) -> None:
    if not needs_cell(card):
        if cell is not None:
            raise Refused(tr("That card is not played on a cell."))
    elif cell is None:
        raise Refused(tr("Choose a cell for it."))
    elif isinstance(card, PlacedCard):
        check_cell(world, card, cell)
    elif isinstance(card, Training):
        _check_pupil(world, card, cell)


def cells_for(world: SiegeWorld, card: SiegeCard) -> list[Cell]:
    """Where it could go, whether or not it can be paid for."""
    cells = []
    for cell in claimed(world.state.influence) if isinstance(card, PlacedCard) else world.chart.at:
        try:
            check_target(world, card, cell)
        except Refused:
            continue
        cells.append(cell)
    return cells


def pupils(world: SiegeWorld, card: Training, cell: Cell) -> list[Placed]:
    return [
        placed
        for placed, kind in world.placed(PlacedCard)
        if within(placed.cell, cell, card.radius)
        and card.suits(kind)
        and placed.level + placed.training < world.rules.max_level
    ]


def play(world: SiegeWorld, card: SiegeCard, cell: Cell | None) -> None:
    state = world.state
    if state.lessons:
        state.lessons.remove(card.id)
    elif is_free(world, card):
        state.hand.remove(card.id)
    else:
        state.offer.remove(card.id)
        state.picks -= 1
        pay(world, price(world, card))
    state.played[card.type] = state.played.get(card.type, 0) + 1
    world.events.append(CardPlayed(card.id, cell))

    if isinstance(card, PlacedCard):
        place(world, card, cell)
    elif isinstance(card, Training) and cell:
        for pupil in pupils(world, card, cell):
            pupil.training = min(pupil.training + card.levels, world.rules.max_level - pupil.level)
    else:
        state.hand.append(card.id)
        world.events.append(CardDrawn(card.id))
    world.announce("played", state.shrine, None, 0, (card.type, card.id, *card.tags))


def _check_pupil(world: SiegeWorld, card: Training, cell: Cell) -> None:
    placed = world.chart.at.get(cell)
    if placed is None or not card.suits(world.cards[placed.card]):
        raise Refused(tr("Choose a {pupil} to train.", pupil=card.pupil()))
    if not pupils(world, card, cell):
        name = tr(world.cards[placed.card].name)
        raise Refused(tr("{card} can go no higher than level {level}.", card=name, level=world.rules.max_level))
