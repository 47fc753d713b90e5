"""The side goal and how it stands, and the reinforcements that are on their way."""

from collections.abc import Sequence

from godot import PanelContainer, exposed
from scenes.battle.pointing import Survey
from scenes.battle.words import reinforcement_facts, side_goal_facts
from scenes.sound import speaker
from scenes.ui.line import Fact, list_facts
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.core.language import tr

SOUNDS = {"met": "battle_prize", "failed": "battle_prize_lost"}


@exposed
class Tidings(PanelContainer):
    _state = ""
    _in_full: Sequence[Fact] = ()

    def _ready(self) -> None:
        on_hover(self, lambda: Tip(tr("Side goal"), tuple(self._in_full)) if self._in_full else None)

    def refresh(self, survey: Survey) -> None:
        """Once the fight is on, the prize is left to the tooltip."""
        view = survey.view
        self._in_full = side_goal_facts(view.terms, progress := view.side_goal())
        facts = side_goal_facts(view.terms, progress, brief=view.state.phase != "deploy")
        facts += reinforcement_facts([(unit.side, time) for unit, _, time in view.awaited()], survey.side)
        self.visible = bool(facts)
        list_facts(self.get_node("%Facts"), facts)
        if progress and self._state == "open" != progress.state and view.state.phase != "over":
            speaker.play(SOUNDS[progress.state])
        self._state = progress.state if progress else ""
