"""How a siege stands on its first morning."""

from collections.abc import Mapping
from typing import TypeVar

from shrinehold.battle.definitions.terrains import Terrain
from shrinehold.content.known import look_up
from shrinehold.content.library import Content
from shrinehold.content.resources import RESOURCES
from shrinehold.core.dice import Dice
from shrinehold.core.game import BadSetup, Refused
from shrinehold.core.grid import within
from shrinehold.siege.combat.auras import settle
from shrinehold.siege.definitions.card import PlacedCard, SiegeCard
from shrinehold.siege.definitions.commanders import Commander
from shrinehold.siege.definitions.difficulties import Difficulty
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.definitions.factions import Faction
from shrinehold.siege.definitions.layouts import SiegeLayout
from shrinehold.siege.definitions.scenarios import SiegeScenario
from shrinehold.siege.definitions.sites import Deposit
from shrinehold.siege.economy.level_ups import grant_bonus
from shrinehold.siege.economy.offers import deal
from shrinehold.siege.economy.staffing import promote
from shrinehold.siege.economy.stores import store
from shrinehold.siege.garrison import post_garrison
from shrinehold.siege.map.influence import UNCLAIMED, claim
from shrinehold.siege.map.land import GRID, NORTH, SOUTH, Land
from shrinehold.siege.map.making import land_for
from shrinehold.siege.map.placing import check_cell, place, set_down
from shrinehold.siege.map.road import Road, lay
from shrinehold.siege.rulebook import rulebook
from shrinehold.siege.setup import SiegeSetup
from shrinehold.siege.state import State, Tally
from shrinehold.siege.world import SiegeWorld

MOST_WILD_DEPOSITS = 16
UNSCRIPTED = SiegeScenario(id="none", name="None")
BARE_GATE, BARE_SHRINE = (10, 8), (28, 8)

D = TypeVar("D", SiegeLayout, Faction, Commander)


def open_siege(content: Content, setup: SiegeSetup) -> SiegeWorld:
    difficulty = look_up("difficulty", setup.difficulty, content.of(Difficulty))
    for id in (*setup.give, *setup.standing, *setup.extra_cards):
        look_up("siege card", id, content.of(SiegeCard))
    for id in (*setup.spawn, *setup.raiders):
        look_up("enemy", id, content.of(Enemy))
    if setup.terrain:
        look_up("terrain", setup.terrain, content.of(Terrain))
    placeable = content.of(PlacedCard)
    if loose := [id for id in setup.standing if id not in placeable]:
        raise BadSetup(f"{loose[0]!r} cannot stand on the map, because it is not a card that is placed")
    book = rulebook(content, setup)
    scenario = book.scenario or UNSCRIPTED
    # A scenario has only what it names, but somebody must send the waves that it does not write.
    free, written = book.scenario is None, len(scenario.waves) >= (setup.days or 1)
    layout = _chosen(setup, "layout", content.of(SiegeLayout), free)
    commander = _chosen(setup, "commander", content.of(Commander), free)
    faction = _chosen(setup, "faction", _fitting(content.of(Faction), setup), not written)
    land = scenario.land or land_for(content, layout, setup.terrain, setup.seed)
    road = Road.of([lay(land.costs, gate, land.shrine) for gate in land.first_gates])
    radius = scenario.influence or (layout and layout.influence) or book.rules.first_influence
    state = State(
        setup=setup,
        dice=Dice.seeded(setup.seed, "cards"),
        land=land,
        influence=claim(UNCLAIMED, [land.shrine], radius),
        road=road,
        first_roads=_lengths(road),
        lives=difficulty.lives,
        layout=layout.id if layout else None,
        faction=faction.id if faction else None,
        commander=commander.id if commander else None,
        stores=dict.fromkeys(RESOURCES, 0),
        hand=[*setup.give, *(id for id in (commander.starts_with if commander else ()) if id not in setup.left_out)],
        promised=list(setup.extra_cards),
    )
    world = SiegeWorld(book, state)
    state.lives = world.max_lives
    store(world, scenario.stores)
    _stand(world, scenario)
    store(world, {resource: amount * world.supplies for resource, amount in difficulty.resources.items()})
    _scatter_deposits(world, Dice.seeded(setup.seed, "deposits"))
    world.survey()
    post_garrison(world, [placeable[id] for id in setup.standing])
    world.auras_stale = True
    settle(world)
    for id in scenario.bonuses:
        grant_bonus(world, id)
    scenario.begin(world)
    settle(world)
    world.events.clear()
    deal(world)
    return world


def open_bare(content: Content, setup: SiegeSetup) -> SiegeWorld:
    """For examples: empty stores, bare grass to build on, and a straight road."""
    costs = bytes(10 if y == BARE_GATE[1] else 40 for _, y in GRID.cells)
    state = State(
        setup=setup,
        dice=Dice.seeded(setup.seed, "cards"),
        land=Land(bytes(len(GRID.cells)), costs, BARE_SHRINE, (2, 6), BARE_GATE, ()),
        influence=claim(UNCLAIMED, [BARE_SHRINE], BARE_SHRINE[0] - BARE_GATE[0] - 1),
        road=lay(costs, BARE_GATE, BARE_SHRINE),
        first_roads=(len(GRID.cells),),  # So that no enemy is weary.
        lives=content.of(Difficulty)[setup.difficulty].lives,
        commander=setup.commander,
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
        placed = world.chart.at[each.at]
        placed.garrison = True
        if (levels := min(each.level, world.rules.max_level) - placed.level) > 0 and world.is_unit(placed):
            promote(world, placed, levels)
        placed.tally = Tally()
    state.first_roads = _lengths(state.road)


def _lengths(road: Road) -> tuple[int, ...]:
    return tuple(len(way.trunk) for way in road.ways)


def _chosen(setup: SiegeSetup, what: str, known: Mapping[str, D], drawn: bool) -> D | None:
    """The one that the setup names, or else one from the seed."""
    if id := getattr(setup, what):
        return look_up(what, id, known)
    options = [(each, each.weight) for each in known.values() if drawn and each.id not in setup.locked]
    return next(iter(Dice.seeded(setup.seed, what).draw(options)), None)


def _fitting(factions: Mapping[str, Faction], setup: SiegeSetup) -> Mapping[str, Faction]:
    """Raiders bring their own kin."""
    kin = {id: sum(enemy in each.members for enemy in setup.raiders) for id, each in factions.items()}
    return {id: each for id, each in factions.items() if setup.faction or kin[id] == max(kin.values())}


def _scatter_deposits(world: SiegeWorld, dice: Dice) -> None:
    """The first of each kind lies within the player's influence. The rest are a reason to widen it."""
    state, land = world.state, world.state.land
    old_track = [cell for door in land.doors for cell in GRID.walk(land.costs, door, land.shrine) or ()]
    fit = [
        cell
        for cell in GRID.cells
        if NORTH <= cell[1] <= SOUTH + 1
        and not GRID.on_rim(cell)
        and land.terrain(cell) == "grass"
        and not land.by_water(cell)
    ]
    fit = [cell for cell in fit if cell not in world.chart.at and cell not in world.chart.road_cells]
    cells = dice.shuffled([cell for cell in fit if not within(cell, land.shrine, 2.5) and cell not in old_track])
    # Ground beside the road is the best for defenders, so it is used last.
    cells.sort(key=lambda cell: any(within(cell, step, 1.5) for step in old_track))
    wanted = [(number, card) for card in world.content.of(Deposit).values() for number in range(card.wild)]
    for number, card in sorted(wanted, key=lambda each: each[0])[:MOST_WILD_DEPOSITS]:
        cell = next((cell for cell in cells if state.influence[GRID.index(cell)] == (number == 0)), None)
        if cell:
            set_down(world, card, cell).wild = True
            cells = [other for other in cells if not within(other, cell, 2)]
