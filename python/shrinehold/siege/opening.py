"""How a siege stands on its first morning."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from shrinehold.battle.definitions.terrains import Terrain
from shrinehold.content.library import Content
from shrinehold.content.resources import RESOURCES
from shrinehold.core.dice import Dice
from shrinehold.core.game import BadSetup, Refused
from shrinehold.core.grid import within
from shrinehold.siege.combat.auras import settle
from shrinehold.siege.definitions.card import PlacedCard, SiegeCard
from shrinehold.siege.definitions.difficulties import Difficulty
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.definitions.scenarios import SiegeScenario
from shrinehold.siege.definitions.sites import Deposit
from shrinehold.siege.economy.level_ups import take_bonus
from shrinehold.siege.economy.offers import deal
from shrinehold.siege.economy.staffing import promote
from shrinehold.siege.economy.stores import store
from shrinehold.siege.garrison import post_garrison
from shrinehold.siege.map.influence import UNCLAIMED, claim
from shrinehold.siege.map.land import GRID, NORTH, SOUTH, Land, make_land
from shrinehold.siege.map.placing import check_cell, place, set_down
from shrinehold.siege.map.road import lay
from shrinehold.siege.rulebook import rulebook
from shrinehold.siege.setup import SiegeSetup
from shrinehold.siege.state import Choice, State, Tally
from shrinehold.siege.world import SiegeWorld

MOST_WILD_DEPOSITS = 16
UNSCRIPTED = SiegeScenario(id="none", name="None")
GATE, SHRINE = (10, 8), (28, 8)


def open_siege(content: Content, setup: SiegeSetup) -> SiegeWorld:
    _check_ids("difficulty", [setup.difficulty], content.of(Difficulty))
    _check_ids("siege card", (*setup.give, *setup.standing, *setup.extra_cards), content.of(SiegeCard))
    _check_ids("enemy", (*setup.spawn, *setup.raiders), content.of(Enemy))
    _check_ids("terrain", [setup.terrain] if setup.terrain else [], content.of(Terrain))
    placeable = content.of(PlacedCard)
    if loose := [id for id in setup.standing if id not in placeable]:
        raise BadSetup(f"{loose[0]!r} cannot stand on the map, because it is not a card that is placed")
    difficulty = content.of(Difficulty)[setup.difficulty]
    book = rulebook(content, setup)
    scenario = book.scenario or UNSCRIPTED
    land = scenario.land or make_land(
        Dice.seeded(setup.seed, "land"), content.of(Terrain)[setup.terrain] if setup.terrain else None
    )
    road = lay(land.costs, land.first_gate, land.shrine)
    state = State(
        setup=setup,
        dice=Dice.seeded(setup.seed, "cards"),
        land=land,
        influence=claim(UNCLAIMED, [land.shrine], scenario.influence or book.rules.first_influence),
        road=road,
        first_road=len(road.trunk),
        lives=difficulty.lives,
        stores=dict.fromkeys(RESOURCES, 0),
        hand=list(setup.give),
        promised=list(setup.extra_cards),
    )
    world = SiegeWorld(book, state)
    store(world, scenario.stores)
    _stand(world, scenario)
    store(world, {resource: amount * world.supplies for resource, amount in difficulty.resources.items()})
    _scatter_deposits(world, Dice.seeded(setup.seed, "deposits"))
    world.survey()
    post_garrison(world, [placeable[id] for id in setup.standing])
    world.auras_stale = True
    settle(world)
    for id in scenario.bonuses:
        take_bonus(world, Choice(id, "defender" if book.bonuses[id].gives == "levels" else None))
    scenario.begin(world)
    settle(world)
    world.events.clear()
    deal(world)
    return world


def open_bare(content: Content, setup: SiegeSetup) -> SiegeWorld:
    """For examples: empty stores, bare grass to build on, and a straight road from `GATE` to `SHRINE`."""
    costs = bytes(10 if y == GATE[1] else 40 for _, y in GRID.cells)
    state = State(
        setup=setup,
        dice=Dice.seeded(setup.seed, "cards"),
        land=Land(bytes(len(GRID.cells)), costs, SHRINE, (2, 6), GATE, ()),
        influence=claim(UNCLAIMED, [SHRINE], SHRINE[0] - GATE[0] - 1),
        road=lay(costs, GATE, SHRINE),
        first_road=len(GRID.cells),  # So that no enemy is weary.
        lives=content.of(Difficulty)[setup.difficulty].lives,
        stores=dict.fromkeys(RESOURCES, 0),
    )
    return SiegeWorld(rulebook(content), state)


def _stand(world: SiegeWorld, scenario: SiegeScenario) -> None:
    state = world.state
    for each in scenario.standing:
        card, influence = world.content.of(PlacedCard)[each.card], state.influence
        try:
            state.influence = claim(influence, [each.at], 0)
            check_cell(world, card, each.at)
            state.influence = influence
            world.survey()
            place(world, card, each.at)
        except Refused as refused:
            raise BadSetup(f"{each.card!r} cannot stand on {list(each.at)}: {refused}") from None
        placed = world.layout.at[each.at]
        placed.garrison = True
        if (levels := min(each.level, world.rules.max_level) - placed.level) > 0 and world.is_unit(placed):
            promote(world, placed, levels)
        placed.tally = Tally()
    state.first_road = len(state.road.trunk)


def _check_ids(what: str, ids: Iterable[str], known: Mapping[str, object]) -> None:
    for id in ids:
        if id not in known:
            near = get_close_matches(id, known, n=1)
            choices = f"; there are {', '.join(known)}" if len(known) <= 8 else ""
            raise BadSetup(f"there is no {what} {id!r}" + (f"; did you mean {near[0]!r}?" if near else choices))


def _scatter_deposits(world: SiegeWorld, dice: Dice) -> None:
    """The first of each kind lies within the player's influence. The rest are a reason to widen it."""
    state, land = world.state, world.state.land
    old_track = GRID.walk(land.costs, land.door, land.shrine) or []
    fit = [
        cell
        for cell in GRID.cells
        if NORTH <= cell[1] <= SOUTH + 1
        and not GRID.on_rim(cell)
        and land.terrain(cell) == "grass"
        and not land.by_water(cell)
    ]
    fit = [
        cell
        for cell in fit
        if cell not in world.layout.at
        and not (world.book.scenario and world.book.scenario.rows and cell in world.layout.road_cells)
    ]
    cells = dice.shuffled([cell for cell in fit if not within(cell, land.shrine, 2.5) and cell not in old_track])
    # Ground beside the road is the best for defenders, so it is used last.
    cells.sort(key=lambda cell: any(within(cell, step, 1.5) for step in old_track))
    wanted = [(number, card) for card in world.content.of(Deposit).values() for number in range(card.wild)]
    for number, card in sorted(wanted, key=lambda each: each[0])[:MOST_WILD_DEPOSITS]:
        cell = next((cell for cell in cells if state.influence[GRID.index(cell)] == (number == 0)), None)
        if cell:
            set_down(world, card, cell).wild = True
            cells = [other for other in cells if not within(other, cell, 2)]
