"""Where an entity may be summoned, and its arrival."""

from shrinehold.content.duel.cards import Automate, Creature
from shrinehold.content.duel.fighters import Fighter
from shrinehold.content.duel.terms import Facing, Kin
from shrinehold.core.grid import Cell
from shrinehold.duel import tiles
from shrinehold.duel.arena import Arena
from shrinehold.duel.compass import steps, towards
from shrinehold.duel.events import Arrived
from shrinehold.duel.state import Entity, Ground

REACH = 2
FORWARD: tuple[Facing, Facing] = ("east", "west")
OWNERS: dict[Ground, Kin] = {"nature": "nature", "cursed": "cursed", "curse_source": "cursed"}


def unwelcome(arena: Arena, card: Creature, summoner: Entity, cell: Cell) -> str | None:
    """D15 and D16. Directly beside the summoner no tile turns anyone away, but a native still needs its own."""
    owner = OWNERS.get(arena.tile(cell))
    if card.native and owner != card.kin:
        return f"{card.name} needs a {card.kin} tile."
    if owner and owner != card.kin and steps(summoner.cell, cell) > 1:
        return f"Only {owner} kin can be summoned on a {owner} tile, unless it is beside your hero."
    return None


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
