"""How a ruler guards its land: with its reserves, and by its dealings with the rivals."""

from typing import get_args

from shrinehold.core.game import Action
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.actions import BreakTruce, Demand, Deploy, Parley, Way
from shrinehold.kingdom.play import orders
from shrinehold.kingdom.realm import army
from shrinehold.kingdom.state import PLAYER, WILD, Raid
from shrinehold.kingdom.war import diplomacy, encounters, marches, odds, raids
from shrinehold.kingdom.world import KingdomWorld

HOPELESS = 35  # It buys off a raid that it would meet at lower odds.
MENACING = 90  # It bars the way of a rival with so much menace.


def best_defence(kingdom: KingdomWorld, raid: Raid) -> tuple[int, Way]:
    """Of equal odds it takes the siege, which costs fewer wounds."""
    ways: list[Way] = [way for way in get_args(Way) if not encounters.cannot_defend(kingdom, raid, way)]
    chances = [(encounters.defence_of(kingdom, raid, way).odds, way) for way in ways]
    return max(chances, key=lambda each: (each[0], each[1] == "siege"))


def dealing(kingdom: KingdomWorld) -> Action | None:
    """It squeezes a weak rival, buys off a strong one, and breaks a truce only with nobody else to fight."""
    wishes: list[Action] = []
    for raid in kingdom.state.raids:
        pressing = (
            raid.realm != WILD and raid.due <= kingdom.state.round and not orders.refusal(kingdom, Parley(raid.realm))
        )
        wishes += [Parley(raid.realm)] if pressing and best_defence(kingdom, raid)[0] < HOPELESS else []
    rivals = diplomacy.rivals(kingdom)
    wishes += [
        *map(Demand, rivals),
        *(map(BreakTruce, rivals[:1]) if all(map(kingdom.at_truce, rivals)) and _is_hemmed_in(kingdom) else ()),
    ]
    return next((each for each in wishes if not orders.refusal(kingdom, each)), None)


def posting(kingdom: KingdomWorld) -> Action | None:
    """Its best units stay in the field. The others dig in where the next raid strikes, or else bar a rival's way."""
    units = sorted(kingdom.player.units, key=lambda unit: -odds.whole(kingdom.armoury, unit.recruit))
    most = army.fighters(kingdom, PLAYER)
    wishes = [Deploy(unit.id) for unit in units[:most] if unit.post is not None]
    if coming := raids.in_order(kingdom):
        wishes += [Deploy(unit.id, coming[0].target) for unit in units[most:] if unit.post != coming[0].target]
    elif spare := [unit for unit in units[most:] if unit.post is None or unit.dug_in]:
        gate = _gate(kingdom)
        wishes += [] if gate is None else [Deploy(min(spare, key=lambda unit: unit.dug_in).id, gate)]
    return next((each for each in wishes if not orders.refusal(kingdom, each)), None)


def _is_hemmed_in(kingdom: KingdomWorld) -> bool:
    return all(kingdom.state.owners[hex] != WILD for hex in kingdom.border(PLAYER))


def _gate(kingdom: KingdomWorld) -> Hex | None:
    """Its own tile nearest the capital on the way of a menacing rival."""
    for rival in diplomacy.rivals(kingdom):
        way = [hex for hex in marches.route(kingdom, rival) or () if kingdom.state.owners[hex] == PLAYER]
        if way and kingdom.figure(rival, "menace") >= MENACING:
            return way[-1]
    return None
