"""Where a building would bend the road to the defence's best advantage."""

from shrinehold.bots.siege.appraisal import Appraisal
from shrinehold.content.siege.buildings import Defender, Trap
from shrinehold.content.siege.card import SiegeCard
from shrinehold.core.grid import Cell
from shrinehold.siege.actions import Play
from shrinehold.siege.land import GRID

COVER_COUNTS = 0.4  # A defender's work grows with this power of the road in its range.


def best_bend(appraisal: Appraisal, card: SiegeCard) -> Play | None:
    """A guess, for a trial to confirm."""
    view = appraisal.view
    posts = [
        (set(GRID.disc(each.cell, each.range)), appraisal.of_placed(each, each.level))
        for each in appraisal.placed
        if isinstance(each.card, Defender | Trap) and not each.idle
    ]

    def worth(road: tuple[Cell, ...]) -> float:
        return sum(work * (sum(cell in reach for cell in road) / _now(reach)) ** COVER_COUNTS for reach, work in posts)

    def _now(reach: set[Cell]) -> int:
        return max(1, sum(cell in reach for cell in view.road.trunk))

    best, play = worth(view.road.trunk), None
    for cell in view.road.trunk:
        preview = view.preview(Play(card.id, cell))
        if preview.road and not preview.refusal and (bent := worth(preview.road.trunk)) > best:
            best, play = bent, Play(card.id, cell)
    return play
