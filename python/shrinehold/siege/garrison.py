"""The cards that stand on the map before the first day, each where it does most good."""

from collections import Counter
from collections.abc import Iterable

from shrinehold.core.game import Refused
from shrinehold.core.grid import Cell, apart
from shrinehold.siege.definitions.buildings import Defender, Gatherer, Trap
from shrinehold.siege.definitions.card import PlacedCard
from shrinehold.siege.definitions.sites import Crossroads, Deposit, EnemyBuilding, Influence, Pillage
from shrinehold.siege.field import Field
from shrinehold.siege.influence import claimed
from shrinehold.siege.land import GRID
from shrinehold.siege.placing import check_cell, place
from shrinehold.siege.staffing import staff


def cover(road: Iterable[Cell], radius: float) -> Counter[Cell]:
    """For each cell, how many cells of road are within that radius of it."""
    return Counter(cell for step in road for cell in GRID.disc(step, radius))


def post_garrison(field: Field, cards: Iterable[PlacedCard]) -> None:
    """One that finds no room goes to the hand."""
    for card in cards:
        if cell := next((cell for cell in _sites(field, card) if _takes(field, card, cell)), None):
            place(field, card, cell)
            field.layout.at[cell].garrison = True
        else:
            field.state.hand.append(card.id)
    staff(field)
    field.events.clear()


def _sites(field: Field, card: PlacedCard) -> list[Cell]:
    """The best first."""
    road = field.state.road
    if isinstance(card, Trap | Crossroads | Pillage | EnemyBuilding):
        return list(road.trunk)
    plots = [cell for cell in claimed(field.state.influence) if cell not in field.layout.road_cells]
    if isinstance(card, Influence):
        return sorted(plots, key=lambda cell: apart(cell, road.gate))
    if isinstance(card, Defender):
        covered = cover(road.cells(), card.attack.range)
        return sorted(plots, key=lambda cell: -covered[cell])
    if isinstance(card, Gatherer):
        deposits = [placed.cell for placed, kind in field.placed(Deposit) if kind.resource == card.resource]
        return sorted(plots, key=lambda cell: min((apart(cell, each) for each in deposits), default=0))
    covered = cover(road.cells(), 3)
    return sorted(plots, key=lambda cell: (covered[cell], apart(cell, field.state.land.shrine)))


def _takes(field: Field, card: PlacedCard, cell: Cell) -> bool:
    if isinstance(card, Influence) and card.everywhere:
        return False
    try:
        check_cell(field, card, cell)
    except Refused:
        return False
    return True
