"""What a bot does between a run's battles: it promotes, outfits and fills its band, and then picks its way."""

from shrinehold.battle.bands import outfitting, veterans
from shrinehold.battle.bands.kit import kit_of
from shrinehold.battle.bands.outfitting import worth
from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.reactions import Reaction
from shrinehold.battle.definitions.skills import Item, Skill
from shrinehold.battle.definitions.units import Equipment
from shrinehold.battle.run.actions import Buy, Claim, Enlist, Hire, Promote, Travel, Wear
from shrinehold.battle.run.rewards import Reward
from shrinehold.battle.run.view import RunView
from shrinehold.content.library import Content
from shrinehold.core.bands import Recruit
from shrinehold.core.game import Action

ENOUGH_SKILLS = 3
SAFE = 1.45  # With this much more worth than the foes, it seeks the richer rewards of a harder stop.
WALLS = 1.25  # What foes count for behind them.
WOUNDED = 0.7  # The share of its worth that a unit loses with the last of its health.


def choose(view: RunView) -> Action:
    options, state = view.options(), view.state
    if state.phase == "reward":
        return Claim(max(range(len(state.rewards)), key=lambda at: _reward_worth(view, state.rewards[at])))
    if state.phase != "camp":
        return options[0]
    step = _promotion(view) or _wearing(view) or _recruiting(view, options) or _shopping(view, options)
    return step or (_way(view) if view.recruits else options[0])


def _promotion(view: RunView) -> Action | None:
    for place, recruit in enumerate(view.recruits):
        if id := veterans.advised_promotion(view.content, recruit, view.recruits):
            return Promote(place, id)
    return None


def _wearing(view: RunView) -> Action | None:
    for id in view.stash:
        if (place := outfitting.best_wearer(view.content, view.recruits, id)) is not None:
            return Wear(place, id)
    return None


def _recruiting(view: RunView, options: list[Action]) -> Action | None:
    """A mercenary comes with its gear for less than it is worth. Failing one, the class that the band has least of."""
    offers, kinds = view.mercenaries, [each.kind for each in view.recruits]
    if hires := [each for each in options if isinstance(each, Hire)]:
        return max(hires, key=lambda each: worth(view.content, offers[each.offer].recruit))
    return min(
        (each for each in options if isinstance(each, Enlist)), key=lambda each: kinds.count(each.kind), default=None
    )


def _shopping(view: RunView, options: list[Action]) -> Action | None:
    """It saves for another unit while there is room for one."""
    content, prices = view.content, view.content.once(outfitting.price_list)
    if view.state.won and len(view.recruits) < view.quarters:
        return None
    wishes = {
        each: (urgency, prices[each.ware])
        for each in options
        if isinstance(each, Buy) and (urgency := _urgency(content, view.recruits[each.place], each.ware))
    }
    return max(wishes, key=wishes.__getitem__, default=None)


def _urgency(content: Content, recruit: Recruit, id: str) -> int:
    ware, skills = content[id], sum(each in content.of(Skill) for each in recruit.skills)
    if isinstance(ware, Skill):
        return 6 if not skills else 4 if ware.level > 1 else 2 * (skills < ENOUGH_SKILLS)
    if isinstance(ware, Equipment):
        worn = any(content.of(Equipment)[each].slot == ware.slot for each in recruit.equipment)
        return 0 if worn else 5 if ware.slot == "weapon" else 3
    if isinstance(ware, Reaction):
        return 0 if recruit.reaction else 3
    return int(isinstance(ware, Item) and not recruit.items)


def _reward_worth(view: RunView, reward: Reward) -> float:
    """In money."""
    content, recruits = view.content, view.recruits
    if reward.find:
        return sum(content.of(Equipment)[reward.find].cost.values())
    if reward.recruit:
        return worth(content, reward.recruit)
    if reward.sort == "money":
        return reward.amount
    if reward.sort == "surgeon":
        return 3 * sum(len(each.scars) for each in recruits)
    # A wound lasts for one battle, and experience for all that are left.
    rested = sum(worth(content, each) - _fitness(content, each) for each in recruits) * (reward.sort == "rest")
    return 0.4 * reward.amount * len(recruits) + 0.5 * rested


def _fitness(content: Content, recruit: Recruit) -> float:
    return worth(content, recruit) * (1 - WOUNDED * recruit.wounds / kit_of(content, recruit).health)


def _way(view: RunView) -> Action:
    content, own = view.content, sum(_fitness(view.content, each) for each in view.recruits)
    budgets = rules_of(content).goal_budgets

    def appeal(index: int) -> tuple[bool, float]:
        stop = view.stop(index)
        foes = max(1, sum(worth(content, each) for each in view.foes(index).recruits))  # A mod's may cost nothing.
        odds = own * getattr(budgets, stop.goal) / (100 * foes) / (WALLS if stop.kind in ("fort", "capital") else 1)
        return odds >= SAFE and stop.kind != "fight", odds

    return Travel(max(view.open_stops, key=appeal))
