"""A running siege takes up content that an author has just changed."""

from msgspec.structs import replace

from shrinehold.content.definition import Definition
from shrinehold.content.library import Content
from shrinehold.siege import levels
from shrinehold.siege.armour import Armour
from shrinehold.siege.definitions.buildings import Building, Trap
from shrinehold.siege.field import Field
from shrinehold.siege.staffing import staff


def adopt(field: Field, content: Content) -> None:
    """Everything takes its new numbers by id, but for the armour and speed of enemies that are already on the road.

    A definition that is gone, or has become another type of thing, stays as it was for whatever is in play.
    """
    old = field.content
    kept = [_retired(each) for each in old if each.id not in content or type(content[each.id]) is not type(each)]
    field.read(Content([*content, *kept]) if kept else content)
    for placed, card in field.placed(Building):
        before = old[card.id]
        if isinstance(before, Building) and (before.armour, before.body) != (card.armour, card.body):
            placed.armour = Armour.new(card.armour, card.body)
    for placed, trap in field.placed(Trap):
        placed.left = min(placed.left, levels.uses(trap, placed.level))
    field.state.lives = min(field.state.lives, field.difficulty.lives)
    staff(field)


def _retired(definition: Definition) -> Definition:
    """It is never dealt again."""
    return replace(definition, weight=0) if "weight" in definition.__struct_fields__ else definition
