"""A scenario's goals, and how far each has come. A click folds them away."""

from collections.abc import Sequence

from godot import Button, Control, PanelContainer, exposed
from scenes.sound import speaker
from scenes.ui.line import Fact, list_facts
from scenes.ui.pictures import icon
from shrinehold.core.language import tr
from shrinehold.scenario.progress import Standing

ICONS = {"goals": "flag", "failures": "warning", "side_goals": "star"}


@exposed
class Goals(PanelContainer):
    shown: Sequence[Standing] = ()
    _due: Sequence[Standing] = ()

    def _ready(self) -> None:
        self._list: Control = self.get_node("%List")
        self._button: Button = self.get_node("%Fold")
        self._button.pressed.connect(self._fold)

    def expect(self, standings: Sequence[Standing]) -> None:
        """They are shown with the next `catch_up`, so that no tick comes before the blow that earns it."""
        self._due = standings
        if not self.shown:
            self.catch_up()

    def catch_up(self) -> None:
        if self._due != self.shown:
            if self.shown and _met(self._due) > _met(self.shown):
                speaker.play("tutorial_step")
            self.visible = bool(self._due) and (self.visible or not self.shown)
            self.shown = self._due
            list_facts(self._list, facts_of(self.shown))

    def _fold(self) -> None:
        self._list.visible = not self._list.visible
        self._button.icon = icon("minus" if self._list.visible else "plus")


def facts_of(standings: Sequence[Standing], over: bool = False) -> list[Fact]:
    facts = []
    for key, goal, times, state in standings:
        text = tr(goal.text)
        if goal.times > 1:
            text = tr("{goal} ({n} of {needed})", goal=text, n=min(times, goal.times), needed=goal.times)
        if state == "failed" or (over and state == "open" and key != "failures"):
            facts.append(Fact("close", text))
        elif state == "met":
            facts.append(Fact("star" if over and key == "side_goals" else "tick", text))
        else:
            facts.append(Fact(ICONS[key], text))
    return facts


def _met(standings: Sequence[Standing]) -> int:
    return sum(each.state == "met" for each in standings)
