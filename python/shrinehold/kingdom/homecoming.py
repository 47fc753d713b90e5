"""Bringing an encounter's losses and gains back to the kingdom: K4, K5, K13, K14."""

from collections.abc import Sequence

from msgspec.structs import replace

from shrinehold.core.bands import Recruit
from shrinehold.kingdom import army, conquest, economy, encounters
from shrinehold.kingdom.charter import add
from shrinehold.kingdom.definitions.raids import RaidKind
from shrinehold.kingdom.events import Fought, Left
from shrinehold.kingdom.kingdom import Kingdom
from shrinehold.kingdom.state import PLAYER, WILD, Deed, Encounter, Goods, Report

ROUT = 40  # The health, in percent, that a lost duel costs the army at the gates, and a wrecked post its unit.
TREASURY = 50  # Of a fallen rival's stores, in percent.


def settle(kingdom: Kingdom, encounter: Encounter, report: Report, led: bool = True) -> None:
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
    for id, recruit in zip(encounter.units, returning, strict=True):
        army.update(kingdom.player, unit := replace(units[id], marched=True))
        army.bring_back(kingdom, PLAYER, unit, recruit)
    wound_rival(kingdom, encounter.foe, report.foes)
    economy.gain(kingdom.player, loot)
    if report.mercenaries:
        state.mercenaries = list(report.mercenaries)
    if raid:
        state.raids.remove(raid)
    if not won:
        economy.cheer(kingdom.player, -kingdom.rules.defeat)
    for monster in report.tamed:
        _take_in(kingdom, monster)
    if raid and not won:
        plunder = kingdom.content.of(RaidKind)[raid.kind].plunder
        _carry_off(kingdom, PLAYER, raid.realm, plunder)
        conquest.conquer(kingdom, raid.realm, raid.target)
    elif won and not raid:
        conquest.conquer(kingdom, PLAYER, encounter.hex)


def wound_rival(kingdom: Kingdom, number: int, recruits: Sequence[Recruit]) -> None:
    """Its units among those recruits keep their wounds. Militia and hired monsters are not its units."""
    if number == WILD:
        return
    wounds = {each.name: each.wounds for each in recruits}
    for unit in [each for each in kingdom.state.realms[number].units if each.recruit.name in wounds]:
        army.bring_back(kingdom, number, unit, replace(unit.recruit, wounds=wounds[unit.recruit.name]))


def _returning(kingdom: Kingdom, encounter: Encounter, report: Report, sent: list[Recruit], won: bool) -> list[Recruit]:
    if encounter.mode == "battle":
        return list(report.recruits[: len(sent)])
    if encounter.mode == "duel":
        return sent if won else [army.mended(kingdom, each, -ROUT) for each in sent]
    if not won:
        return [replace(each, wounds=kingdom.armoury.measure(each).health) for each in sent]
    wrecked = list(report.wrecked)
    for place, recruit in enumerate(sent):
        if (card := encounters.manned_by(kingdom, recruit)) in wrecked:
            wrecked.remove(card)
            sent[place] = army.mended(kingdom, recruit, -ROUT)
    return sent


def _loot(kingdom: Kingdom, encounter: Encounter, report: Report) -> Goods:
    loot = dict(report.loot)
    if encounter.raid:
        add(loot, kingdom.content.of(RaidKind)[encounter.raid.kind].plunder)
    if encounter.mode == "duel":
        stores = kingdom.state.realms[encounter.foe].stores
        add(loot, {each: amount * TREASURY // 100 for each, amount in stores.items()})
    return {each: amount for each, amount in loot.items() if amount}


def _carry_off(kingdom: Kingdom, loser: int, winner: int, plunder: Goods) -> None:
    realms = kingdom.state.realms
    taken = {each: min(amount, realms[loser].stores[each]) for each, amount in plunder.items()}
    economy.pay(realms[loser], taken)
    if winner != WILD:
        economy.gain(realms[winner], taken)


def _take_in(kingdom: Kingdom, monster: Recruit) -> None:
    """It is given a name. One that fell after it was tamed is lost on a deadly difficulty."""
    if army.has_fallen(kingdom, monster) and kingdom.charter.difficulty.deadly:
        kingdom.events.append(Left(monster, "dead"))
    elif army.free_quarters(kingdom, PLAYER):
        army.join(kingdom, PLAYER, replace(army.mended(kingdom, monster, 0), name=""), "tamed")
    else:
        kingdom.events.append(Left(monster, "no_quarters"))
