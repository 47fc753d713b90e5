"""Cards that come into the hand without being picked."""

from shrinehold.siege.events import CardDrawn
from shrinehold.siege.world import SiegeWorld


def draw(world: SiegeWorld, count: int, card_id: str | None = None) -> int:
    """Copies of that card, or else spells by the dice. Gives how many there was room for."""
    state, before = world.state, len(world.state.hand)
    spells = [(card.id, card.weight) for card in world.dealt("spell") if card.first_day <= world.depth]
    for _ in range(min(count, world.rules.hand_limit - before)):
        for card in [card_id] if card_id else state.dice.draw(spells):
            state.hand.append(card)
            world.events.append(CardDrawn(card))
    return len(state.hand) - before
