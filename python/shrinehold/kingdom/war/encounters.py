"""How the kingdom shapes the encounters that it asks for. Each is as it would be if it began now."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from shrinehold.battle.definitions.battlefields import Battlefield
from shrinehold.battle.setup import BattleSetup
from shrinehold.core.bands import MOST_RECRUITS, Band, Goal, Recruit, Site
from shrinehold.core.dice import Dice
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.core.setup import MAX_SEED, MAX_STRENGTH
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.setup import DuelSetup
from shrinehold.kingdom.actions import Way
from shrinehold.kingdom.definitions.raids import RaidKind
from shrinehold.kingdom.events import EncounterBegan
from shrinehold.kingdom.map.geography import Seat
from shrinehold.kingdom.realm import army, hero
from shrinehold.kingdom.setup import EncounterSetup
from shrinehold.kingdom.state import PLAYER, WILD, Encounter, Mode, Raid, Unit
from shrinehold.kingdom.war import blessings, conquest, forces, odds, preparing
from shrinehold.kingdom.world import KingdomWorld
from shrinehold.siege.setup import SiegeSetup

_GOALS: dict[Seat, Goal] = {"lair": "leader", "fort": "hold"}


def attack_on(kingdom: KingdomWorld, hex: Hex) -> Encounter:
    """What `Attack` begins."""
    if conquest.is_duel(kingdom, hex):
        return _encounter(kingdom, "duel", hex, None, [], _duel(kingdom, hex))
    return battle_for(kingdom, hex)


def battle_for(kingdom: KingdomWorld, hex: Hex) -> Encounter:
    """At a capital, it is what `Storm` begins."""
    units = army.attackers(kingdom, PLAYER)
    return _encounter(kingdom, "battle", hex, None, units, assault(kingdom, PLAYER, units, hex))


def assault(kingdom: KingdomWorld, realm: int, units: Sequence[Unit], hex: Hex) -> BattleSetup:
    """Any realm's attack on a tile that is not the player's."""
    foe, seat = kingdom.state.owners[hex], kingdom.map.seats.get(hex)
    own, foes = blessings.blessed(
        kingdom, hex, (realm, [unit.recruit for unit in units]), (foe, forces.defenders(kingdom, hex, realm))
    )
    band = _band(kingdom, realm, own, army.fighters(kingdom, realm))
    goal: Goal = "leader" if kingdom.armoury.measure(foes[0]).boss else _GOALS[seat.kind] if seat else "rout"
    return _battle(kingdom, hex, realm, band, Band(recruits=foes, wild=foe == WILD), goal, kingdom.state.round)


def defence_of(kingdom: KingdomWorld, raid: Raid, way: Way) -> Encounter:
    """Those of the field army who have not fought join a battle or a siege. Left to itself, the garrison fights a
    battle."""
    units = army.garrison(kingdom, raid.target)
    if way != "garrison":
        units = army.strongest(kingdom, units + army.field_army(kingdom, PLAYER))
    units = units[: army.fighters(kingdom, PLAYER)]
    if way == "siege":
        return _encounter(kingdom, "siege", raid.target, raid, units, _siege(kingdom, raid, units))
    defenders = forces.with_militia(kingdom, raid.target, units, raid.realm)
    own, foes = blessings.blessed(kingdom, raid.target, (PLAYER, defenders), (raid.realm, raid.band.recruits))
    band, raiders = _band(kingdom, PLAYER, own, len(own)), replace(raid.band, recruits=foes)
    setup = _battle(kingdom, raid.target, raid.realm, band, raiders, "rout", raid.due)
    return _encounter(kingdom, "battle", raid.target, raid, units, setup)


def best_defence(kingdom: KingdomWorld, raid: Raid) -> tuple[int, Way]:
    """Its odds and its way. Of equal odds it is the siege, which costs fewer wounds."""
    ways: list[Way] = [way for way in get_args(Way) if not cannot_defend(kingdom, raid, way)]
    chances = [(defence_of(kingdom, raid, way).odds, way) for way in ways]
    return max(chances, key=lambda each: (each[0], each[1] == "siege"))


def cannot_defend(kingdom: KingdomWorld, raid: Raid, way: Way) -> str | None:
    if way == "siege" and not kingdom.works(raid.target).shrine:
        return tr("Only a tile with a shrine can hold a siege.")
    if way == "garrison" and raid.target == kingdom.map.capitals[PLAYER]:
        return tr("Your capital is not left to a roll of the dice.")
    return None


def cannot_overrun(kingdom: KingdomWorld, encounter: Encounter) -> str | None:
    if encounter.mode != "battle" or kingdom.ruler(encounter.hex):
        return tr("This must be won in a real fight.")
    if encounter.odds < kingdom.rules.foregone:
        return tr("Only a battle at odds of {odds}% or better is foregone.", odds=kingdom.rules.foregone)
    return None


def is_hard(kingdom: KingdomWorld, encounter: Encounter) -> bool:
    return encounter.odds <= kingdom.rules.hard


def begin(kingdom: KingdomWorld, encounter: Encounter) -> None:
    state = kingdom.state
    state.encounter, state.phase, state.delegated = encounter, "encounter", False
    kingdom.events.append(EncounterBegan(encounter))


def manned_by(kingdom: KingdomWorld, recruit: Recruit) -> str:
    roles = kingdom.book.roles.get(recruit.kind, ())
    return next((each.stands for each in roles if each.stands), kingdom.rules.stands)


def _seed(kingdom: KingdomWorld, hex: Hex, round: int) -> int:
    """No order and no save changes it, so what is shown of a fight beforehand is what is met."""
    return Dice.seeded(kingdom.charter.setup.seed, "fight", round, hex).below(MAX_SEED)


def _band(kingdom: KingdomWorld, realm: int, recruits: tuple[Recruit, ...], fighters: int) -> Band:
    """A battle counts everybody in the band against its quarters, so it is given just the room that is free."""
    quarters = min(MOST_RECRUITS, len(recruits) + army.free_quarters(kingdom, realm))
    return Band(recruits=recruits, quarters=quarters, fighters=fighters)


def _battle(
    kingdom: KingdomWorld, hex: Hex, attacker: int, band: Band, foes: Band, goal: Goal, round: int
) -> BattleSetup:
    setup, seed, site = kingdom.charter.setup, _seed(kingdom, hex, round), _site(kingdom, hex)
    defends = kingdom.state.owners[hex] == PLAYER
    return BattleSetup(
        seed=seed,
        opponent=setup.opponent,
        locked=setup.locked,
        ties=setup.ties,
        terrain=kingdom.charter.lands[hex].terrain,
        site=site,
        battlefield=_battlefield(kingdom, hex, attacker, goal) if site == "open" else None,
        works=(*kingdom.works(hex).structures, *preparing.works(kingdom, hex).structures),
        goal=goal,
        side_goal=kingdom.armoury.side_goal(seed, goal) if attacker == PLAYER else None,
        defends=defends,
        band=band,
        rival_band=foes,
    )


def _site(kingdom: KingdomWorld, hex: Hex) -> Site:
    """A lair that has been cleared is open ground."""
    seat = kingdom.map.seats.get(hex)
    if hex in kingdom.map.capitals:
        return "capital"
    if seat and (seat.kind == "fort" or kingdom.state.owners[hex] == WILD):
        return seat.kind
    return "village" if kingdom.town(hex) else "open"


def _battlefield(kingdom: KingdomWorld, hex: Hex, attacker: int, goal: Goal) -> str | None:
    """That of the tile's landmark or of its river, if the land has one."""
    landmark, known = kingdom.charter.landmarks.get(hex), kingdom.content.of(Battlefield)
    crossings = kingdom.rules.crossings if blessings.is_crossing(kingdom, attacker, hex) else ()
    wanted = [landmark.battlefield] if landmark and landmark.battlefield else crossings
    fitting = [id for id in wanted if known[id].suits("open", kingdom.charter.lands[hex].terrain, goal)]
    return fitting[hex % len(fitting)] if fitting else None


def _siege(kingdom: KingdomWorld, raid: Raid, units: list[Unit]) -> SiegeSetup:
    land, works = kingdom.charter.lands[raid.target], kingdom.works(raid.target)
    rules, might = kingdom.rules, odds.total(kingdom.armoury, raid.band.recruits)
    manned = [manned_by(kingdom, unit.recruit) for unit in units]
    return SiegeSetup(
        seed=_seed(kingdom, raid.target, raid.due),
        terrain=land.terrain,
        days=min(rules.longest_siege, rules.siege_days + might // rules.siege_day_for),
        strength=max(10, min(MAX_STRENGTH, might * rules.waves // 100)),
        standing=(*works.standing, *preparing.works(kingdom, raid.target).standing, *manned),
        extra_cards=tuple(dict.fromkeys((*works.siege_cards, *([land.siege_card] if land.siege_card else [])))),
        raiders=kingdom.content.of(RaidKind)[raid.kind].enemies,
    )


def _duel(kingdom: KingdomWorld, hex: Hex) -> DuelSetup:
    """A rival's hearts go by how all its units and militia compare with the whole field army, reserves too."""
    setup, rules, foe = kingdom.charter.setup, kingdom.rules, kingdom.state.owners[hex]
    if foe == WILD:
        others = [id for id in kingdom.content.of(Hero) if id != kingdom.player.hero and id not in setup.locked]
        opponent = Dice.seeded(setup.seed, "champion", hex).pick(others or [kingdom.player.hero])
        hearts = kingdom.charter.landmarks[hex].champion or 100
    else:
        rival = kingdom.state.realms[foe]
        host = odds.total(kingdom.armoury, [unit.recruit for unit in army.attackers(kingdom, PLAYER)])
        guard = odds.total(kingdom.armoury, [*(unit.recruit for unit in rival.units), *forces.militia(kingdom, hex)])
        hearts = kingdom.changed(
            kingdom.realm(foe), "hero_hearts", rules.hearts * guard // max(1, host), kingdom.realm(PLAYER)
        )
        opponent, hearts = rival.hero, max(rules.least_hearts, min(rules.most_hearts, hearts))
    return DuelSetup(
        seed=_seed(kingdom, hex, kingdom.state.round),
        opponent=setup.opponent,
        hero=kingdom.player.hero,
        rival=opponent,
        strength=max(10, round(hearts * (100 - hero.edge(kingdom)) // 100, -1)),
        extra_cards=hero.cards(kingdom),
    )


def _encounter(
    kingdom: KingdomWorld, mode: Mode, hex: Hex, raid: Raid | None, units: list[Unit], setup: EncounterSetup
) -> Encounter:
    return Encounter(
        mode=mode,
        hex=hex,
        foe=raid.realm if raid else kingdom.state.owners[hex],
        raid=raid,
        units=tuple(unit.id for unit in units),
        setup=setup,
        odds=odds.of(kingdom.armoury, setup),
        first=all(deed.way != mode for deed in kingdom.state.deeds),
    )
