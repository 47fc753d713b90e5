"""How a siege stands on its first morning."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from shrinehold.battle.definitions.terrains import Terrain
from shrinehold.content.library import Content
from shrinehold.content.resources import RESOURCES
from shrinehold.core.dice import Dice
from shrinehold.core.game import BadSetup, Setup
from shrinehold.core.grid import within
from shrinehold.siege.definitions.card import PlacedCard, SiegeCard
from shrinehold.siege.definitions.difficulties import Difficulty
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.definitions.sites import Deposit
from shrinehold.siege.field import Field
from shrinehold.siege.garrison import post_garrison
from shrinehold.siege.influence import FIRST_INFLUENCE, UNCLAIMED, claim
from shrinehold.siege.land import GRID, NORTH, SOUTH, make_land
from shrinehold.siege.offers import deal
from shrinehold.siege.placing import set_down
from shrinehold.siege.road import lay
from shrinehold.siege.state import State
from shrinehold.siege.stores import store

MOST_WILD_DEPOSITS = 16


def open_siege(content: Content, setup: Setup) -> Field:
    _check_ids("difficulty", [setup.difficulty], content.of(Difficulty))
    _check_ids("siege card", (*setup.give, *setup.standing, *setup.extra_cards), content.of(SiegeCard))
    _check_ids("enemy", (*setup.spawn, *setup.raiders), content.of(Enemy))
    _check_ids("terrain", [setup.terrain] if setup.terrain else [], content.of(Terrain))
    placeable = content.of(PlacedCard)
    if loose := [id for id in setup.standing if id not in placeable]:
        raise BadSetup(f"{loose[0]!r} cannot stand on the map, because it is not a card that is placed")
    difficulty = content.of(Difficulty)[setup.difficulty]
    land = make_land(Dice.seeded(setup.seed, "land"), content.of(Terrain)[setup.terrain] if setup.terrain else None)
    road = lay(land.costs, land.first_gate, land.shrine)
    state = State(
        setup=setup,
        dice=Dice.seeded(setup.seed, "cards"),
        land=land,
        influence=claim(UNCLAIMED, [land.shrine], FIRST_INFLUENCE),
        road=road,
        first_road=len(road.trunk),
        lives=difficulty.lives,
        stores=dict.fromkeys(RESOURCES, 0),
        hand=list(setup.give),
        promised=list(setup.extra_cards),
    )
    field = Field(content, state)
    store(field, {resource: amount * field.supplies for resource, amount in difficulty.resources.items()})
    _scatter_deposits(field, Dice.seeded(setup.seed, "deposits"))
    field.survey()
    post_garrison(field, [placeable[id] for id in setup.standing])
    deal(field)
    return field


def _check_ids(what: str, ids: Iterable[str], known: Mapping[str, object]) -> None:
    for id in ids:
        if id not in known:
            near = get_close_matches(id, known, n=1)
            choices = f"; there are {', '.join(known)}" if len(known) <= 8 else ""
            raise BadSetup(f"there is no {what} {id!r}" + (f"; did you mean {near[0]!r}?" if near else choices))


def _scatter_deposits(field: Field, dice: Dice) -> None:
    """The first of each kind lies within the player's influence. The rest are a reason to widen it."""
    state, land = field.state, field.state.land
    old_track = GRID.walk(land.costs, land.door, land.shrine) or []
    fit = [
        cell
        for cell in GRID.cells
        if NORTH <= cell[1] <= SOUTH + 1
        and not GRID.on_rim(cell)
        and land.terrain(cell) == "grass"
        and not land.by_water(cell)
    ]
    cells = dice.shuffled([cell for cell in fit if not within(cell, land.shrine, 2.5) and cell not in old_track])
    # Ground beside the road is the best for defenders, so it is used last.
    cells.sort(key=lambda cell: any(within(cell, step, 1.5) for step in old_track))
    wanted = [(number, card) for card in field.content.of(Deposit).values() for number in range(card.wild)]
    for number, card in sorted(wanted, key=lambda each: each[0])[:MOST_WILD_DEPOSITS]:
        cell = next((cell for cell in cells if state.influence[GRID.index(cell)] == (number == 0)), None)
        if cell:
            set_down(field, card, cell).wild = True
            cells = [other for other in cells if not within(other, cell, 2)]
