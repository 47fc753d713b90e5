"""From a setup to a kingdom's first round."""

from shrinehold.content.library import Content
from shrinehold.content.resources import RESOURCES
from shrinehold.core.bands import Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.game import HUMAN, BadSetup, Setup
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.kingdom import army, economy, rivals, rounds
from shrinehold.kingdom.armoury import Armoury
from shrinehold.kingdom.charter import Charter, rules_of
from shrinehold.kingdom.definitions.rivals import Rival
from shrinehold.kingdom.kingdom import Kingdom
from shrinehold.kingdom.state import SEA, WILD, Change, Realm, State
from shrinehold.kingdom.world import GLOBE_SIZES, SMALL_SIZES
from shrinehold.kingdom.worldmaking import REALMS, make_world
from shrinehold.siege.definitions.difficulties import Difficulty


def open_kingdom(content: Content, setup: Setup, armoury: Armoury) -> Kingdom:
    """Raises BadSetup."""
    _check(content, setup)
    rules = rules_of(content)
    world = make_world(content, rules, setup.size or SMALL_SIZES[0], setup.seed)
    state = State(
        dice=Dice.seeded(setup.seed, "kingdom"),
        owners=[WILD if tile else SEA for tile in world.tiles],
        buildings=[()] * len(world.tiles),
        realms=[
            Realm(rival=rival, hero=hero, stores={each: rules.stores.get(each, 0) for each in RESOURCES}, units=[])
            for rival, hero in _rulers(content, setup)
        ],
    )
    kingdom = Kingdom(Charter(content, setup, world, armoury), state)
    for number, capital in enumerate(world.capitals):
        state.owners[capital], state.buildings[capital] = number, rules.built
        state.history.append(Change(0, capital, number))
        for id in rules.army:
            army.join(kingdom, number, Recruit(name="", kind=id), "enlisted")
    economy.gain(kingdom.player, kingdom.charter.difficulty.gift)
    for _ in range(kingdom.charter.difficulty.head_start):
        for number in range(1, REALMS):
            rivals.govern(kingdom, number)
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
