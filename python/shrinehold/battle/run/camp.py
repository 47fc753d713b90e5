"""A run between its battles: what may be done, and doing it."""

from msgspec.structs import replace

from shrinehold.battle.aftermath import Aftermath
from shrinehold.battle.bands.kit import kit_of
from shrinehold.battle.bands.muster import Muster
from shrinehold.battle.bands.outfitting import Purse
from shrinehold.battle.run import rewards
from shrinehold.battle.run.actions import Abandon, Claim, MusterAction, Travel
from shrinehold.battle.run.charter import Charter
from shrinehold.battle.run.state import RunState, Won
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action, Refused
from shrinehold.core.language import tr


def muster_of(charter: Charter, state: RunState) -> Muster:
    """A copy, which `keep` takes back."""
    purse = Purse({"money": state.money}, skirmish=True, refunds=state.refunds)
    own = (list(state.recruits), list(state.mercenaries), list(state.stash))
    return Muster(charter.content, purse, Dice(state.dice.state), *own, charter.quarters)


def keep(state: RunState, muster: Muster) -> None:
    state.recruits, state.mercenaries, state.stash = (
        tuple(muster.recruits),
        tuple(muster.mercenaries),
        tuple(muster.stash),
    )
    state.money, state.dice = muster.money, muster.dice


def legal(charter: Charter, state: RunState) -> list[Action]:
    if state.phase == "reward":
        return [*map(Claim, range(len(state.rewards))), Abandon()]
    if state.phase != "camp":
        return []
    return [*map(Travel, state.open_stops if state.recruits else ()), *muster_of(charter, state).legal(), Abandon()]


def carry_out(charter: Charter, state: RunState, action: Action) -> None:
    """Raises Refused, and then has changed nothing."""
    muster = muster_of(charter, state)
    if state.phase == "over":
        raise Refused(tr("The run is over."))
    if isinstance(action, Abandon):
        state.phase, state.outcome, state.rewards = "over", "loss", ()
    elif state.phase == "reward":
        if not (isinstance(action, Claim) and 0 <= action.reward < len(state.rewards)):
            raise Refused(tr("First choose a reward."))
        rewards.give(muster, state.rewards[action.reward])
        state.phase, state.rewards = "camp", ()
    elif isinstance(action, Travel):
        if action.stop not in state.open_stops:
            raise Refused(tr("The road does not lead there."))
        muster.band()
        state.phase, state.at, state.refunds, muster.mercenaries = "fight", action.stop, False, []
    elif isinstance(action, MusterAction):
        muster.apply(action)
    else:
        raise Refused(tr("The band is in camp."))
    keep(state, muster)


def come_back(charter: Charter, state: RunState, after: Aftermath, *, won: bool) -> None:
    """The fallen get up again. A beaten band that has a retreat left falls back, and rests until it is whole."""
    assert state.at is not None
    content, stop, muster = charter.content, state.road[state.stage][state.at], muster_of(charter, state)
    muster.recruits, muster.mercenaries = [], list(after.mercenaries)
    for recruit in (*after.recruits, *(replace(each, statuses=()) for each in after.tamed)):
        health = kit_of(content, recruit).health
        wounds = min(health - 1, recruit.wounds - health * charter.healing // 100) if won else 0
        muster.recruits.append(replace(recruit, wounds=max(0, wounds)))
    muster.stash += after.finds
    muster.purse.pay({"money": -after.spoils})
    if not won:
        state.phase, state.outcome = ("camp", None) if state.retreats else ("over", "loss")
        state.retreats = max(0, state.retreats - 1)
    else:
        state.won += (Won(state.at, after.clean, after.side_goal_met, stop.boss is not None),)
        if state.stage == len(state.road):
            state.phase, state.outcome = "over", "win"
        else:
            state.phase, state.rewards = (
                "reward",
                rewards.offer(charter, muster, stop.reward, richer=stop.kind != "fight"),
            )
    state.at = None
    keep(state, muster)
