"""How the kingdom shapes the encounters that it asks for."""

from collections import Counter

from msgspec.structs import replace

from shrinehold.battle.setup import BattleSetup
from shrinehold.core.bands import MOST_RECRUITS, Band, Goal, Recruit
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.core.setup import MAX_SEED, MAX_STRENGTH
from shrinehold.duel.setup import DuelSetup
from shrinehold.kingdom.actions import Way
from shrinehold.kingdom.definitions.raids import RaidKind
from shrinehold.kingdom.events import EncounterBegan
from shrinehold.kingdom.map.geography import Seat
from shrinehold.kingdom.realm import army
from shrinehold.kingdom.setup import EncounterSetup
from shrinehold.kingdom.state import PLAYER, WILD, Encounter, Mode, Raid, Unit
from shrinehold.kingdom.things import Thing
from shrinehold.kingdom.war import forces, odds
from shrinehold.kingdom.world import KingdomWorld
from shrinehold.siege.setup import SiegeSetup

_GOALS: dict[Seat, Goal] = {"lair": "leader", "fort": "hold"}


def attack_on(kingdom: KingdomWorld, hex: Hex) -> Encounter:
    """As it would be now. It has no seed until it begins."""
    units, foe = army.attackers(kingdom, PLAYER), kingdom.state.owners[hex]
    fielded, foes = [unit.recruit for unit in units[: army.fighters(kingdom, PLAYER)]], forces.defenders(kingdom, hex)
    if kingdom.ruler(hex):
        duel = _duel(kingdom, hex, units)
        return _encounter(kingdom, "duel", hex, foe, None, units, duel, odds.of_duel(duel))
    band = _band(kingdom, tuple(unit.recruit for unit in units), army.fighters(kingdom, PLAYER))
    goal = _GOALS[seat.kind] if (seat := kingdom.map.seats.get(hex)) else "rout"
    setup = replace(_battle(kingdom, hex, band, Band(recruits=foes, wild=foe == WILD)), goal=goal)
    return _encounter(
        kingdom, "battle", hex, foe, None, units, setup, odds.of_battle(kingdom.armoury, fielded, foes, goal)
    )


def defence_of(kingdom: KingdomWorld, raid: Raid, way: Way) -> Encounter:
    """The field army joins a battle or a siege unless it has marched. Left to itself, the garrison fights a battle."""
    units = army.garrison(kingdom, raid.target)
    if way != "garrison":
        units = army.strongest(kingdom, units + army.field_army(kingdom, PLAYER))
    units = units[: army.fighters(kingdom, PLAYER)]
    if way == "siege":
        siege = _siege(kingdom, raid, units)
        return _encounter(kingdom, "siege", raid.target, raid.realm, raid, units, siege, odds.of_siege(siege))
    own = forces.with_militia(kingdom, raid.target, units)
    setup = replace(_battle(kingdom, raid.target, _band(kingdom, own, len(own)), raid.band), defends=True)
    chance = odds.of_battle(kingdom.armoury, own, raid.band.recruits, defends=True)
    return _encounter(kingdom, "battle", raid.target, raid.realm, raid, units, setup, chance)


def cannot_defend(kingdom: KingdomWorld, raid: Raid, way: Way) -> str | None:
    if way == "siege" and not kingdom.works(raid.target).shrine:
        return tr("Only a tile with a shrine can hold a siege.")
    if way == "garrison" and raid.target == kingdom.map.capitals[PLAYER]:
        return tr("Your capital is not left to a roll of the dice.")
    return None


def seeded(kingdom: KingdomWorld, encounter: Encounter) -> Encounter:
    return replace(encounter, setup=replace(encounter.setup, seed=kingdom.state.dice.below(MAX_SEED)))


def begin(kingdom: KingdomWorld, encounter: Encounter) -> None:
    """Its dice are cast now, so that no save can roll them again."""
    kingdom.state.encounter, kingdom.state.phase = seeded(kingdom, encounter), "encounter"
    kingdom.events.append(EncounterBegan(kingdom.state.encounter))


def manned_by(kingdom: KingdomWorld, recruit: Recruit) -> str:
    roles = kingdom.book.roles.get(recruit.kind, ())
    return next((each.stands for each in roles if each.stands), kingdom.rules.stands)


def duel_cards(kingdom: KingdomWorld) -> tuple[str, ...]:
    holdings = kingdom.holdings(PLAYER)
    held = Counter(kingdom.charter.lands[hex].terrain for hex in holdings.tiles)
    terrains = [each for each, tiles in held.items() for _ in range(tiles // kingdom.rules.tiles_per_card)]
    won = kingdom.armoury.duel_cards([unit.recruit.kind for unit in kingdom.player.units], terrains)
    return (*won, *sorted(set(holdings.works.duel_cards)))


def _band(kingdom: KingdomWorld, recruits: tuple[Recruit, ...], fighters: int) -> Band:
    """A battle counts everybody in the band against its quarters, so it is given just the room that is free."""
    return Band(
        recruits=recruits,
        quarters=min(MOST_RECRUITS, len(recruits) + army.free_quarters(kingdom, PLAYER)),
        fighters=fighters,
    )


def _battle(kingdom: KingdomWorld, hex: Hex, band: Band, foes: Band) -> BattleSetup:
    setup, terrain = kingdom.charter.setup, kingdom.charter.lands[hex].terrain
    return BattleSetup(
        opponent=setup.opponent,
        ties=setup.ties,
        terrain=terrain,
        goal="rout",
        band=band,
        rival_band=foes,
    )


def _siege(kingdom: KingdomWorld, raid: Raid, units: list[Unit]) -> SiegeSetup:
    land, works = kingdom.charter.lands[raid.target], kingdom.works(raid.target)
    rules, might = kingdom.rules, odds.total(kingdom.armoury, raid.band.recruits)
    return SiegeSetup(
        terrain=land.terrain,
        days=min(rules.longest_siege, rules.siege_days + might // rules.siege_day_for),
        strength=max(10, min(MAX_STRENGTH, might * rules.waves // 100)),
        standing=(*works.standing, *(manned_by(kingdom, unit.recruit) for unit in units)),
        extra_cards=tuple(dict.fromkeys((*works.siege_cards, *([land.siege_card] if land.siege_card else [])))),
        raiders=kingdom.content.of(RaidKind)[raid.kind].enemies,
    )


def _duel(kingdom: KingdomWorld, hex: Hex, host: list[Unit]) -> DuelSetup:
    """The rival's hearts go by how all its units and militia compare with the whole field army, reserves too."""
    rival = kingdom.state.realms[kingdom.state.owners[hex]]
    defenders = odds.total(kingdom.armoury, [*(unit.recruit for unit in rival.units), *forces.militia(kingdom, hex)])
    attackers = odds.total(kingdom.armoury, [unit.recruit for unit in host])
    hearts = kingdom.rules.hearts * defenders // max(1, attackers)
    hearts = kingdom.changed(kingdom.realm(kingdom.state.owners[hex]), "hero_hearts", hearts, kingdom.realm(PLAYER))
    return DuelSetup(
        opponent=kingdom.charter.setup.opponent,
        hero=kingdom.player.hero,
        rival=rival.hero,
        strength=max(kingdom.rules.least_hearts, min(kingdom.rules.most_hearts, round(hearts, -1))),
        extra_cards=duel_cards(kingdom),
    )


def _with_statuses(
    kingdom: KingdomWorld, setup: EncounterSetup, hex: Hex, foe: int, units: list[Unit]
) -> EncounterSetup:
    """A battle's, with those that the kingdom's statuses bring to it."""
    if not (isinstance(setup, BattleSetup) and setup.band and setup.rival_band and kingdom.book.bears_on_battles):
        return setup

    def brought(key: str, *things: Thing) -> list[str]:
        held = (kingdom.book.statuses[id] for thing in things for id in kingdom.shown(thing))
        return [id for status in held for id in getattr(status, key)]

    ground, sides = (kingdom.tile(hex), *kingdom.near("building", hex, 0)), []
    for side in (PLAYER, foe):
        realm = () if side == WILD else (kingdom.realm(side),)
        sides.append((*realm, *(ground if kingdom.state.owners[hex] == side else ())))
    others = () if foe == WILD else kingdom.state.realms[foe].units
    named = [
        {unit.recruit.name: kingdom.unit(side, unit) for unit in sent}
        for side, sent in ((PLAYER, units), (foe, others))
    ]
    bands = [setup.band, setup.rival_band]
    present = [[named[n][each.name] for each in bands[n].recruits if each.name in named[n]] for n in (0, 1)]
    for n, band in enumerate(bands):
        common = brought("in_battle", *sides[n]) + brought("foes_in_battle", *sides[1 - n], *present[1 - n])
        own = {name: brought("in_battle", thing) for name, thing in named[n].items()}
        recruits = (
            replace(each, statuses=tuple(dict.fromkeys(common + own.get(each.name, [])))) for each in band.recruits
        )
        bands[n] = replace(band, recruits=tuple(recruits))
    return replace(setup, band=bands[0], rival_band=bands[1])


def _encounter(
    kingdom: KingdomWorld,
    mode: Mode,
    hex: Hex,
    foe: int,
    raid: Raid | None,
    units: list[Unit],
    setup: EncounterSetup,
    chance: int,
) -> Encounter:
    first = all(deed.way != mode for deed in kingdom.state.deeds)
    ids, setup = tuple(unit.id for unit in units), _with_statuses(kingdom, setup, hex, foe, units)
    return Encounter(mode=mode, hex=hex, foe=foe, raid=raid, units=ids, setup=setup, odds=chance, first=first)
