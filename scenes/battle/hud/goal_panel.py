"""Where the battle is fought, what wins it, and how much time is left."""

from godot import PanelContainer, ProgressBar, exposed
from scenes.battle.seat import Seat
from scenes.battle.words import goal_text, limit_text, side_name
from scenes.content.shelf import shelf
from scenes.ui.line import Fact
from scenes.ui.nodes import write
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.content.wording import phrase
from shrinehold.core.language import tr


@exposed
class GoalPanel(PanelContainer):
    def _ready(self) -> None:
        on_hover(self, self._tip)

    def present(self, seat: Seat) -> None:
        self._seat, state, terms, side = seat, seat.view.state, seat.view.terms, seat.survey.side
        place, goal = tr((terms.book.scenario or terms.battlefield or terms.terrain).name), goal_text(terms, side)
        write(self, "%Place", tr("{side} to play", side=side_name(side)) if seat.shared else place)
        held = tr("{goal} ({held} of {turns})", goal=goal, held=state.held, turns=terms.rules.hold_turns)
        write(self, "%Aim", held if state.held else goal)
        write(self, "%Time", tr("Time {now} of {limit}", now=state.clock.now, limit=terms.limit))
        clock: ProgressBar = self.get_node("%Clock")
        clock.max_value, clock.value = terms.limit, state.clock.now

    def _tip(self) -> Tip:
        terms, side = self._seat.view.terms, self._seat.survey.side
        passing = phrase("Time passes only between turns. A usual [wait] is 100.")
        facts = [Fact("hourglass", limit_text(terms, side)), Fact("wait", passing)]
        if powers := terms.terrain.powers_text(shelf.content):
            facts.append(Fact("tile", phrase("For every unit: {powers}", powers=powers)))
        flavour = (terms.battlefield or terms.terrain).flavour
        return Tip(goal_text(terms, side), tuple(facts), tr(terms.terrain.name), flavour and tr(flavour))
