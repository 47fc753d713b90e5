"""Where an entity may be summoned, its arrival, and its becoming another."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from shrinehold.content.definition import plain
from shrinehold.core.grid import Cell
from shrinehold.core.language import tr
from shrinehold.duel.board import tiles
from shrinehold.duel.board.cellsets import Cells
from shrinehold.duel.board.compass import around, steps, towards
from shrinehold.duel.definitions.names import a_tile, own_voice
from shrinehold.duel.definitions.terms import Facing
from shrinehold.duel.events import Arrived, Changed
from shrinehold.duel.state import Entity
from shrinehold.duel.world import DuelWorld

if TYPE_CHECKING:
    from shrinehold.duel.definitions.fighters import Fighter

FORWARD: tuple[Facing, Facing] = ("east", "west")


def welcome(world: DuelWorld, card: str, summoner: Entity, cell: Cell) -> bool:
    """Directly beside the summoner no tile turns anyone away, but a native still needs its own."""
    book, tile = world.book, world.tile(cell)
    if tile in book.homes_of(card):
        return True
    return card not in book.natives and (tile not in book.homes or steps(summoner.cell, cell) <= 1)


def welcoming(world: DuelWorld, card: str, summoner: Entity) -> Cells:
    """The cells on which it is `welcome`."""
    book = world.book
    own = world.tiled[book.homes_of(card)]
    if card in book.natives:
        return own
    return own | ~world.tiled[book.homes] | world.near[summoner.cell][1]


def unwelcome(world: DuelWorld, card: str, summoner: Entity, cell: Cell) -> str | None:
    """Why it is not `welcome`."""
    if welcome(world, card, summoner, cell):
        return None
    book, voice = world.book, own_voice(world.book.content)
    if card in book.natives:
        return tr("{card} needs {tile}.", card=tr(book.fighters[card].name), tile=home(world, card))
    tile = book.tiles[world.tile(cell)]
    kin, ground = plain(voice.term("tags", tile.home_of or "")), plain(a_tile(tile.counts_as or tile.id, voice))
    return tr("Only {kin} kin can be summoned on {tile}, unless it is beside your hero.", kin=kin, tile=ground)


def home(world: DuelWorld, card: str) -> str:
    """The tile that a native needs, in words."""
    first = min(world.book.homes_of(card), key=lambda id: (bool(world.book.tiles[id].counts_as), id), default="")
    return plain(a_tile(first, own_voice(world.book.content))) if first else tr("a tile of its kin")


def embody(fighter: "Fighter", id: int, cell: Cell) -> Entity:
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
        automate=fighter.acts is not None,
        weapon=fighter.weapon,
        uses=fighter.weapon.durability if fighter.weapon else None,
    )


def recruit(world: DuelWorld, card: str, seat: int, cell: Cell) -> Entity:
    """With the next id of that seat. It is not yet on the board."""
    side = world.state.sides[seat]
    side.summoned += 1
    return embody(world.book.fighters[card], 2 * side.summoned + seat, cell)


def summon(world: DuelWorld, card: str, summoner: Entity, seat: int, cell: Cell) -> Entity:
    entity = recruit(world, card, seat, cell)
    if entity.automate and cell != summoner.cell:
        entity.facing = towards(summoner.cell, cell)  # It takes no orders, so where it is put is how it is aimed.
    world.notice(entity)
    most = world.book.rules.arrival_energy
    if entity.energy > most and not entity.automate and world.may(entity, "arrive_tired"):
        entity.energy = most
    return arrive(world, entity)


def arrive(world: DuelWorld, entity: Entity) -> Entity:
    world.put(entity)
    world.tell_of(Arrived, entity)
    tiles.enter(world, entity)
    world.announce("arrival", entity, None, 0, world.book.causes.get(entity.card, ()))
    return entity


def summon_near(
    world: DuelWorld, card: str, summoner: Entity, seat: int, cells: Sequence[Cell], copies: int
) -> list[Entity]:
    """On those cells that are free, and then on the nearest to the first of them."""
    if card not in world.book.fighters or not cells:
        return []
    nearby = around(world.state.size, cells[0], world.book.rules.summoning_reach)
    places = [
        cell for cell in dict.fromkeys([*cells, *nearby]) if world.free(cell) and welcome(world, card, summoner, cell)
    ]
    return [summon(world, card, summoner, seat, cell) for cell in places[: max(0, copies)] if world.free(cell)]


def transform(world: DuelWorld, entity: Entity, card: str) -> bool:
    if card not in world.book.fighters:
        return False
    fresh = embody(world.book.fighters[card], entity.id, entity.cell)
    fresh.energy = min(fresh.energy, entity.energy)
    index = world.take_off(entity)
    for name in Entity.__struct_fields__:
        if name not in ("seat", "facing", "has_turned", "has_activated"):
            setattr(entity, name, getattr(fresh, name))
    world.put(entity, index)
    world.tell_of(Changed, entity, "transformed")
    return True


def convert(world: DuelWorld, entity: Entity) -> None:
    index = world.take_off(entity)
    entity.seat ^= 1
    world.put(entity, index)
    world.tell_of(Changed, entity, "converted")
