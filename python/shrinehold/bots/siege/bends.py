"""Where a building would bend the road to the defence's best advantage."""

from shrinehold.bots.siege.appraisal import Appraisal
from shrinehold.core.grid import Cell
from shrinehold.siege.actions import Play
from shrinehold.siege.definitions.buildings import Building, Defender, Gatherer, Trap
from shrinehold.siege.map.land import GRID
from shrinehold.siege.map.road import Road

COVER_COUNTS = 0.4  # A defender's work grows with this power of the road in its range.


def best_bend(appraisal: Appraisal, play: Play) -> Play:
    """That play, or the same card on the road if that is better."""
    view, card, posts = appraisal.view, appraisal.view.content.of(Building)[play.card], []
    for each in appraisal.placed:
        if isinstance(each.card, Defender | Trap) and not each.idle:
            reach = set(GRID.disc(each.cell, each.range))
            posts.append(
                (reach, max(1, len(reach.intersection(view.road.trunks()))), appraisal.of_placed(each, each.level))
            )

    def worth(road: Road, cell: Cell | None) -> float:
        trunks = road.trunks()
        work = sum(now * (len(reach.intersection(trunks)) / cover) ** COVER_COUNTS for reach, cover, now in posts)
        if cell and isinstance(card, Defender):
            work += appraisal.fire.of_post(card, view.first_level(card), cell, trunks)
        return float(work + appraisal.of_weariness(view.weariness(road)))

    if isinstance(card, Gatherer):  # It must stay by its deposit.
        return play
    best = worth(view.road, play.cell)
    for cell in view.road.trunks():
        preview = view.preview(Play(card.id, cell))
        if preview.road and not preview.refusal and (bent := worth(preview.road, cell)) > best:
            best, play = bent, Play(card.id, cell)
    return play
