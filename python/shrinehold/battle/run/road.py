"""Drawing a run's road, and the battle at each of its stops."""

from typing import get_args

from msgspec.structs import replace

from shrinehold.battle.bands import bosses, recruiting, veterans
from shrinehold.battle.bands.levels import level_of
from shrinehold.battle.definitions.runs import Stage, StopKind
from shrinehold.battle.definitions.terrains import Terrain
from shrinehold.battle.definitions.units import Monster
from shrinehold.battle.opening import rival_budget
from shrinehold.battle.run.charter import Charter
from shrinehold.battle.run.rewards import PROMISED
from shrinehold.battle.run.state import Road, RunState, Stop
from shrinehold.battle.setup import BattleSetup
from shrinehold.battle.side_goals import draw_side_goal
from shrinehold.core.bands import Band, Foes, Goal, Site
from shrinehold.core.dice import Dice

_SITES: dict[StopKind, tuple[Site, ...]] = {
    "fight": ("open", "open", "village"),
    "elite": ("open",),
    "lair": ("lair",),
    "fort": ("fort",),
    "capital": ("capital",),
}
_GOALS: dict[StopKind, tuple[Goal, ...]] = {
    "fight": ("rout", *get_args(Goal)),
    "elite": ("rout", "leader"),
    "lair": ("leader",),
    "fort": ("hold",),
    "capital": ("leader",),
}


def draw_road(charter: Charter) -> Road:
    """Every stop can be reached, and no two ways cross."""
    dice = Dice.seeded(charter.setup.seed, "road")
    stages = [_stops(charter, stage, dice) for stage in charter.rules.stages]
    return tuple(
        tuple(replace(stop, onward=ways) for stop, ways in zip(here, _ways(len(here), len(there), dice), strict=True))
        for here, there in zip(stages, [*stages[1:], []], strict=True)
    )


def fight_at(charter: Charter, state: RunState, stop: Stop) -> BattleSetup:
    """With the band as it is now. Nothing else of it depends on the band."""
    setup, walled = charter.setup, stop.kind in ("fort", "capital")
    return BattleSetup(
        seed=stop.seed,
        opponent=setup.opponent,
        locked=setup.locked,
        ties=state.ties,
        terrain=stop.terrain,
        site=stop.site,
        goal=stop.goal,
        side_goal=stop.side_goal,
        works=tuple(id for rung in charter.rungs for id in rung.works if walled),
        band=Band(recruits=state.recruits, quarters=charter.quarters) if state.recruits else None,
        rival_band=recruiting.renamed(charter.content, foes_at(charter, stop), [each.name for each in state.recruits]),
    )


def foes_at(charter: Charter, stop: Stop) -> Band:
    content, dice, rungs = charter.content, Dice.seeded(stop.seed, "foes"), charter.rungs
    if stop.boss:
        band = bosses.boss_band(content, content.of(Monster)[stop.boss], stop.terrain, stop.budget, dice)
    elif stop.foes == "wild":
        band = recruiting.gather_monsters(content, stop.terrain, stop.budget, dice)
    else:
        band = recruiting.raise_band(content, stop.budget, dice)
    recruits = []
    for recruit in band.recruits:
        level, statuses = stop.level, [id for rung in rungs for id in rung.foe_statuses]
        if recruit.kind == stop.boss:
            level = level_of(content, recruit) + stop.level // 2 + sum(rung.boss_levels for rung in rungs)
            statuses += [id for rung in rungs for id in rung.boss_statuses]
        recruits.append(replace(veterans.seasoned(content, recruit, level, dice), statuses=tuple(statuses)))
    return replace(band, recruits=tuple(recruits))


def _stops(charter: Charter, stage: Stage, dice: Dice) -> list[Stop]:
    """They lie in different lands, and promise different rewards."""
    setup, every = charter.setup, list(charter.content.of(Terrain))
    open = [setup.terrain] if setup.terrain else [id for id in every if id not in setup.locked] or every
    terrains, rewards = dice.shuffled(open), dice.shuffled(PROMISED)
    return [
        replace(
            _stop(charter, stage, kind, terrains[index % len(terrains)], dice), reward=rewards[index % len(rewards)]
        )
        for index, kind in enumerate(dice.shuffled(stage.stops))
    ]


def _stop(charter: Charter, stage: Stage, kind: StopKind, terrain: str, dice: Dice) -> Stop:
    content, setup, seed, goal = charter.content, charter.setup, dice.below(10**9), dice.pick(_GOALS[kind])
    boss = bosses.lair_boss(content, terrain) if kind == "lair" else None
    if kind == "capital" and (heroes := bosses.bosses(content, heroes=True)):
        boss = dice.pick([each for each in heroes if each.id not in setup.locked] or heroes)
    people = kind in ("fort", "capital") or (kind != "lair" and dice.below(3) == 0)
    foes: Foes = "band" if people else "wild"
    share = stage.foes * getattr(charter.rules.budgets, kind) * (100 + sum(each.foes for each in charter.rungs))
    side_goal = draw_side_goal(content, seed, goal)
    return Stop(
        kind=kind,
        seed=seed,
        terrain=terrain,
        site=dice.pick(_SITES[kind]),
        goal=goal,
        foes=foes,
        budget=rival_budget(content, setup, goal) * share // 100**3,
        level=stage.level + sum(each.foe_levels for each in charter.rungs),
        side_goal=side_goal.id if side_goal else None,
        boss=boss.id if boss else None,
        reward="money",
    )


def _ways(here: int, there: int, dice: Dice) -> list[tuple[int, ...]]:
    """For each stop of a stage, a run of the next one's. Each begins where the one before it ends."""
    if not there:
        return [()] * here
    bounds = [(index * (there - 1) + dice.below(here)) // here for index in range(1, here)]
    ends = [0, *sorted(bounds), there - 1]
    return [tuple(range(ends[index], ends[index + 1] + 1)) for index in range(here)]
