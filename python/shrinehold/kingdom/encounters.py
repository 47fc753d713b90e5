"""How the kingdom shapes the encounters that it asks for: K4 to K6, K13, K14."""

from collections import Counter

from msgspec.structs import replace

from shrinehold.core.bands import MOST_RECRUITS, Band, Goal, Recruit
from shrinehold.core.game import MAX_SEED, MAX_STRENGTH, Setup
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom import army, conquest, forces, odds
from shrinehold.kingdom.actions import Way
from shrinehold.kingdom.definitions.raids import RaidKind
from shrinehold.kingdom.definitions.roles import Role
from shrinehold.kingdom.events import EncounterBegan
from shrinehold.kingdom.kingdom import Kingdom
from shrinehold.kingdom.state import PLAYER, WILD, Encounter, Mode, Raid, Unit
from shrinehold.kingdom.world import Seat

SIEGE_DAYS = (3, 6)
DAY_FOR = 130  # A siege lasts a day more for each this much of the raiders' strength.
WAVES_PERCENT = 45  # The waves' strength, in percent, for raiders of strength 100.
_GOALS: dict[Seat, Goal] = {"lair": "leader", "fort": "hold"}
HEARTS = (50, 200)  # The least and the most that a rival's hero has, in percent.


def attack_on(kingdom: Kingdom, hex: Hex) -> Encounter:
    """As it would be now. It has no seed until it begins."""
    units, foe = army.field_army(kingdom, PLAYER), kingdom.state.owners[hex]
    fielded, foes = [unit.recruit for unit in units[: army.fighters(kingdom, PLAYER)]], forces.defenders(kingdom, hex)
    if conquest.ruler(kingdom, hex):
        setup = _duel(kingdom, hex, units)
        return _encounter(kingdom, "duel", hex, foe, None, units, setup, odds.of_duel(setup))
    band = _band(kingdom, tuple(unit.recruit for unit in units), army.fighters(kingdom, PLAYER))
    goal = _GOALS[seat.kind] if (seat := kingdom.world.seats.get(hex)) else "rout"
    setup = replace(_battle(kingdom, hex, band, Band(recruits=foes, wild=foe == WILD)), goal=goal)
    return _encounter(
        kingdom, "battle", hex, foe, None, units, setup, odds.of_battle(kingdom.armoury, fielded, foes, goal)
    )


def defence_of(kingdom: Kingdom, raid: Raid, way: Way) -> Encounter:
    """The field army joins a battle or a siege unless it has marched. Left to itself, the garrison fights a battle."""
    units = army.garrison(kingdom, raid.target)
    if way != "garrison":
        units = army.strongest(kingdom, units + army.field_army(kingdom, PLAYER))
    units = units[: army.fighters(kingdom, PLAYER)]
    if way == "siege":
        setup = _siege(kingdom, raid, units)
        return _encounter(kingdom, "siege", raid.target, raid.realm, raid, units, setup, odds.of_siege(setup))
    own = forces.with_militia(kingdom, raid.target, units)
    setup = replace(_battle(kingdom, raid.target, _band(kingdom, own, len(own)), raid.band), defends=True)
    chance = odds.of_battle(kingdom.armoury, own, raid.band.recruits, defends=True)
    return _encounter(kingdom, "battle", raid.target, raid.realm, raid, units, setup, chance)


def cannot_defend(kingdom: Kingdom, raid: Raid, way: Way) -> str | None:
    if way == "siege" and not kingdom.works(raid.target).shrine:
        return tr("Only a tile with a shrine can hold a siege.")
    return None


def seeded(kingdom: Kingdom, encounter: Encounter) -> Encounter:
    return replace(encounter, setup=replace(encounter.setup, seed=kingdom.state.dice.below(MAX_SEED)))


def begin(kingdom: Kingdom, encounter: Encounter) -> None:
    """Its dice are cast now, so that no save can roll them again."""
    kingdom.state.encounter, kingdom.state.phase = seeded(kingdom, encounter), "encounter"
    kingdom.events.append(EncounterBegan(kingdom.state.encounter))


def manned_by(kingdom: Kingdom, recruit: Recruit) -> str:
    roles = kingdom.content.of(Role).values()
    return next((each.stands for each in roles if recruit.kind in each.classes + each.monsters), kingdom.rules.stands)


def duel_cards(kingdom: Kingdom) -> tuple[str, ...]:
    holdings = kingdom.holdings(PLAYER)
    held = Counter(kingdom.charter.lands[hex].terrain for hex in holdings.tiles)
    terrains = [each for each, tiles in held.items() for _ in range(tiles // kingdom.rules.tiles_per_card)]
    won = kingdom.armoury.duel_cards([unit.recruit.kind for unit in kingdom.player.units], terrains)
    return (*won, *sorted(set(holdings.works.duel_cards)))


def _band(kingdom: Kingdom, recruits: tuple[Recruit, ...], fighters: int) -> Band:
    """A battle counts everybody in the band against its quarters, so it is given just the room that is free."""
    return Band(
        recruits=recruits,
        quarters=min(MOST_RECRUITS, len(recruits) + army.free_quarters(kingdom, PLAYER)),
        fighters=fighters,
    )


def _battle(kingdom: Kingdom, hex: Hex, band: Band, foes: Band) -> Setup:
    setup, terrain = kingdom.charter.setup, kingdom.charter.lands[hex].terrain
    return Setup(
        mode="battle",
        opponent=setup.opponent,
        ties=setup.ties,
        terrain=terrain,
        goal="rout",
        band=band,
        rival_band=foes,
    )


def _siege(kingdom: Kingdom, raid: Raid, units: list[Unit]) -> Setup:
    land, works = kingdom.charter.lands[raid.target], kingdom.works(raid.target)
    might = odds.total(kingdom.armoury, raid.band.recruits)
    return Setup(
        mode="siege",
        terrain=land.terrain,
        days=min(SIEGE_DAYS[1], SIEGE_DAYS[0] + might // DAY_FOR),
        strength=max(10, min(MAX_STRENGTH, might * WAVES_PERCENT // 100)),
        standing=(*works.standing, *(manned_by(kingdom, unit.recruit) for unit in units)),
        extra_cards=tuple(dict.fromkeys((*works.siege_cards, *([land.siege_card] if land.siege_card else [])))),
        raiders=kingdom.content.of(RaidKind)[raid.kind].enemies,
    )


def _duel(kingdom: Kingdom, hex: Hex, host: list[Unit]) -> Setup:
    """The rival's hearts go by how all its units and militia compare with the whole field army, reserves too."""
    rival = kingdom.state.realms[kingdom.state.owners[hex]]
    defenders = odds.total(kingdom.armoury, [*(unit.recruit for unit in rival.units), *forces.militia(kingdom, hex)])
    attackers = odds.total(kingdom.armoury, [unit.recruit for unit in host])
    hearts = kingdom.rules.hearts * defenders // max(1, attackers)
    return Setup(
        mode="duel",
        opponent=kingdom.charter.setup.opponent,
        hero=kingdom.player.hero,
        rival=rival.hero,
        strength=max(HEARTS[0], min(HEARTS[1], round(hearts, -1))),
        extra_cards=duel_cards(kingdom),
    )


def _encounter(
    kingdom: Kingdom, mode: Mode, hex: Hex, foe: int, raid: Raid | None, units: list[Unit], setup: Setup, chance: int
) -> Encounter:
    first = all(deed.way != mode for deed in kingdom.state.deeds)
    ids = tuple(unit.id for unit in units)
    return Encounter(mode=mode, hex=hex, foe=foe, raid=raid, units=ids, setup=setup, odds=chance, first=first)
