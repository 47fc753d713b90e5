"""What a side takes away from a battle that is over."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from shrinehold.battle import levies
from shrinehold.battle.definitions.units import UnitClass
from shrinehold.battle.masks import NOWHERE
from shrinehold.battle.outfitting import worth
from shrinehold.battle.view import BattleView
from shrinehold.content.library import Content
from shrinehold.core.bands import Recruit
from shrinehold.core.dice import Dice

PRIZE = 20  # In money, for winning at all.
SPOILS_PERCENT = 15  # Of the worth of the foes that fell.
MERCENARY_PERCENT = 75  # Of a mercenary's worth.


class Mercenary(NamedTuple):
    recruit: Recruit
    price: int  # In money.


class Aftermath(Struct, frozen=True):
    recruits: tuple[Recruit, ...]  # The band in its order, with its wounds and the items that it has left.
    fallen: tuple[int, ...]  # Places in `recruits`.
    tamed: tuple[Recruit, ...]
    spoils: int  # In money, for the winner.
    mercenaries: tuple[Mercenary, ...]


def aftermath(content: Content, view: BattleView, side: int = 0) -> Aftermath:
    units, terms = view.state.units, view.terms
    now = [
        replace(kit.recruit, wounds=kit.health - each.health, items=each.items)
        for each, kit in zip(units, terms.kits, strict=True)
    ]
    own = [each for each in units if (each.side != side) == each.tamed]
    slain = sum(worth(content, now[each.id]) for each in units if each.side != side and not each.health)
    return Aftermath(
        recruits=tuple(now[each.id] for each in own),
        fallen=tuple(place for place, each in enumerate(own) if not each.health or each.tamed),
        tamed=tuple(now[each.id] for each in units if each.tamed and each.side == side and each.hex != NOWHERE),
        spoils=PRIZE + slain * SPOILS_PERCENT // 100 if view.state.winner == side else 0,
        mercenaries=mercenaries(content, view.state.clock.seed, terms.rules.mercenaries, [each.name for each in units]),
    )


def mercenaries(content: Content, seed: int, count: int, taken: list[str]) -> tuple[Mercenary, ...]:
    """They come trained, and ask less than they are worth. Any encounter can end with this."""
    dice = Dice.seeded(seed, "mercenaries")
    offered: list[Mercenary] = []
    for kind in dice.shuffled(list(content.of(UnitClass)))[:count]:
        name = levies.fresh_name(dice, [*taken, *(each.recruit.name for each in offered)])
        recruit = levies.trained(content, Recruit(name=name, kind=kind), dice.between(36, 64), dice)
        offered.append(Mercenary(recruit, worth(content, recruit) * MERCENARY_PERCENT // 100))
    return tuple(offered)
