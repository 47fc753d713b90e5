"""Who may attack what, and what changes hands: K2, K4, K6."""

from msgspec.structs import replace

from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom import economy
from shrinehold.kingdom.events import Ended, RaidCalledOff, RealmFell, Taken
from shrinehold.kingdom.kingdom import Kingdom
from shrinehold.kingdom.state import PLAYER, WILD, Change, Ending, Raid


def ruler(kingdom: Kingdom, hex: Hex) -> int | None:
    """The realm whose capital it is, while that stands."""
    owner = kingdom.state.owners[hex]
    return owner if owner >= 0 and kingdom.world.capitals[owner] == hex else None


def cannot_attack(kingdom: Kingdom, hex: Hex) -> str | None:
    state = kingdom.state
    if hex not in kingdom.world.land:
        return tr("There is no land there.")
    if state.owners[hex] == PLAYER:
        return tr("This tile is yours already.")
    if all(state.owners[each] != PLAYER for each in kingdom.world.links[hex]):
        return tr("You can attack only a neighbouring tile.")
    if ruler(kingdom, hex) and state.round < kingdom.rules.truce:
        return tr("A truce guards every capital until round {round}.", round=kingdom.rules.truce)
    if state.attacked:
        return tr("You have attacked already in this round.")
    if all(unit.post is not None for unit in kingdom.player.units):
        return tr("Your field army has no units.")
    return None


def prize(kingdom: Kingdom, realm: int, hex: Hex) -> list[Hex]:
    """The tile, and all that comes with it. The player loses only what a raid was announced for."""
    owners = kingdom.state.owners
    if (fallen := ruler(kingdom, hex)) is not None:
        rest = kingdom.holdings(fallen).tiles
    elif (region := kingdom.world.seats.get(hex)) and owners[hex] != PLAYER:
        rest = [each for each in region.tiles if owners[each] not in (realm, PLAYER) and ruler(kingdom, each) is None]
    else:
        rest = []
    return [hex, *(each for each in rest if each != hex)]


def conquer(kingdom: Kingdom, realm: int, hex: Hex) -> None:
    state, fallen, tiles = kingdom.state, ruler(kingdom, hex), prize(kingdom, realm, hex)
    kingdom.events.append(Taken(realm, tuple(tiles), tuple(state.owners[each] for each in tiles)))
    for each in tiles:
        kingdom.set_owner(each, realm)
        state.history.append(Change(state.round, each, realm))
    if realm != PLAYER:
        units = kingdom.player.units
        units[:] = [replace(unit, post=None) if unit.post in tiles else unit for unit in units]
    if fallen is not None:
        _fall(kingdom, fallen, realm)
    for raid in [each for each in state.raids if is_pointless(kingdom, each)]:
        state.raids.remove(raid)
        kingdom.events.append(RaidCalledOff(raid))
    if fallen == PLAYER:
        _end(kingdom, "fallen")
    elif kingdom.world.wraps and len(kingdom.holdings(PLAYER).tiles) == len(kingdom.world.land):
        _end(kingdom, "dominion")
    elif fallen and not any(each.alive for each in state.realms[1:]):
        _end(kingdom, "conquest")


def is_pointless(kingdom: Kingdom, raid: Raid) -> bool:
    state = kingdom.state
    gone = raid.realm != WILD and not state.realms[raid.realm].alive
    return gone or state.owners[raid.target] != PLAYER or state.owners[raid.origin] == PLAYER


def _fall(kingdom: Kingdom, number: int, by: int) -> None:
    realm = kingdom.state.realms[number]
    realm.alive = False
    if by == PLAYER:
        realm.units = []
        economy.pay(realm, realm.stores.copy())
    kingdom.events.append(RealmFell(number, by))


def _end(kingdom: Kingdom, ending: Ending) -> None:
    kingdom.state.ending, kingdom.state.phase = ending, "over"
    kingdom.events.append(Ended(ending))
