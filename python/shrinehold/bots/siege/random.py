"""The floor against which other bots and the content are measured."""

from msgspec.structs import replace

from shrinehold.bots.rolling import RollingBot
from shrinehold.content.resources import RESOURCES
from shrinehold.core.game import Action
from shrinehold.siege.actions import (
    Cast,
    Command,
    NextMorning,
    Pass,
    Play,
    Power,
    SkipTraining,
    Specialise,
    StartDay,
    TakeBonus,
    UseAbility,
)
from shrinehold.siege.view import SiegeView

ACTS_ON_ONE_GLANCE_IN = 12


class RandomBot(RollingBot):
    """Plays any card that it can, on any cell, and uses all its picks. Now and then it casts something."""

    def choose(self, view: SiegeView) -> Action | None:
        match view.phase:
            case "morning":
                due = [Specialise(each.id, one.id) for each in view.placed("defender") for one in each.specialty_offer]
                if allowed := [each for each in due if not view.refusal(each)]:
                    return self.dice.pick(allowed)
                cards = self._any(view, [Play(card.id) for card in (*view.hand, *view.offer)])
                return cards or (Pass(self.dice.pick(RESOURCES)) if view.picks else StartDay())
            case "training":
                return self._any(view, [Play(card.id) for card in view.lessons]) or SkipTraining()
            case "level_up":
                choice = self.dice.pick(view.choices)
                return TakeBonus(choice.id, choice.card_type)
            case "day":
                if self.dice.below(ACTS_ON_ONE_GLANCE_IN):
                    return None
                abilities = [UseAbility(temple.id) for temple in view.placed("temple")]
                return self._any(view, [*(Cast(card.id) for card in view.hand), *abilities, Command()])
        return NextMorning()

    def _any(self, view: SiegeView, actions: list[Play | Power]) -> Action | None:
        for action in self.dice.shuffled([each for each in actions if not view.unavailable(each)]):
            if not view.needs_cell(action):
                return action
            for cell in self.dice.shuffled(view.influence if isinstance(action, Play) else view.road.cells()):
                if not view.refusal(aimed := replace(action, cell=cell)):
                    return aimed
        return None
