"""Who may attack what, and what changes hands."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from msgspec.structs import replace

from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom.events import Looted, RaidCalledOff, RealmFell, Sacked, Taken
from shrinehold.kingdom.realm import army, hero, unlocking
from shrinehold.kingdom.state import PLAYER, WILD, Change, Muster, Raid
from shrinehold.kingdom.war import diplomacy, preparing, sacking
from shrinehold.rules.context import Context
from shrinehold.rules.effects import perform

if TYPE_CHECKING:  # The verbs call this module, and the world's definitions hold verbs.
    from shrinehold.kingdom.world import KingdomWorld

How = Literal["storm", "duel", "war"]


def cannot_attack(kingdom: KingdomWorld, hex: Hex) -> str | None:
    state = kingdom.state
    if hex not in kingdom.map.land:
        return tr("There is no land there.")
    if state.owners[hex] == PLAYER:
        return tr("This tile is yours already.")
    if all(state.owners[each] != PLAYER for each in kingdom.map.links[hex]):
        return tr("You can attack only a neighbouring tile.")
    if kingdom.ruler(hex) and state.round < kingdom.rules.truce:
        return tr("A truce guards every capital until round {round}.", round=kingdom.rules.truce)
    if kingdom.at_truce(state.owners[hex]):
        return tr("You have a truce with them.")
    if state.attacked:
        return tr("You have attacked already in this round.")
    if all(unit.post is not None for unit in kingdom.player.units):
        return tr("Your field army has no units.")
    if "attack" in kingdom.book.forbidden and not army.attackers(kingdom, PLAYER):
        return tr("None of your field army can march.")
    return barred(kingdom, PLAYER, hex)


def is_duel(kingdom: KingdomWorld, hex: Hex) -> bool:
    """Whether `Attack` is a challenge there: to a rival's hero, or to a landmark's champion."""
    landmark, state = kingdom.charter.landmarks.get(hex), kingdom.state
    champion = landmark and landmark.champion and state.owners[hex] == WILD and hex not in state.looted
    return bool(champion or kingdom.ruler(hex))


def barred(kingdom: KingdomWorld, realm: int, hex: Hex, deed: str = "attack") -> str | None:
    """Why a status or an aura, such as a truce, keeps that realm or the wild from that tile."""
    if not {deed, "be_attacked"} & kingdom.book.forbidden:
        return None
    attacker, tile = None if realm == WILD else kingdom.realm(realm), kingdom.tile(hex)
    if attacker and not kingdom.may(attacker, deed, tile):
        return kingdom.because(attacker, deed, tr("You cannot attack this now."))
    by = (*(["raid"] if deed == "raid" else []), *(["wild"] if realm == WILD else []))
    for each in (tile, *kingdom.group("realm", tile)):
        if not kingdom.may(each, "be_attacked", attacker, by):
            return kingdom.because(each, "be_attacked", tr("It cannot be attacked now."))
    return None


def prize(kingdom: KingdomWorld, realm: int, hex: Hex) -> list[Hex]:
    """The tile, and all that comes with it. The player loses only what a raid was announced for, and takes
    nothing from a rival under a truce."""
    owners = kingdom.state.owners
    if (fallen := kingdom.ruler(hex)) is not None:
        rest = kingdom.holdings(fallen).tiles
    elif (region := kingdom.map.seats.get(hex)) and owners[hex] != PLAYER:
        rest = [each for each in region.tiles if owners[each] not in (realm, PLAYER) and kingdom.ruler(each) is None]
        rest = [each for each in rest if realm != PLAYER or not kingdom.at_truce(owners[each])]
    else:
        rest = []
    tiles = [hex, *(each for each in rest if each != hex)]
    return tiles if realm == WILD or owners[hex] == PLAYER else _swept(kingdom, realm, tiles)


def _swept(kingdom: KingdomWorld, realm: int, tiles: list[Hex]) -> list[Hex]:
    """With the land that submits too: the wild's, and for one step less the defender's, but never a capital. On a
    globe with no rival and no wild seat left, all that is still wild does."""
    world, owners = kingdom.map, kingdom.state.owners
    steps = dict.fromkeys(tiles, 0)
    reach, edge = kingdom.figure(realm, "sweep") * kingdom.charter.stride, list(steps)
    for here in edge if reach else ():
        for each in world.links[here] if steps[here] < reach else ():
            theirs = owners[each] == owners[tiles[0]] and steps[here] + 1 < reach and kingdom.ruler(each) is None
            if each not in steps and (owners[each] == WILD or theirs):
                steps[each] = steps[here] + 1
                edge.append(each)
    if kingdom.state.ending == "conquest" and all(owners[hex] == PLAYER or hex in steps for hex in world.seats):
        steps |= {hex: 0 for hex in world.land if owners[hex] == WILD}
    return list(steps)


def conquer(kingdom: KingdomWorld, realm: int, hex: Hex, how: How = "war") -> None:
    """A realm that is beaten in a duel yields its land whole."""
    tiles = prize(kingdom, realm, hex)
    _hand_over(kingdom, realm, tiles, how, sacks=how != "duel")
    if realm != WILD:
        kingdom.announce("conquest", kingdom.realm(realm), kingdom.tile(hex), len(tiles))


def annex(kingdom: KingdomWorld, realm: int | None, hex: Hex) -> bool:
    """One tile, without a fight. With no realm, it goes wild."""
    realm = WILD if realm is None else realm
    fallen = realm != WILD and not kingdom.state.realms[realm].alive
    if fallen or kingdom.state.owners[hex] == realm or kingdom.ruler(hex) is not None:
        return False
    _hand_over(kingdom, realm, [hex])
    return True


def triumph(kingdom: KingdomWorld, realm: int) -> bool:
    if won := kingdom.state.phase != "over" and kingdom.state.realms[realm].alive:
        kingdom.state.lost_to = None if realm == PLAYER else "rival"
        kingdom.end("triumph" if realm == PLAYER else "outdone")
    return won


def call_off(kingdom: KingdomWorld, raids: Sequence[Raid]) -> int:
    for raid in raids:
        kingdom.state.raids.remove(raid)
        kingdom.events.append(RaidCalledOff(raid))
    return len(raids)


def _hand_over(kingdom: KingdomWorld, realm: int, tiles: list[Hex], how: How = "war", sacks: bool = False) -> None:
    state, fallen = kingdom.state, kingdom.ruler(tiles[0])
    former = tuple(state.owners[each] for each in tiles)
    kingdom.events.append(Taken(realm, tuple(tiles), former))
    if sacks and (lost := sacking.sack(kingdom, tiles)) and PLAYER in (realm, *former):
        kingdom.events.append(Sacked(realm, tiles[0], lost))
    if fallen is not None:
        kingdom.announce("death", kingdom.realm(fallen))
    for each in tiles:
        kingdom.set_owner(each, realm)
        preparing.use_up(kingdom, each)
        state.history.append(Change(state.round, each, realm))
    if realm != PLAYER:
        units = kingdom.player.units
        units[:] = [replace(unit, post=None, dug_in=False) if unit.post in tiles else unit for unit in units]
    if fallen is not None:
        _fall(kingdom, fallen, realm, how, former.count(fallen))
    state.musters = tuple(each for each in state.musters if _goes_on(kingdom, each))
    call_off(kingdom, [each for each in state.raids if is_pointless(kingdom, each)])
    for each, owner in zip(tiles, former, strict=True):
        kingdom.announce("captured", kingdom.tile(each))
        if owner not in (WILD, fallen):
            kingdom.announce("land_lost", kingdom.realm(owner), kingdom.tile(each))
    _loot(kingdom, realm, tiles)
    hero.grow(kingdom)
    if fallen == PLAYER:
        state.lost_to = "monsters" if realm == WILD else "rival"
        kingdom.end("fallen")
    elif kingdom.map.wraps and len(kingdom.holdings(PLAYER).tiles) == len(kingdom.map.land):
        kingdom.end("dominion")
    elif fallen and not any(each.alive for each in state.realms[1:]):
        kingdom.end("conquest")


def is_pointless(kingdom: KingdomWorld, raid: Raid) -> bool:
    state = kingdom.state
    gone = raid.realm != WILD and not state.realms[raid.realm].alive
    return gone or state.owners[raid.target] != PLAYER or state.owners[raid.origin] == PLAYER


def _goes_on(kingdom: KingdomWorld, muster: Muster) -> bool:
    return kingdom.state.owners[muster.origin] == muster.realm and bool(kingdom.ruler(muster.target))


def _loot(kingdom: KingdomWorld, realm: int, tiles: Sequence[Hex]) -> None:
    for hex in tiles if realm != WILD else ():
        if (landmark := kingdom.charter.landmarks.get(hex)) and hex not in kingdom.state.looted:
            kingdom.state.looted += (hex,)
            kingdom.events.append(Looted(realm, hex, landmark.id))
            perform(landmark.reward, Context(kingdom, kingdom.tile(hex), by=(landmark.id,)))


def _fall(kingdom: KingdomWorld, number: int, by: int, how: How, tiles: int) -> None:
    """The best units of a hero who was beaten in a duel swear to the winner, as far as there are quarters."""
    realm = kingdom.state.realms[number]
    oaths = min(kingdom.rules.oaths, army.free_quarters(kingdom, PLAYER)) if how == "duel" else 0
    sworn = tuple(unit.recruit for unit in army.strongest(kingdom, realm.units)[:oaths])
    realm.alive = False
    kingdom.events.append(RealmFell(number, by, how, tiles, sworn))
    if number != PLAYER:
        realm.units, realm.truce = [], 0
        if by > PLAYER:
            kingdom.gain(by, realm.stores)
        kingdom.pay(number, realm.stores.copy())
        if by != WILD and (legacy := kingdom.rival(number).legacy):
            unlocking.grant(kingdom, by, legacy)
    kingdom.rearranged()
    if by == PLAYER:
        diplomacy.speak(kingdom, number, "fall")
        for recruit in sworn:
            army.join(kingdom, PLAYER, recruit, "sworn")
        for rival in diplomacy.rivals(kingdom):
            diplomacy.sway(kingdom, rival, diplomacy.FEAR)
