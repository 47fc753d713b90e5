"""Where an entity may be summoned, and its arrival."""

from typing import get_args

from shrinehold.core.grid import Cell
from shrinehold.core.language import later, tr
from shrinehold.duel import tiles
from shrinehold.duel.arena import Arena
from shrinehold.duel.cellsets import Cells, near
from shrinehold.duel.compass import steps, towards
from shrinehold.duel.definitions.cards import Automate, Creature
from shrinehold.duel.definitions.fighters import Fighter
from shrinehold.duel.definitions.terms import Facing, Kin
from shrinehold.duel.events import Arrived
from shrinehold.duel.state import Entity, Ground

FORWARD: tuple[Facing, Facing] = ("east", "west")
OWNERS: dict[Ground, Kin] = {"nature": "nature", "cursed": "cursed", "curse_source": "cursed"}
HOMES = {kin: frozenset(tile for tile in OWNERS if OWNERS[tile] == kin) for kin in (None, *get_args(Kin))}
FOREIGN = {kin: frozenset(OWNERS) - own for kin, own in HOMES.items()}
NEEDS = later("{card} needs a cursed tile."), later("{card} needs a nature tile.")
ONLY = (
    later("Only cursed kin can be summoned on a cursed tile, unless it is beside your hero."),
    later("Only nature kin can be summoned on a nature tile, unless it is beside your hero."),
)


def unwelcome(arena: Arena, card: Creature, summoner: Entity, cell: Cell) -> str | None:
    """D15 and D16. Directly beside the summoner no tile turns anyone away, but a native still needs its own."""
    owner = OWNERS.get(arena.tile(cell))
    if card.native and owner != card.kin:
        return tr(NEEDS[card.kin == "nature"], card=tr(card.name))
    if owner and owner != card.kin and steps(summoner.cell, cell) > 1:
        return tr(ONLY[owner == "nature"])
    return None


def welcoming(arena: Arena, card: Creature, summoner: Entity) -> Cells:
    """The cells on which it is not `unwelcome`."""
    if card.native:
        return arena.lie[HOMES[card.kin]]
    return ~arena.lie[FOREIGN[card.kin]] | near(arena.state.size, summoner.cell, 1)


def embody(fighter: Fighter, id: int, cell: Cell) -> Entity:
    return Entity(
        id=id,
        card=fighter.id,
        seat=id & 1,
        cell=cell,
        facing=FORWARD[id & 1],
        hearts=fighter.hearts,
        energy=fighter.energy,
        max_energy=fighter.energy,
        regain=fighter.regain,
        kin=fighter.kin,
        flying=fighter.flight,
        warded=fighter.warded,
        automate=isinstance(fighter, Automate),
        weapon=fighter.weapon,
        uses=fighter.weapon.durability if fighter.weapon else None,
    )


def summon(arena: Arena, card: str, summoner: Entity, cell: Cell) -> None:
    side = arena.state.sides[summoner.seat]
    side.summoned += 1
    entity = embody(arena.book.fighters[card], 2 * side.summoned + summoner.seat, cell)
    if entity.automate and cell != summoner.cell:
        entity.facing = towards(summoner.cell, cell)  # It takes no orders, so where it is put is how it is aimed.
    arena.state.entities.append(entity)
    arena.standing[cell] = entity
    arena.tell_of(Arrived, entity)
    tiles.enter(arena, entity)
    arena.set_off("arrival", entity)
