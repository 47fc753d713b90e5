"""The two ways to take a capital, each with its own stakes: the army's storm and the hero's duel."""

from functools import partial

from godot import exposed
from scenes.kingdom.dialogs.sheet import Sheet
from scenes.kingdom.parts.target import Plan, show_plans
from scenes.kingdom.prospects import risk_facts
from scenes.kingdom.words import name_of
from scenes.ui.cutouts import emblem
from scenes.ui.line import Fact, list_facts
from scenes.ui.pictures import icon
from shrinehold.content.wording import bold, phrase, plural
from shrinehold.core.game import Action
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom.views.sights import Prospect


@exposed
class Assault(Sheet):
    def present(self, hex: Hex) -> None:
        self.hex, survey = hex, self.seat.survey
        self.unfold(tr("The capital of {realm}", realm=survey.realms[survey.tile(hex).owner].name), danger=True)

    def refresh(self) -> None:
        super().refresh()
        prospects = self.seat.survey.prospects(self.hex)
        for first in prospects[:1]:
            tiles = len(first.tiles) + first.unexplored
            land = plural("Win either way, and {n} tile is yours.", "Win either way, and {n} tiles are yours.", tiles)
            list_facts(self.get_node("%Prize"), [Fact("flag", land), *[Fact("chest", first.prize)] * bool(first.prize)])
        show_plans(self.get_node("%Plans"), [self._plan(each) for each in prospects])

    def _plan(self, prospect: Prospect) -> Plan:
        survey, (won, lost) = self.seat.survey, prospect.stakes
        facts = [
            Fact("up", phrase("{if_won} {stake}", if_won=bold(tr("If you win:")), stake=won)),
            Fact("down", phrase("{if_lost} {stake}", if_lost=bold(tr("If you lose:")), stake=lost)),
            *risk_facts(survey, prospect),
        ]
        go = partial(self._go, prospect.action)
        if prospect.hero:
            hearts = phrase("Their hero has {share}% of the usual hearts.", share=prospect.strength)
            name = tr("Challenge {hero}", hero=name_of(prospect.hero))
            return Plan(prospect, name, emblem(survey.hero.hero, 56), [*facts, Fact("heart", hearts)], tr("Duel"), go)
        return Plan(prospect, tr("Storm the walls"), icon("attack", 56), facts, tr("Storm"), go)

    def _go(self, action: Action) -> None:
        self.hide()
        self.seat.do(action)
