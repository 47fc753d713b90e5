"""Shows a scenario's goals and tells its story, over the screen of any mode."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from godot import CanvasLayer, Control, Node, exposed
from scenes.content.shelf import shelf
from scenes.modes import ModeScreen
from scenes.scenario.goals import Goals, facts_of
from scenes.scenario.speech import Speech
from scenes.tutorial.targets import is_at_rest
from scenes.ui import clock
from scenes.ui.ending import Tale
from scenes.ui.nodes import make
from scenes.ui.ways import Way
from shrinehold.core import Match
from shrinehold.core.language import tr
from shrinehold.core.troubles import troubles
from shrinehold.scenario.lines import Line
from shrinehold.scenario.progress import lines_so_far, scenario_of, standings, stars
from shrinehold.scenario.scenarios import Scenario
from shrinehold.scenario.victories import Victories, victories_store

BREATH = 0.4  # Seconds for which the screen is seen at rest before a line covers it.
LOOKS_EVERY = 10  # ticks


@exposed
class Narrator(CanvasLayer):
    def open(self, screen: ModeScreen, match: Match[Any]) -> None:
        self._screen, self._match = screen, match
        self.goals: Goals = self.get_node("%Goals")
        self.speech: Speech = self.get_node("%Speech")
        # A game that is taken up midway has been told its story so far.
        self._told = set(lines_so_far(match.game) if match.actions or match.game.tick else ())
        self.waiting: list[Line] = []
        self._seen: object = None
        self._rested = 0.0
        self._won = False
        screen.epilogue = self._end

    def _process(self, delta: float) -> None:
        self._look()
        at_rest = is_at_rest(self._screen)
        if at_rest or self._match.game.running:
            self.goals.catch_up()
        if self.goals.visible and self.goals.get_parent() is self:
            self._seat_goals()
        if self.waiting and not self.speech.visible:
            self._rested = self._rested + clock.seconds(delta) if at_rest else 0
            if self._rested >= BREATH:
                self._say(lambda: None)

    def _seat_goals(self) -> None:
        """A mode's scene says where they go, by a hidden container of this name."""
        if isinstance(slot := self._screen.find_child("GoalsSlot", True, False), Control):
            self.goals.reparent(slot, False)
            slot.show()

    def _look(self) -> None:
        match, game = self._match, self._match.game
        moment = match.actions, match.alterations, game.tick // LOOKS_EVERY, game.outcome, id(game.content)
        if moment == self._seen:
            return
        self._seen = moment
        self.goals.expect(standings(game))
        if match.automatic:
            return
        for path, lines in lines_so_far(game).items():
            if path not in self._told:
                self._told.add(path)
                self.waiting += lines
        if game.outcome == "win" and not self._won and (played := game.setup.scenario):
            self._won, earned = True, stars(game)
            victories_store(troubles.append).change(lambda kept: (kept or Victories()).with_one(played, earned))

    def _say(self, then: Callable[[], object]) -> None:
        """The screen stands still meanwhile, and with it time and the opponent."""
        lines, self.waiting, self._rested = self.waiting, [], 0
        self._screen.process_mode = Node.PROCESS_MODE_DISABLED

        def go_on() -> None:
            self._screen.process_mode = Node.PROCESS_MODE_PAUSABLE
            then()

        self.speech.say(lines, self._match.game.content, go_on)

    def _end(self, tale: Tale, ways: Sequence[Way], show: Callable[[Tale, Sequence[Way]], None]) -> None:
        self._look()
        self.goals.hide()
        game = self._match.game
        if scenario := scenario_of(game):
            stands = standings(game)
            tale = tale._replace(story=facts_of(stands, over=True) or tale.story, setup=tr(scenario.name))
            if any(each.key == "failures" and each.state == "failed" for each in stands):
                tale = tale._replace(summary=tr("The scenario is lost."))
            elif game.outcome == "win" and {each.state for each in stands if each.key == "goals"} == {"met"}:
                tale = tale._replace(summary=tr("You have done what you came for."))
            ways = self._ways(scenario, ways)
        if self.waiting:
            self._say(partial(show, tale, ways))
        else:
            show(tale, ways)

    def _ways(self, scenario: Scenario, own: Sequence[Way]) -> Sequence[Way]:
        match, screen = self._match, self._screen
        won, following = match.game.outcome == "win", shelf.today.of(Scenario).get(scenario.next or "")
        if match.automatic or (scenario.is_tutorial and not (screen.next_up or (won and following))):
            return own
        again = Way("Retry", tr("Play again") if won else tr("Try again"), lambda: screen.restarted.emit(True))
        leave = Way("Leave", tr("Title screen"), lambda: screen.left.emit())
        if won and following:
            label, setup = tr("Next: {scenario}", scenario=tr(following.name)), following.game()
            return [Way("Next", label, lambda: screen.continued.emit(setup)), again, leave]
        return [leave, again] if won else [again, leave]


def narrate_over(screen: ModeScreen, match: Match[Any]) -> None:
    """Call before `begin`, which may find the game over."""
    narrator = make(Narrator, "scenario/narrator")
    screen.add_child(narrator)
    narrator.open(screen, match)
