"""A running siege takes up content that an author has just changed."""

from shrinehold.content.library import Content
from shrinehold.siege import levels
from shrinehold.siege.armour import Armour
from shrinehold.siege.definitions.buildings import Building, Trap
from shrinehold.siege.field import Field
from shrinehold.siege.staffing import staff


def adopt(field: Field, content: Content) -> None:
    """Everything takes its new numbers by id, but for the armour and speed of enemies that are already on the road."""
    old = field.content
    field.read(content)
    for placed, card in field.placed(Building):
        before = old[card.id]
        if isinstance(before, Building) and (before.armour, before.body) != (card.armour, card.body):
            placed.armour = Armour.new(card.armour, card.body)
    for placed, trap in field.placed(Trap):
        placed.left = min(placed.left, levels.uses(trap, placed.level))
    field.state.lives = min(field.state.lives, field.difficulty.lives)
    staff(field)
