"""What a side takes away from a battle that is over."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from shrinehold.battle.bands import recruiting
from shrinehold.battle.bands.outfitting import worth
from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.units import UnitClass
from shrinehold.battle.fields.masks import NOWHERE
from shrinehold.battle.state import Unit
from shrinehold.battle.view import BattleView
from shrinehold.content.library import Content
from shrinehold.core.bands import Recruit
from shrinehold.core.dice import Dice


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
    """Whoever was summoned is gone, and whoever was turned or transformed is itself again."""
    terms = view.terms
    units = view.state.units[: len(terms.kits)]
    now = [
        replace(kit.recruit, wounds=kit.health - _own_health(view, each, kit.health), items=each.items)
        for each, kit in zip(units, terms.kits, strict=True)
    ]
    own = [each for each in units if terms.side_of(each.id) == side]
    foes = [each for each in units if (terms.side_of(each.id) != side) != each.tamed]
    slain = sum(worth(content, now[each.id]) for each in foes if not each.health)
    return Aftermath(
        recruits=tuple(now[each.id] for each in own),
        fallen=tuple(place for place, each in enumerate(own) if not each.health or each.tamed),
        tamed=tuple(now[each.id] for each in units if each.tamed and each.side == side and each.hex != NOWHERE),
        spoils=spoils(content, slain) if view.state.winner == side else 0,
        mercenaries=mercenaries(content, view.state.clock.seed, terms.rules.mercenaries, [each.name for each in units]),
    )


def spoils(content: Content, slain: int) -> int:
    """The winner's money, for foes of that worth."""
    rules = rules_of(content)
    return rules.prize + slain * rules.spoils_percent // 100


def mercenaries(content: Content, seed: int, count: int, taken: list[str]) -> tuple[Mercenary, ...]:
    """They come trained, and ask less than they are worth. Any encounter can end with this."""
    dice, rules = Dice.seeded(seed, "mercenaries"), rules_of(content)
    offered: list[Mercenary] = []
    for kind in dice.shuffled(list(content.of(UnitClass)))[:count]:
        name = recruiting.fresh_name(content, dice, [*taken, *(each.recruit.name for each in offered)])
        budget = dice.between(*sorted(rules.mercenary_worth))
        recruit = recruiting.trained(content, Recruit(name=name, kind=kind), budget, dice)
        offered.append(Mercenary(recruit, worth(content, recruit) * rules.mercenary_percent // 100))
    return tuple(offered)


def _own_health(view: BattleView, unit: Unit, most: int) -> int:
    """One in another form keeps its share."""
    return min(most, -(-unit.health * most // view.kits[unit.id].health) if unit.form else unit.health)
