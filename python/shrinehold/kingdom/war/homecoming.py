"""Bringing an encounter's losses and gains back to the kingdom."""

from collections.abc import Sequence

from msgspec.structs import replace

from shrinehold.core.bands import Recruit
from shrinehold.core.hexes import Hex
from shrinehold.kingdom.definitions.raids import RaidKind
from shrinehold.kingdom.events import Fought, Growth, Left, Tribute
from shrinehold.kingdom.realm import army, training
from shrinehold.kingdom.state import PLAYER, WILD, Deed, Encounter, Fighting, Goods, Report, Unit, add
from shrinehold.kingdom.war import conquest, encounters, preparing
from shrinehold.kingdom.world import KingdomWorld


def settle(kingdom: KingdomWorld, encounter: Encounter, report: Report, way: Fighting) -> None:
    """A draw goes to the defender."""
    state, raid, rules = kingdom.state, encounter.raid, kingdom.rules
    won = report.outcome == "win" or (report.outcome == "draw" and raid is not None)
    glory = won and way == encounter.mode and not state.delegated and encounters.is_hard(kingdom, encounter)
    units = {unit.id: unit for unit in kingdom.player.units}
    returning = _returning(kingdom, encounter, report, [units[id].recruit for id in encounter.units], won)
    learned = rules.glory_xp * glory + rules.unplayed_xp * (encounter.mode == "siege")
    for place, recruit in enumerate(returning):
        if place not in report.benched and not army.has_fallen(kingdom, recruit):
            returning[place] = kingdom.armoury.seasoned(recruit, learned)
    gains = loot(kingdom, encounter, report.loot, glory) if won else {}
    state.deeds.append(
        Deed(state.round, way, encounter.hex, encounter.foe, bool(raid), won, encounter.odds, glory, report.side_goal)
    )
    kingdom.events.append(
        Fought(
            way=way,
            hex=encounter.hex,
            foe=encounter.foe,
            defended=bool(raid),
            won=won,
            loot=gains,
            fallen=tuple(each for each in returning if army.has_fallen(kingdom, each)),
            tamed=report.tamed,
            raiders=raid.kind if raid else None,
            glory=glory,
            side_goal=report.side_goal,
            growth=_growth(kingdom, [units[id] for id in encounter.units], returning),
            finds=report.finds,
        )
    )

    by = (way, *(["battle"] if way == "overrun" else ()), *(("raid", raid.kind) if raid else ()))
    by += ("wild",) if encounter.foe == WILD else ()
    announce_outcome(kingdom, PLAYER, encounter.foe, encounter.hex, won, by)
    for place, (id, recruit) in enumerate(zip(encounter.units, returning, strict=True)):
        if place not in report.benched:
            army.update(kingdom.player, unit := replace(units[id], marched=True))
            outcome = "victory" if won else "defeat"
            kingdom.announce("fought", kingdom.unit(PLAYER, unit), kingdom.tile(encounter.hex), by=(*by, outcome))
            army.bring_back(kingdom, PLAYER, unit, recruit)
    wound_rival(kingdom, encounter.foe, report.foes)
    kingdom.gain(PLAYER, gains)
    kingdom.cheer(PLAYER, rules.glory_cheer * glory if won else -rules.defeat)
    if report.mercenaries:
        army.offer(kingdom, report.mercenaries)
    for monster in report.tamed:
        _take_in(kingdom, monster)
    for find in report.finds:
        training.hand_out(kingdom, find)
    _decide_land(kingdom, encounter, won)


def _growth(kingdom: KingdomWorld, sent: Sequence[Unit], returning: Sequence[Recruit]) -> tuple[Growth, ...]:
    found = []
    for unit, new in zip(sent, returning, strict=True):
        old, scar = unit.recruit, next(iter(new.scars[len(unit.recruit.scars) :]), None)
        levels = kingdom.armoury.measure(old).level, kingdom.armoury.measure(new).level
        if new.xp > old.xp or scar:
            found.append(Growth(unit.id, new.xp - old.xp, *levels, new.traits[len(old.traits) :], scar))
    return tuple(found)


def _decide_land(kingdom: KingdomWorld, encounter: Encounter, won: bool) -> None:
    state, raid, foe = kingdom.state, encounter.raid, encounter.foe
    if raid:
        state.raids.remove(raid)
        preparing.use_up(kingdom, raid.target)
        if not won:
            _carry_off(kingdom, raid.realm, kingdom.content.of(RaidKind)[raid.kind].plunder)
            conquest.conquer(kingdom, raid.realm, raid.target)
    elif won:
        conquest.conquer(kingdom, PLAYER, encounter.hex, "duel" if encounter.mode == "duel" else "storm")
    elif encounter.mode == "duel":
        state.hero_rests = state.round + kingdom.rules.hero_rest
        if foe != WILD:
            kingdom.events.append(Tribute(foe, _carry_off(kingdom, foe, ransom(kingdom)), paid=True))


def ransom(kingdom: KingdomWorld) -> Goods:
    """What a lost challenge costs."""
    shares = {id: amount * kingdom.rules.ransom // 100 for id, amount in kingdom.player.stores.items()}
    return {id: amount for id, amount in shares.items() if amount}


def announce_outcome(kingdom: KingdomWorld, realm: int, foe: int, hex: Hex, won: bool, by: tuple[str, ...]) -> None:
    for side, has_won in ((realm, won), (foe, not won)):
        if side != WILD:
            kingdom.announce("victory" if has_won else "defeat", kingdom.realm(side), kingdom.tile(hex), by=by)


def spoils(kingdom: KingdomWorld, realm: int, loot: Goods, mode: str) -> Goods:
    """What comes home of it, and what statuses and auras make of that."""
    loot = {id: amount * kingdom.rules.loot // 100 for id, amount in loot.items()}
    winner = kingdom.realm(realm)
    return {id: max(0, kingdom.changed(winner, "loot", amount, by=(id, mode))) for id, amount in loot.items() if amount}


def wound_rival(kingdom: KingdomWorld, number: int, recruits: Sequence[Recruit]) -> None:
    """Its units among those recruits keep their wounds and experience. Militia and hired monsters are none."""
    if number == WILD:
        return
    returning = {(each.name, each.kind): each for each in recruits}
    for unit in kingdom.state.realms[number].units.copy():
        # A raid's band was fixed when it set out, so only these are taken from it.
        if back := returning.get((unit.recruit.name, unit.recruit.kind)):
            grown = kingdom.armoury.seasoned(unit.recruit, max(0, back.xp - unit.recruit.xp))
            wounds = kingdom.armoury.measure(grown).health if army.has_fallen(kingdom, back) else back.wounds
            army.bring_back(kingdom, number, unit, replace(grown, wounds=wounds))


def _returning(
    kingdom: KingdomWorld, encounter: Encounter, report: Report, sent: list[Recruit], won: bool
) -> list[Recruit]:
    if encounter.mode == "battle":
        return [replace(each, statuses=()) for each in report.recruits[: len(sent)]]
    if encounter.mode == "duel":
        return sent
    if not won:
        return [replace(each, wounds=kingdom.armoury.measure(each).health) for each in sent]
    wrecked = list(report.wrecked)
    for place, recruit in enumerate(sent):
        if (card := encounters.manned_by(kingdom, recruit)) in wrecked:
            wrecked.remove(card)
            sent[place] = army.mended(kingdom, recruit, -kingdom.rules.rout)
    return sent


def loot(kingdom: KingdomWorld, encounter: Encounter, taken: Goods, glory: bool = False) -> Goods:
    """All that a victory brings: what was `taken` on the field, the raiders' plunder, and a capital's stores."""
    goods = spoils(kingdom, PLAYER, taken, encounter.mode)
    goods = {id: amount * kingdom.rules.glory_loot // 100 for id, amount in goods.items()} if glory else goods
    if encounter.raid:
        add(goods, kingdom.content.of(RaidKind)[encounter.raid.kind].plunder)
    elif kingdom.ruler(encounter.hex):
        share = kingdom.rules.treasury if encounter.mode == "duel" else 100
        add(goods, {id: amount * share // 100 for id, amount in kingdom.state.realms[encounter.foe].stores.items()})
    return {id: amount for id, amount in goods.items() if amount}


def _carry_off(kingdom: KingdomWorld, winner: int, plunder: Goods) -> Goods:
    taken = {each: min(amount, kingdom.player.stores[each]) for each, amount in plunder.items()}
    kingdom.pay(PLAYER, taken)
    if winner != WILD:
        kingdom.gain(winner, taken)
    return taken


def _take_in(kingdom: KingdomWorld, monster: Recruit) -> None:
    """It is given a name. One that fell after it was tamed is lost on a deadly difficulty."""
    if army.has_fallen(kingdom, monster) and kingdom.charter.difficulty.deadly:
        kingdom.events.append(Left(monster, "dead"))
    elif army.free_quarters(kingdom, PLAYER):
        army.join(kingdom, PLAYER, replace(army.mended(kingdom, monster, 0), name="", statuses=()), "tamed")
    else:
        kingdom.events.append(Left(monster, "no_quarters"))
