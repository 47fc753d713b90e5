"""What the player is told of a fight before it is fought."""

from typing import get_args

from shrinehold.battle.setup import BattleSetup
from shrinehold.core.hexes import Hex
from shrinehold.duel.setup import DuelSetup
from shrinehold.kingdom.actions import Attack, Way
from shrinehold.kingdom.definitions.ids import named
from shrinehold.kingdom.play import orders
from shrinehold.kingdom.state import PLAYER, WILD, Goods, Raid, add
from shrinehold.kingdom.views.sights import Defence, Prospect, RaidSight
from shrinehold.kingdom.war import conquest, encounters, forces
from shrinehold.kingdom.world import KingdomWorld
from shrinehold.siege.setup import SiegeSetup

GOOD_ENOUGH = 60  # The odds at which a siege is advised to a player who has held none.


def prospect(kingdom: KingdomWorld, hex: Hex) -> Prospect:
    """Once the army has marched, the odds are those that it would have if it marched again."""
    encounter = encounters.attack_on(kingdom.with_marched(False), hex)
    tiles, setup = conquest.prize(kingdom, PLAYER, hex), encounter.setup
    duel = setup if isinstance(setup, DuelSetup) else None
    yields: Goods = {}
    for each in tiles:
        add(yields, kingdom.yields(each))
    return Prospect(
        hex=hex,
        mode=encounter.mode,
        odds=encounter.odds,
        goal=setup.goal if isinstance(setup, BattleSetup) else None,
        defenders=() if duel else forces.defenders(kingdom, hex),
        hero=duel.rival if duel else None,
        strength=duel.strength if duel else 100,
        cards=duel.extra_cards if duel else (),
        tiles=tuple(tiles),
        yields=yields,
        calls_off=tuple(
            raid for raid in kingdom.state.raids if raid.origin in tiles or (duel and raid.realm == encounter.foe)
        ),
        refusal=orders.refusal(kingdom, Attack(hex)),
    )


def raid_sight(kingdom: KingdomWorld, raid: Raid) -> RaidSight:
    """For a raid of a later round, the field army counts as at hand."""
    rounds_left = raid.due - kingdom.state.round
    defences = _defences(kingdom.with_marched(False) if rounds_left > 0 else kingdom, raid)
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
        odds_after_attack=max(each.odds for each in _defences(kingdom.with_marched(True), raid) if not each.refusal),
    )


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
                days=siege.days or 0,
                standing=siege.standing,
                cards=siege.extra_cards,
            )
        )
    return tuple(found)
