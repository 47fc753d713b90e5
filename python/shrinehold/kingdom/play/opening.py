"""From a setup to a kingdom's first round."""

from shrinehold.content.library import Content
from shrinehold.core.bands import Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.game import HUMAN, BadSetup, Setup
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.kingdom.armoury import Armoury
from shrinehold.kingdom.charter import Charter, rules_of
from shrinehold.kingdom.definitions.rivals import Rival
from shrinehold.kingdom.map.geography import GLOBE_SIZES, SMALL_SIZES
from shrinehold.kingdom.map.worldmaking import REALMS, make_world
from shrinehold.kingdom.play import rivals, rounds
from shrinehold.kingdom.realm import army, economy
from shrinehold.kingdom.state import PLAYER, SEA, WILD, Change, Realm, State
from shrinehold.kingdom.world import KingdomWorld
from shrinehold.siege.definitions.difficulties import Difficulty


def open_kingdom(content: Content, setup: Setup, armoury: Armoury) -> KingdomWorld:
    """Raises BadSetup."""
    _check(content, setup)
    rules = rules_of(content)
    world = make_world(content, rules, setup.size or SMALL_SIZES[0], setup.seed)
    state = State(
        dice=Dice.seeded(setup.seed, "kingdom"),
        owners=[WILD if tile else SEA for tile in world.tiles],
        buildings=[()] * len(world.tiles),
        realms=[
            Realm(rival=rival, hero=hero, stores=dict(rules.stores), units=[])
            for rival, hero in _rulers(content, setup)
        ],
    )
    kingdom = KingdomWorld(Charter(content, setup, world, armoury), state)
    economy.stock(kingdom)
    own = (id for id, each in content.of(Rival).items() if each.hero == kingdom.player.hero)
    kingdom.player.played_as = next((id for id in own if all(id != each.rival for each in state.realms)), None)
    for number, capital in enumerate(world.capitals):
        state.owners[capital], state.buildings[capital] = number, rules.built
        state.history.append(Change(0, capital, number))
    for number, realm in enumerate(state.realms):
        character = content.of(Rival).get(realm.rival or realm.played_as or "")
        for id in (character and character.founders) or rules.army:
            army.join(kingdom, number, Recruit(name="", kind=id), "enlisted")
        kingdom.gain(number, character.gift if character else {})
    for thing in (*kingdom.all_of("realm"), *kingdom.all_of("building")):
        kingdom.announce("arrival", thing)
    kingdom.settle()
    kingdom.gain(PLAYER, kingdom.charter.difficulty.gift)
    for _ in range(kingdom.charter.difficulty.head_start):
        for number in range(1, REALMS):
            rivals.govern(kingdom, number)
    state.ending = None  # No effect wins a game that has not begun.
    rounds.begin(kingdom)
    kingdom.events.clear()
    return kingdom


def _rulers(content: Content, setup: Setup) -> list[tuple[str | None, str]]:
    """The player's hero is no rival's, as far as there are rivals enough."""
    dice = Dice.seeded(setup.seed, "rulers")
    hero = setup.hero or dice.pick(list(content.of(Hero)))
    drawn = sorted(dice.shuffled(list(content.of(Rival).values())), key=lambda each: each.hero == hero)
    return [(None, hero), *((each.id, each.hero) for each in (drawn * REALMS)[: REALMS - 1])]


def _check(content: Content, setup: Setup) -> None:
    if setup.size is not None and setup.size not in SMALL_SIZES and setup.size not in GLOBE_SIZES:
        sizes = f"{SMALL_SIZES[0]} hexes, {SMALL_SIZES[1]}, or a globe of {GLOBE_SIZES[0]} to {GLOBE_SIZES[-1]}"
        raise BadSetup(f"a kingdom's world has {sizes}, not {setup.size}")
    for what, id, known in (("difficulty", setup.difficulty, Difficulty), ("hero", setup.hero, Hero)):
        if id is not None and id not in content.of(known):
            raise BadSetup(f"there is no {what} {id!r}; there are {', '.join(content.of(known))}")
    if setup.opponent == HUMAN:
        raise BadSetup("a kingdom's opponent must be a bot")
    for flag in ("days", "give", "spawn", "rival", "board", "terrain", "goal", "budget", "foes"):
        if getattr(setup, flag):
            raise BadSetup(f"--{flag} is not for a kingdom")
