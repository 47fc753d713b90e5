"""The side goal and how it stands, and the reinforcements that are on their way."""

from godot import PanelContainer, exposed
from scenes.battle.pointing import Survey
from scenes.battle.words import reinforcement_facts, side_goal_facts
from scenes.sound import speaker
from scenes.ui.line import list_facts

SOUNDS = {"met": "battle_prize", "failed": "battle_prize_lost"}


@exposed
class Tidings(PanelContainer):
    _state = ""

    def refresh(self, survey: Survey) -> None:
        view = survey.view
        facts = side_goal_facts(view.terms, progress := view.side_goal())
        facts += reinforcement_facts([(unit.side, time) for unit, _, time in view.awaited()], survey.side)
        self.visible = bool(facts)
        list_facts(self.get_node("%Facts"), facts)
        if progress and self._state == "open" != progress.state and view.state.phase != "over":
            speaker.play(SOUNDS[progress.state])
        self._state = progress.state if progress else ""
