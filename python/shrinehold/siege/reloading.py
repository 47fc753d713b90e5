"""A running siege takes up content that an author has just changed."""

from shrinehold.content.library import Content
from shrinehold.siege.combat.armour import Armour
from shrinehold.siege.combat.auras import settle
from shrinehold.siege.definitions.buildings import Building, Trap
from shrinehold.siege.economy.staffing import staff
from shrinehold.siege.rulebook import rulebook
from shrinehold.siege.world import SiegeWorld


def adopt(world: SiegeWorld, content: Content) -> None:
    """Everything takes its new numbers by id, but for the armour and speed of enemies that are already on the road."""
    old = world.content
    world.read(rulebook(content, world.state.setup))
    for placed, card in world.placed(Building):
        before = old[card.id]
        if isinstance(before, Building) and (before.armour, before.body) != (card.armour, card.body):
            placed.armour = Armour.new(card.armour, card.body)
    for placed, trap in world.placed(Trap):
        placed.left = min(placed.left, trap.uses_at(placed.level))
    world.state.lives = min(world.state.lives, world.max_lives)
    staff(world)
    for foe in world.state.foes.values():
        world.set_pace(foe)
    world.auras_stale = True
    settle(world)
