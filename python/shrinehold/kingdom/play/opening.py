"""From a setup to a kingdom's first round."""

from collections.abc import Sequence
from itertools import cycle

from msgspec.structs import replace

from shrinehold.content.known import look_up
from shrinehold.content.library import Content
from shrinehold.core.bands import Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.game import BadSetup
from shrinehold.core.setup import HUMAN
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.kingdom.armoury import Armoury
from shrinehold.kingdom.charter import Charter, rules_of
from shrinehold.kingdom.definitions.rivals import Rival
from shrinehold.kingdom.definitions.scenarios import KingdomScenario, StartingRealm, StartingUnit
from shrinehold.kingdom.map.drawing import draw_world
from shrinehold.kingdom.map.geography import GLOBE_SIZES, SMALL_SIZES
from shrinehold.kingdom.map.worldmaking import make_world
from shrinehold.kingdom.play import rivals, rounds
from shrinehold.kingdom.realm import army, economy, hero
from shrinehold.kingdom.rulebook import KingdomRulebook
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.kingdom.state import PLAYER, SEA, WILD, Change, Realm, State
from shrinehold.kingdom.world import KingdomWorld
from shrinehold.scenario.scenarios import book_for
from shrinehold.siege.definitions.difficulties import Difficulty


def open_kingdom(content: Content, setup: KingdomSetup, armoury: Armoury) -> KingdomWorld:
    """Raises BadSetup."""
    _check(content, setup)
    scenario = book_for(KingdomRulebook, content, setup).scenario
    if scenario.rows:
        world = draw_world(content, scenario, setup.seed)
    else:
        world = make_world(content, rules_of(content), setup.size or SMALL_SIZES[0], setup.seed, setup.locked)
    starts = (*scenario.realms, *[StartingRealm()] * len(world.capitals))[: len(world.capitals)]
    state = State(
        dice=Dice.seeded(setup.seed, "kingdom"),
        owners=[WILD if tile else SEA for tile in world.tiles],
        buildings=[()] * len(world.tiles),
        realms=_realms(content, setup, starts),
    )
    kingdom = KingdomWorld(Charter(content, setup, world, armoury), state)
    economy.stock(kingdom)
    _share_out(kingdom, scenario, starts)
    for number, start in enumerate(starts):
        _found(kingdom, number, start)
    for thing in (*kingdom.all_of("realm"), *kingdom.all_of("building")):
        kingdom.announce("arrival", thing)
    kingdom.settle()
    kingdom.gain(PLAYER, kingdom.charter.difficulty.gift)
    for _ in range(kingdom.charter.difficulty.head_start):
        for number in range(1, len(starts)):
            rivals.govern(kingdom, number)
    hero.grow(kingdom)
    scenario.begin(kingdom)
    state.ending = None  # No effect wins a game that has not begun.
    rounds.begin(kingdom)
    kingdom.events.clear()
    return kingdom


def _realms(content: Content, setup: KingdomSetup, starts: Sequence[StartingRealm]) -> list[Realm]:
    """No rival is the player's realm or has the player's hero, as far as there are rivals enough. A realm that is
    locked is one that the player cannot lead, and may well be met."""
    dice, known, named = Dice.seeded(setup.seed, "rulers"), content.of(Rival), [each.realm for each in starts]
    free = [each for id, each in known.items() if id not in named and id not in setup.locked]
    suited = [each for each in free if setup.hero in (None, each.hero)]
    drawn = (suited[0] if setup.hero else dice.pick(suited)) if suited else None
    own = known[chosen] if (chosen := named[0] or setup.realm) else drawn
    leader = setup.hero or (own.hero if own else dice.pick(list(content.of(Hero))))
    others = cycle(
        sorted(
            dice.shuffled(list(known.values())), key=lambda each: (each is own, each.id in named, each.hero == leader)
        )
    )
    rivals = [known[id] if id else next(others) for id in named[1:]]
    realms = [Realm(rival=None, played_as=own.id if own else None, hero=leader, stores={}, units=[])]
    realms += [Realm(rival=each.id, hero=each.hero, stores={}, units=[]) for each in rivals]
    for realm, start in zip(realms, starts, strict=True):
        realm.stores = dict(rules_of(content).stores if start.stores is None else start.stores)
        realm.unlocks = tuple(dict.fromkeys(start.unlocks))
    return realms


def _share_out(kingdom: KingdomWorld, scenario: KingdomScenario, starts: Sequence[StartingRealm]) -> None:
    state = kingdom.state
    for number, (capital, start) in enumerate(zip(kingdom.map.capitals, starts, strict=True)):
        state.buildings[capital] = kingdom.rules.built
        for hex in (capital, *map(scenario.hex, start.tiles)):
            state.owners[hex] = number
            state.history.append(Change(0, hex, number))
    if kingdom.rules.sight:
        state.explored = bytes(
            tile is None or hex in kingdom.map.capitals for hex, tile in enumerate(kingdom.map.tiles)
        )
        for hex in kingdom.holdings(PLAYER).tiles:
            kingdom.look_around(hex)
    kingdom.rearranged(*range(len(starts)))
    for site in scenario.sites:
        if site.buildings is not None:
            state.buildings[scenario.hex(site.at)] = tuple(dict.fromkeys(site.buildings))


def _found(kingdom: KingdomWorld, number: int, start: StartingRealm) -> None:
    realm = kingdom.state.realms[number]
    character = kingdom.content.of(Rival).get(realm.character or "")
    founders = [StartingUnit(unit_class=id) for id in (character and character.founders) or kingdom.rules.army]
    for unit in founders if start.units is None else start.units:
        recruit = Recruit(name="", kind=unit.unit_class or unit.monster or "")
        if unit.strength:
            recruit = kingdom.armoury.trained(recruit, unit.strength, kingdom.state.dice)
        army.join(kingdom, number, replace(recruit, name=unit.name), "enlisted")
    kingdom.gain(number, character.gift if character and start.stores is None else {})


def _check(content: Content, setup: KingdomSetup) -> None:
    if setup.size is not None and setup.size not in SMALL_SIZES and setup.size not in GLOBE_SIZES:
        sizes = f"{SMALL_SIZES[0]} hexes, {SMALL_SIZES[1]}, or a globe of {GLOBE_SIZES[0]} to {GLOBE_SIZES[-1]}"
        raise BadSetup(f"a kingdom's world has {sizes}, not {setup.size}")
    for what, id, known in (
        ("difficulty", setup.difficulty, Difficulty),
        ("hero", setup.hero, Hero),
        ("realm", setup.realm, Rival),
    ):
        if id is not None:
            look_up(what, id, content.of(known))
    if setup.realm in setup.locked:
        raise BadSetup(f"the realm {setup.realm!r} is still locked")
    if setup.opponent == HUMAN:
        raise BadSetup("a kingdom's opponent must be a bot")
