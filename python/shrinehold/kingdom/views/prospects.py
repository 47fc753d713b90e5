"""What the player is told of a fight before it is fought."""

from typing import get_args

from shrinehold.battle.setup import BattleSetup
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.duel.setup import DuelSetup
from shrinehold.kingdom.actions import Attack, EndRound, Overrun, Prepare, Storm, Way
from shrinehold.kingdom.definitions.ids import named
from shrinehold.kingdom.definitions.preparations import Preparation
from shrinehold.kingdom.play import orders
from shrinehold.kingdom.state import PLAYER, WILD, Encounter, Goods, Raid, add
from shrinehold.kingdom.views import stakes
from shrinehold.kingdom.views.options import option
from shrinehold.kingdom.views.sights import Defence, Option, PreparationSight, Prospect, RaidSight
from shrinehold.kingdom.war import conquest, encounters, estimates, homecoming, odds, preparing, sacking
from shrinehold.kingdom.world import KingdomWorld
from shrinehold.siege.setup import SiegeSetup

GOOD_ENOUGH = 60  # The odds at which a siege is advised to a player who has held none.


def prospects(kingdom: KingdomWorld, hex: Hex) -> list[Prospect]:
    """Once the army has marched, the odds are those that it would have if it marched again."""
    fresh = kingdom.with_marched(False)
    ways: list[tuple[Attack | Storm, Encounter]] = [(Attack(hex), encounters.attack_on(fresh, hex))]
    if kingdom.ruler(hex):
        ways.insert(0, (Storm(hex), encounters.battle_for(fresh, hex)))
    return [_prospect(kingdom, action, encounter) for action, encounter in ways]


def _prospect(kingdom: KingdomWorld, action: Attack | Storm, encounter: Encounter) -> Prospect:
    hex, setup, foe = encounter.hex, encounter.setup, encounter.foe
    tiles = conquest.prize(kingdom, PLAYER, hex)
    seen = [each for each in tiles if kingdom.is_explored(each)]
    duel, battle = (
        (setup if isinstance(setup, DuelSetup) else None),
        (setup if isinstance(setup, BattleSetup) else None),
    )
    own, foes = odds.sides(battle) if battle else ((), ())
    yields: Goods = {}
    for each in seen:
        add(yields, kingdom.yields(each))
        for id in () if duel else sacking.losses(kingdom, [each]):
            add(yields, kingdom.charter.gain_from(each, id), -1)
            if (smaller := kingdom.charter.buildings[id].upgrades) in sacking.remains(kingdom, each):
                add(yields, kingdom.charter.gain_from(each, smaller))
    overrun = Option(Overrun(hex), {}, conquest.cannot_attack(kingdom, hex) or _not_now(kingdom))
    return Prospect(
        hex=hex,
        mode=encounter.mode,
        odds=encounter.odds,
        goal=battle.goal if battle else None,
        defenders=tuple(foes),
        hero=duel.rival if duel else None,
        strength=duel.strength if duel else 100,
        cards=duel.extra_cards if duel else (),
        tiles=tuple(seen),
        yields={id: amount for id, amount in yields.items() if amount > 0},
        calls_off=tuple(
            raid for raid in kingdom.state.raids if raid.origin in tiles or (kingdom.ruler(hex) and raid.realm == foe)
        ),
        refusal=orders.refusal(kingdom, action),
        action=action,
        unexplored=len(tiles) - len(seen),
        loot=homecoming.loot(
            kingdom, encounter, {"money": kingdom.armoury.spoils(foes) if battle else estimates.DUEL_LOOT}
        ),
        prize=stakes.prize(kingdom, seen),
        side_goal=stakes.side_goal(kingdom, battle),
        horoscope=stakes.horoscope(kingdom, battle),
        site=battle.site if battle else None,
        boss=next((each.kind for each in foes if kingdom.armoury.measure(each).boss), None),
        fallen=odds.likely_fallen(encounter.odds, len(own)),
        stakes=stakes.of(kingdom, encounter, seen),
        notes=tuple(stakes.notes(kingdom, encounter)) if battle else (),
        foregone=None if encounters.cannot_overrun(kingdom, encounter) else overrun,
        hard=encounters.is_hard(kingdom, encounter),
    )


def _not_now(kingdom: KingdomWorld) -> str | None:
    return orders.refusal(kingdom, EndRound())


def raid_sight(kingdom: KingdomWorld, raid: Raid) -> RaidSight:
    """For a raid of a later round, the field army counts as at hand."""
    rounds_left = raid.due - kingdom.state.round
    ready, overrun = kingdom.rested() if rounds_left > 0 else kingdom, Overrun(raid.target)
    defences = _defences(ready, raid)
    untried = all(deed.way != "siege" for deed in kingdom.state.deeds)
    advised = max(
        (each for each in defences if not each.refusal),
        key=lambda each: (untried and each.way == "siege" and each.odds >= GOOD_ENOUGH, each.odds),
    )
    rival = None if raid.realm == WILD else kingdom.state.realms[raid.realm].rival
    return RaidSight(
        raid=raid,
        name=named(kingdom.content, rival or raid.kind),
        rounds_left=rounds_left,
        defences=defences,
        advised=advised.way,
        foregone=None
        if kingdom.state.phase != "raid" or orders.refusal(kingdom, overrun)
        else Option(overrun, {}, None),
        route=raid.route,
        odds_after_attack=encounters.best_defence(ready.with_marched(True), raid)[0],
    )


def preparations(kingdom: KingdomWorld, raid: Raid) -> list[PreparationSight]:
    ready = kingdom.rested() if raid.due > kingdom.state.round else kingdom
    away = ready.with_marched(True)
    return [
        PreparationSight(
            id=id,
            name=tr(each.name),
            text=each.text(kingdom.content),
            option=option(kingdom, Prepare(raid.target, id)),
            made=each in preparing.made(kingdom, raid.target),
            odds=encounters.best_defence(preparing.supposed(ready, raid.target, each), raid)[0],
            odds_after_attack=encounters.best_defence(preparing.supposed(away, raid.target, each), raid)[0],
        )
        for id, each in kingdom.content.of(Preparation).items()
    ]


def _defences(kingdom: KingdomWorld, raid: Raid) -> tuple[Defence, ...]:
    found = []
    for way in get_args(Way):
        encounter = encounters.defence_of(kingdom, raid, way)
        setup, units = encounter.setup, {unit.id: unit.recruit for unit in kingdom.player.units}
        band = setup.band if isinstance(setup, BattleSetup) else None
        siege = setup if isinstance(setup, SiegeSetup) else SiegeSetup()
        found.append(
            Defence(
                way=way,
                odds=encounter.odds,
                defenders=band.recruits if band else tuple(units[id] for id in encounter.units),
                refusal=encounters.cannot_defend(kingdom, raid, way),
                hard=way != "garrison" and encounters.is_hard(kingdom, encounter),
                horoscope=stakes.horoscope(kingdom, setup if isinstance(setup, BattleSetup) else None),
                days=siege.days or 0,
                standing=siege.standing,
                cards=siege.extra_cards,
            )
        )
    return tuple(found)
