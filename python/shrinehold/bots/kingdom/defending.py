"""How a ruler guards its land: with its reserves, its spare goods and its dealings with the rivals."""

from shrinehold.core.game import Action
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.actions import BreakTruce, Demand, Deploy, Parley, Prepare
from shrinehold.kingdom.definitions.preparations import Preparation
from shrinehold.kingdom.play import orders
from shrinehold.kingdom.realm import army
from shrinehold.kingdom.state import PLAYER, WILD
from shrinehold.kingdom.war import diplomacy, marches, odds, preparing, raids
from shrinehold.kingdom.war.encounters import best_defence
from shrinehold.kingdom.world import KingdomWorld

HOPELESS = 35  # It buys off a raid that it would meet at lower odds.
MENACING = 90  # It bars the way of a rival with so much menace.
A_CAPITAL, A_TILE = 1000, 100  # What it would pay to keep one for certain.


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


def preparation(kingdom: KingdomWorld, for_capital: bool) -> Action | None:
    """Against a raid of this round, the one that is worth most beyond its price. It hopes to attack first."""
    best, choice = 0.0, None
    for raid in kingdom.state.raids:
        if raid.due > kingdom.state.round or for_capital != (raid.target == kingdom.map.capitals[PLAYER]):
            continue
        known = kingdom.content.of(Preparation).values()
        if not (offered := [each for each in known if not preparing.cannot_prepare(kingdom, raid.target, each)]):
            continue
        away = kingdom.with_marched(True)
        unprepared = best_defence(away, raid)[0]
        for each in offered:
            gain = best_defence(preparing.supposed(away, raid.target, each), raid)[0] - unprepared
            worth = gain * (A_CAPITAL if for_capital else A_TILE) / 100
            if (worth := worth - sum(preparing.price(kingdom, each).values())) > best:
                best, choice = worth, Prepare(raid.target, each.id)
    return choice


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
