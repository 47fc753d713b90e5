"""What a side takes away from a battle that is over."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from shrinehold.battle.bands import recruiting, veterans
from shrinehold.battle.bands.kit import kit_of
from shrinehold.battle.bands.levels import level_of
from shrinehold.battle.bands.outfitting import worth
from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.side_goals import Prize
from shrinehold.battle.definitions.units import UnitClass
from shrinehold.battle.fields.masks import NOWHERE
from shrinehold.battle.side_goals import find_for
from shrinehold.battle.state import Unit
from shrinehold.battle.view import BattleView
from shrinehold.content.library import Content
from shrinehold.core.bands import Record, Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.language import later

SIDE_GOAL = later("Side goal")


class Mercenary(NamedTuple):
    recruit: Recruit
    price: int  # In money.


class Growth(NamedTuple):
    """What a battle has made of one unit."""

    xp: int = 0
    old_level: int = 1
    level: int = 1
    traits: tuple[str, ...] = ()  # The new ones.
    scar: str | None = None


class Aftermath(Struct, frozen=True):
    recruits: tuple[Recruit, ...]  # The band in its order, with its wounds, its experience and the items it has left.
    fallen: tuple[int, ...]  # Places in `recruits`.
    benched: tuple[int, ...]
    growth: tuple[Growth, ...]  # For each of `recruits`.
    tamed: tuple[Recruit, ...]
    prizes: tuple[tuple[str, int], ...]  # The winner's money, each part with its label in English.
    finds: tuple[str, ...]  # The ids of rare equipment.
    clean: bool  # It was won, and nobody fell.
    side_goal_met: bool
    mercenaries: tuple[Mercenary, ...]

    @property
    def spoils(self) -> int:
        return sum(money for _, money in self.prizes)


def aftermath(content: Content, view: BattleView, side: int = 0) -> Aftermath:
    """Whoever was summoned is gone, and whoever was turned or transformed is itself again."""
    terms, seed, won = view.terms, view.state.clock.seed, view.state.winner == side
    units = view.state.units[: len(terms.kits)]
    now = [
        replace(kit.recruit, wounds=kit.health - _own_health(view, each, kit.health), items=each.items)
        for each, kit in zip(units, terms.kits, strict=True)
    ]
    own = [each for each in units if terms.side_of(each.id) == side]
    slain = [each for each in units if (terms.side_of(each.id) != side) != each.tamed and not each.health]
    fallen = tuple(place for place, each in enumerate(own) if not each.health or each.tamed)
    clean, boss = won and not fallen, any(terms.kits[each.id].boss for each in slain)
    met = side == 0 and (progress := view.side_goal()) is not None and progress.state == "met"
    prize = terms.side_goal.prize if met and terms.side_goal else Prize()
    points = terms.rules.experience
    shared = points.fought + points.won * won + points.clean * clean + points.boss * boss + prize.xp
    grown = [_grown(content, view, each, now[each.id], shared) for each in own]
    money = spoils(content, sum(worth(content, now[each.id]) for each in slain)) * won
    bonus = money * max(0, terms.rules.clean_percent - terms.rules.fallen_percent * len(fallen)) // 100
    prizes = (
        (later("Spoils"), money),
        (later("A clean win") if clean else later("Few losses"), bonus),
        (SIDE_GOAL, prize.money),
    )
    sources = ["boss"] * (won and boss) + ["side goal"] * prize.find
    return Aftermath(
        recruits=tuple(grown),
        fallen=fallen,
        benched=tuple(place for place, each in enumerate(own) if not _fought(each)),
        growth=tuple(_growth(content, now[each.id], after) for each, after in zip(own, grown, strict=True)),
        tamed=tuple(now[each.id] for each in units if each.tamed and each.side == side and each.hex != NOWHERE),
        prizes=tuple(each for each in prizes if each[1]),
        finds=tuple(filter(None, (find_for(content, seed, terms.locked, source) for source in sources))),
        clean=clean,
        side_goal_met=met,
        mercenaries=mercenaries(content, seed, terms.rules.mercenaries, [each.name for each in units]),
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


def _fought(unit: Unit) -> bool:
    return unit.hex != NOWHERE or unit.fall is not None


def _grown(content: Content, view: BattleView, unit: Unit, recruit: Recruit, shared: int) -> Recruit:
    """`shared` is the experience of all who fought. Wild monsters and bosses stay as they are."""
    terms, state, side = view.terms, view.state, view.terms.side_of(unit.id)
    if not _fought(unit) or terms.bands[side].wild or terms.kits[unit.id].boss:
        return recruit
    felled = (each for each in state.units if each.fall and each.fall.by == unit.id and each.side != unit.side)
    kills, points = [view.kits[each.id] for each in felled if not view.kits[each.id].structure], terms.rules.experience
    xp, old = shared + points.kill * len(kills) + (unit.dealt + unit.healed) // points.health, recruit.record
    record = Record(
        battles=old.battles + 1,
        wins=old.wins + (state.winner == side),
        kills=old.kills + len(kills),
        bosses=old.bosses + sum(each.boss is not None for each in kills),
        falls=old.falls + (not unit.health),
        dealt=old.dealt + unit.dealt,
    )
    recruit, dice = replace(recruit, record=record), Dice.seeded(state.clock.seed, "growth", unit.id)
    if not unit.health:
        recruit, xp = veterans.scarred(content, recruit, dice), xp * points.fallen_percent // 100
    grown = veterans.trained_by(content, recruit, xp, dice)
    # One that fell lacks all its health, however much that now is, and one that stands keeps some.
    health = kit_of(content, grown).health
    return replace(grown, wounds=min(health - 1, grown.wounds) if unit.health else health)


def _growth(content: Content, old: Recruit, new: Recruit) -> Growth:
    scar = next(iter(new.scars[len(old.scars) :]), None)
    return Growth(new.xp - old.xp, level_of(content, old), level_of(content, new), new.traits[len(old.traits) :], scar)
