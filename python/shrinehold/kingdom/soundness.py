"""Whether a world and a state that come from a file make sense, so that the rules need not ask at every step."""

from collections.abc import Iterator

from shrinehold.battle.definitions.units import Equipment, Kind
from shrinehold.content.definition import Definition
from shrinehold.content.library import Content
from shrinehold.content.resources import RESOURCES
from shrinehold.core.bands import MOST_FIGHTERS, MOST_RECRUITS, Recruit
from shrinehold.core.hexes import Hex
from shrinehold.duel.definitions.cards import DuelCard
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.definitions.incidents import Incident
from shrinehold.kingdom.definitions.landmarks import Landmark
from shrinehold.kingdom.definitions.lands import Land
from shrinehold.kingdom.definitions.preparations import Preparation
from shrinehold.kingdom.definitions.raids import RaidKind
from shrinehold.kingdom.definitions.resources import MOST_STORED, KingdomResource
from shrinehold.kingdom.definitions.rivals import Rival
from shrinehold.kingdom.definitions.unlocks import Unlock
from shrinehold.kingdom.map.geography import GLOBE_SIZES, Geography
from shrinehold.kingdom.state import PLAYER, SEA, WILD, Project, State

MOST_HEXES = 4 * GLOBE_SIZES[-1]
MOST_ROUNDS = 100_000
MOST_LEVELS = 100


def check(content: Content, world: Geography, state: State) -> None:
    """Raises KeyError with an id that the content lacks, or ValueError."""
    for fault in _faults(world, state):
        raise ValueError(fault)
    for id, kind in _named(world, state):
        if id not in content.of(kind):
            raise KeyError(id)


def _faults(world: Geography, state: State) -> Iterator[str]:
    size = len(world.tiles)
    if not (
        0 < world.width <= size == world.width * world.height == len(state.owners) == len(state.buildings) <= MOST_HEXES
    ):
        yield "the world's size does not add up"
    land, realms = world.land, range(len(state.realms))
    posts = [unit.post for realm in state.realms for unit in realm.units if unit.post is not None]
    tiles = [
        *world.capitals,
        *(hex for region in world.regions for hex in (region.seat, *region.tiles)),
        *(hex for lane in world.lanes for hex in (lane or (-1,))[:: max(1, len(lane) - 1)]),
        *(each.hex for each in state.history),
        *(each.hex for each in (*state.deeds, state.encounter) if each),
        *(raid.target for raid in state.raids),
        *(hex for earlier in state.undoable for hex, _ in earlier.buildings),
        *posts,
        *(hex for hex, _ in _preparations(state)),
        *state.lands,
        *state.looted,
        *(hex for raid in state.raids for hex in raid.route),
        *(each.hex for each in _projects(state)),
        *(hex for each in state.musters for hex in (each.origin, each.target)),
    ]
    hexes = [*(hex for lane in (*world.lanes, *world.rivers) for hex in lane), *(raid.origin for raid in state.raids)]
    if not (all(hex in land for hex in tiles) and all(0 <= hex < size for hex in hexes)):
        yield "it names a tile that the world does not have"
    if len(state.explored) not in (0, size) or not 0 < state.hero_level <= MOST_LEVELS:
        yield "what has been explored, or the hero's level, is out of bounds"
    if not all(PLAYER < each.realm < len(realms) for each in state.musters):
        yield "it names a realm that there is not"
    if not all(0 <= tile.region < max(1, len(world.regions)) and tile.remoteness >= 0 for tile in land.values()):
        yield "a tile is in no region"
    if len(world.capitals) != len(realms) or len(realms) < 2 or len(world.from_capitals[PLAYER]) != len(land):
        yield "the realms do not fit the world"
    sides = [*(state.owners[hex] for hex in land), *(each.owner for each in state.history)]
    sides += [*(raid.realm for raid in state.raids), *(each.foe for each in (*state.deeds, state.encounter) if each)]
    if not all(each == WILD or each in realms for each in sides) or state.owners.count(SEA) != size - len(land):
        yield "it names a realm that there is not"
    for number, realm in enumerate(state.realms):
        stocked = realm.stores.keys() >= set(RESOURCES) and all(
            0 <= each <= MOST_STORED for each in realm.stores.values()
        )
        if not (
            stocked and 0 <= realm.happiness <= 100 and abs(realm.regard) <= 100 and len(realm.units) <= MOST_RECRUITS
        ):
            yield "a realm's stores, happiness or army are out of bounds"
        if realm.alive != (state.owners[world.capitals[number]] == number) or (realm.rival is None) != (
            number == PLAYER
        ):
            yield "a realm does not agree with its capital"
    armies = [state.realms[PLAYER].units, *(earlier.units for earlier in state.undoable)] if realms else []
    for army in armies:
        ids = [unit.id for units in (army, *(rival.units for rival in state.realms[1:])) for unit in units]
        if len(set(ids)) != len(ids) or not all(0 <= id < state.enlisted for id in ids):
            yield "two units share an id, or would"
    if not (
        0 < state.round <= MOST_ROUNDS and all(0 < len(raid.band.recruits) <= MOST_FIGHTERS for raid in state.raids)
    ):
        yield "the round or a raid is out of bounds"
    waits = {
        "event": state.event,
        "encounter": state.encounter,
        "over": state.ending,
        "orders": state.realms[PLAYER].alive,
    }
    if not waits.get(state.phase, any(raid.due <= state.round for raid in state.raids)):
        yield "it waits for something that is not there"
    if (encounter := state.encounter) and not (
        set(encounter.units) <= {unit.id for unit in state.realms[PLAYER].units}
        and (encounter.raid is None or encounter.raid in state.raids)
    ):
        yield "the encounter does not fit the kingdom"


def _named(world: Geography, state: State) -> Iterator[tuple[str, type[Definition]]]:
    recruits: list[Recruit] = [offer.recruit for offer in state.mercenaries]
    yield from ((tile.land, Land) for tile in world.land.values())
    yield from ((tile.landmark, Landmark) for tile in world.land.values() if tile.landmark)
    yield from ((each.building, Building) for each in _projects(state))
    yield from ((id, Preparation) for _, id in _preparations(state))
    yield from ((id, Equipment) for id in state.stash)
    yield from ((id, DuelCard) for id in state.hero_cards)
    yield from ((id, Land) for id in state.lands.values())
    yield from ((id, Building) for buildings in state.buildings for id in buildings)
    yield from [(state.event, Incident)] if state.event else []
    yield from ((each.event, Incident) for each in state.coming)
    for earlier in state.undoable:
        yield from ((id, Unlock) for id in earlier.unlocks)
    for raid in state.raids:
        yield raid.kind, RaidKind
        recruits += raid.band.recruits
    for realm in state.realms:
        yield realm.hero, Hero
        yield from ((id, KingdomResource) for id in realm.stores)
        yield from ((id, Unlock) for id in realm.unlocks)
        yield from [(realm.rival, Rival)] if realm.rival is not None else []
        recruits += (unit.recruit for unit in realm.units)
    for recruit in recruits:
        yield recruit.kind, Kind
        yield from ((id, Definition) for id in (*recruit.skills, *recruit.equipment, *recruit.items))


def _preparations(state: State) -> list[tuple[Hex, str]]:
    return [*state.preparations, *(each for earlier in state.undoable for each in earlier.preparations)]


def _projects(state: State) -> list[Project]:
    return [*state.projects, *(each for earlier in state.undoable for each in earlier.projects)]
