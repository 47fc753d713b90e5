"""The cards that stand on the map before the first day, each where it does most good."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from shrinehold.core.game import Refused
from shrinehold.core.grid import Cell, apart
from shrinehold.siege.definitions.buildings import Defender, Gatherer, Trap
from shrinehold.siege.definitions.card import PlacedCard
from shrinehold.siege.definitions.sites import Crossroads, Deposit, EnemyBuilding, Influence, Pillage
from shrinehold.siege.economy import levels
from shrinehold.siege.economy.staffing import staff
from shrinehold.siege.map.influence import claimed
from shrinehold.siege.map.land import GRID
from shrinehold.siege.map.placing import check_cell, place
from shrinehold.siege.world import SiegeWorld


def cover(road: Iterable[Cell], radius: float) -> Counter[Cell]:
    """For each cell, how many cells of road are within that radius of it. Callers share the answer."""
    return _cover(tuple(road), int(radius * radius))  # Many radii take in the same cells.


@lru_cache(maxsize=256)
def _cover(road: tuple[Cell, ...], squared: int) -> Counter[Cell]:
    return Counter(chain.from_iterable(_disc(step, squared) for step in road))


@lru_cache(maxsize=4096)
def _disc(cell: Cell, squared: int) -> list[Cell]:
    return GRID.disc(cell, (squared + 0.5) ** 0.5)


def post_garrison(world: SiegeWorld, cards: Iterable[PlacedCard]) -> None:
    """One that finds no room goes to the hand."""
    for card in cards:
        if cell := next((cell for cell in _sites(world, card) if _takes(world, card, cell)), None):
            place(world, card, cell)
            world.chart.at[cell].garrison = True
        else:
            world.state.hand.append(card.id)
    staff(world)


def _sites(world: SiegeWorld, card: PlacedCard) -> list[Cell]:
    """The best first."""
    road = world.state.road
    if isinstance(card, Trap | Crossroads | Pillage | EnemyBuilding):
        return road.trunks()
    plots = [cell for cell in claimed(world.state.influence) if cell not in world.chart.road_cells]
    if isinstance(card, Influence):
        return sorted(plots, key=lambda cell: apart(cell, road.gate))
    if isinstance(card, Defender):
        covered = cover(road.cells(), levels.reach(world.rules, card, 1))
        return sorted(plots, key=lambda cell: -covered[cell])
    if isinstance(card, Gatherer):
        deposits = [placed.cell for placed, kind in world.placed(Deposit) if kind.resource == card.resource]
        return sorted(plots, key=lambda cell: min((apart(cell, each) for each in deposits), default=0))
    covered = cover(road.cells(), 3)
    return sorted(plots, key=lambda cell: (covered[cell], apart(cell, world.state.land.shrine)))


def _takes(world: SiegeWorld, card: PlacedCard, cell: Cell) -> bool:
    if isinstance(card, Influence) and card.everywhere:
        return False
    try:
        check_cell(world, card, cell)
    except Refused:
        return False
    return True
