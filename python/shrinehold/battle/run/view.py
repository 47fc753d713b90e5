"""A run as a player sees it: everything but the dice."""

from shrinehold.battle.opening import terms_of
from shrinehold.battle.run import camp, road
from shrinehold.battle.run.actions import Abandon, Dismiss, MarchOn, Sell, Suggest
from shrinehold.battle.run.charter import Charter
from shrinehold.battle.run.state import RunState, Stop
from shrinehold.battle.terms import Terms
from shrinehold.core.bands import Band
from shrinehold.core.game import Action, Refused
from shrinehold.core.language import tr


class RunView:
    """A snapshot: it does not change when the run goes on."""

    def __init__(self, charter: Charter, state: RunState) -> None:
        self.charter, self.content, self.state = charter, charter.content, state.copy()
        self.state.dice.state = 0
        self.road, self.open_stops = state.road, state.open_stops
        self.muster = muster = camp.muster_of(charter, self.state)
        self.recruits, self.purse, self.quarters = muster.recruits, muster.purse, muster.quarters
        self.mercenaries, self.stash = muster.mercenaries, muster.stash

    def stop(self, index: int, stage: int | None = None) -> Stop:
        """Of the next stage, unless another is named."""
        return self.road[self.state.stage if stage is None else stage][index]

    def terms(self, index: int, stage: int | None = None) -> Terms:
        """That stop's field, foes, horoscope and side goal, as its battle will have them."""
        return terms_of(self.content, road.fight_at(self.charter, self.state, self.stop(index, stage)), vetted=True)

    def foes(self, index: int, stage: int | None = None) -> Band:
        return road.foes_at(self.charter, self.stop(index, stage))

    def options(self) -> list[Action]:
        """The actions that bring the run on, which are all that a bot needs. Those of one sort come together."""
        if self.state.phase == "fight":
            return [MarchOn()]
        every = camp.legal(self.charter, self.state)
        found = [each for each in every if not isinstance(each, Abandon | Dismiss | Sell | Suggest)]
        return found or every[-1:]

    def refusal(self, action: Action) -> str | None:
        if self.state.phase == "fight":
            return tr("The battle must be finished first.")
        try:
            camp.carry_out(self.charter, self.state.copy(), action)
        except Refused as refused:
            return str(refused)
        return None
