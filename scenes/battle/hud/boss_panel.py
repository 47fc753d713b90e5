"""A boss's health with its phases marked on it, and the move that it has announced."""

from godot import PanelContainer, exposed
from scenes.battle.pointing import Pointing, Survey
from scenes.battle.tips import boss_facts
from scenes.ui.cutouts import emblem
from scenes.ui.health_bar import HealthBar
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import write
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.battle.definitions.skills import Usable
from shrinehold.content.library import Content
from shrinehold.content.wording import bold, phrase
from shrinehold.core.language import tr


@exposed
class BossPanel(PanelContainer):
    _marks: tuple[float, ...] = ()  # The shares of its health at which the phases that are to come begin.

    def _ready(self) -> None:
        self._bar: HealthBar = self.get_node("%Health")
        on_hover(self, lambda: Tip(self._kit.name, tuple(boss_facts(self._kit)), tr("Boss")))

    def refresh(self, survey: Survey) -> None:
        view = survey.view
        self._boss = boss = next((each for each in view.standing() if view.kit(each).boss), None)
        self.visible = boss is not None
        if not (boss and (story := view.kit(boss).boss)):
            return
        self._kit, phases = view.kit(boss), story.phases
        now = min(boss.phase, len(phases) - 1)
        self._marks = tuple(each.below / 100 for each in phases[now + 1 :])
        write(self, "%Name", self._kit.name)
        told = phrase("Phase {n} of {all}: {phase}", n=now + 1, all=len(phases), phase=bold(tr(phases[now].name)))
        content = view.terms.book.content
        abilities = [self._kit.wielding(content, each.skill.id) for each in survey.intents if each.unit.id == boss.id]
        coming = [_next_move(view.as_wielded(boss, each), content) for each in abilities if each]
        list_facts(self.get_node("%Facts"), [Fact("crown", told), *coming])

    def present(self, shown: Pointing) -> None:
        if boss := self._boss:
            after = shown.preview.units[boss.id].health if shown.preview else boss.health
            self._bar.present(boss.side, boss.health, self._kit.health, after, self._marks)
            write(self, "%Count", f"{boss.health} / {self._kit.health}")


def _next_move(skill: Usable, content: Content) -> Fact:
    """The field shows where it lands, so only what it does is told."""
    told = phrase("Next, {move}: {effects}", move=bold(tr(skill.name)), effects=skill.effects_text(content))
    return Fact(emblem(skill.address, 20), told)
