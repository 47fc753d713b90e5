"""Bringing an encounter's losses and gains back to the kingdom."""

from collections.abc import Sequence

from msgspec.structs import replace

from shrinehold.core.bands import Recruit
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.definitions.raids import RaidKind
from shrinehold.kingdom.events import Fought, Left
from shrinehold.kingdom.realm import army
from shrinehold.kingdom.state import PLAYER, WILD, Deed, Encounter, Goods, Report, add
from shrinehold.kingdom.war import conquest, encounters
from shrinehold.kingdom.world import KingdomWorld


def settle(kingdom: KingdomWorld, encounter: Encounter, report: Report, led: bool = True) -> None:
    """A draw goes to the defender. What the player has not `led`, the garrison has fought alone."""
    state, raid = kingdom.state, encounter.raid
    won = report.outcome == "win" or (report.outcome == "draw" and raid is not None)
    units = {unit.id: unit for unit in kingdom.player.units}
    returning = _returning(kingdom, encounter, report, [units[id].recruit for id in encounter.units], won)
    loot = _loot(kingdom, encounter, report) if won else {}
    deed = Deed(state.round, encounter.mode if led else "garrison", encounter.hex, encounter.foe, bool(raid), won)
    fallen = tuple(each for each in returning if army.has_fallen(kingdom, each))
    state.deeds.append(deed)
    kingdom.events.append(
        Fought(
            way=deed.way,
            hex=deed.hex,
            foe=deed.foe,
            defended=deed.defended,
            won=won,
            loot=loot,
            fallen=fallen,
            tamed=report.tamed,
        )
    )
    by = (deed.way, *(("raid", raid.kind) if raid else ()), *(["wild"] if encounter.foe == WILD else []))
    announce_outcome(kingdom, PLAYER, encounter.foe, encounter.hex, won, by)
    for id, recruit in zip(encounter.units, returning, strict=True):
        army.update(kingdom.player, unit := replace(units[id], marched=True))
        outcome = "victory" if won else "defeat"
        kingdom.announce("fought", kingdom.unit(PLAYER, unit), kingdom.tile(encounter.hex), by=(*by, outcome))
        army.bring_back(kingdom, PLAYER, unit, recruit)
    wound_rival(kingdom, encounter.foe, report.foes)
    kingdom.gain(PLAYER, loot)
    if report.mercenaries:
        state.mercenaries = list(report.mercenaries)
    if raid:
        state.raids.remove(raid)
    if not won:
        kingdom.cheer(PLAYER, -kingdom.rules.defeat)
    for monster in report.tamed:
        _take_in(kingdom, monster)
    if raid and not won:
        plunder = kingdom.content.of(RaidKind)[raid.kind].plunder
        _carry_off(kingdom, PLAYER, raid.realm, plunder)
        conquest.conquer(kingdom, raid.realm, raid.target)
    elif won and not raid:
        conquest.conquer(kingdom, PLAYER, encounter.hex)


def announce_outcome(kingdom: KingdomWorld, realm: int, foe: int, hex: Hex, won: bool, by: tuple[str, ...]) -> None:
    for side, has_won in ((realm, won), (foe, not won)):
        if side != WILD:
            kingdom.announce("victory" if has_won else "defeat", kingdom.realm(side), kingdom.tile(hex), by=by)


def spoils(kingdom: KingdomWorld, realm: int, loot: Goods, mode: str) -> Goods:
    """What statuses and auras make of it."""
    winner = kingdom.realm(realm)
    return {id: max(0, kingdom.changed(winner, "loot", amount, by=(id, mode))) for id, amount in loot.items() if amount}


def wound_rival(kingdom: KingdomWorld, number: int, recruits: Sequence[Recruit]) -> None:
    """Its units among those recruits keep their wounds. Militia and hired monsters are not its units."""
    if number == WILD:
        return
    wounds = {each.name: each.wounds for each in recruits}
    for unit in [each for each in kingdom.state.realms[number].units if each.recruit.name in wounds]:
        army.bring_back(kingdom, number, unit, replace(unit.recruit, wounds=wounds[unit.recruit.name]))


def _returning(
    kingdom: KingdomWorld, encounter: Encounter, report: Report, sent: list[Recruit], won: bool
) -> list[Recruit]:
    if encounter.mode == "battle":
        return [replace(each, statuses=()) for each in report.recruits[: len(sent)]]
    if encounter.mode == "duel":
        return sent if won else [army.mended(kingdom, each, -kingdom.rules.rout) for each in sent]
    if not won:
        return [replace(each, wounds=kingdom.armoury.measure(each).health) for each in sent]
    wrecked = list(report.wrecked)
    for place, recruit in enumerate(sent):
        if (card := encounters.manned_by(kingdom, recruit)) in wrecked:
            wrecked.remove(card)
            sent[place] = army.mended(kingdom, recruit, -kingdom.rules.rout)
    return sent


def _loot(kingdom: KingdomWorld, encounter: Encounter, report: Report) -> Goods:
    loot = dict(report.loot)
    if encounter.raid:
        add(loot, kingdom.content.of(RaidKind)[encounter.raid.kind].plunder)
    if encounter.mode == "duel":
        stores = kingdom.state.realms[encounter.foe].stores
        add(loot, {each: amount * kingdom.rules.treasury // 100 for each, amount in stores.items()})
    return spoils(kingdom, PLAYER, loot, encounter.mode)


def _carry_off(kingdom: KingdomWorld, loser: int, winner: int, plunder: Goods) -> None:
    realms = kingdom.state.realms
    taken = {each: min(amount, realms[loser].stores[each]) for each, amount in plunder.items()}
    kingdom.pay(loser, taken)
    if winner != WILD:
        kingdom.gain(winner, taken)


def _take_in(kingdom: KingdomWorld, monster: Recruit) -> None:
    """It is given a name. One that fell after it was tamed is lost on a deadly difficulty."""
    if army.has_fallen(kingdom, monster) and kingdom.charter.difficulty.deadly:
        kingdom.events.append(Left(monster, "dead"))
    elif army.free_quarters(kingdom, PLAYER):
        army.join(kingdom, PLAYER, replace(army.mended(kingdom, monster, 0), name="", statuses=()), "tamed")
    else:
        kingdom.events.append(Left(monster, "no_quarters"))
