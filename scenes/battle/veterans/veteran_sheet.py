"""A unit's name, level, traits, scars and record, as a column for any screen that shows an army."""

from godot import Button, LineEdit, VBoxContainer, exposed, signal
from scenes.battle.tips import trait_facts
from scenes.battle.veterans.experience import Experience
from scenes.battle.veterans.words import record_text
from scenes.content.shelf import shelf
from scenes.ui.line import Fact, list_facts
from scenes.ui.tooltip import Tip, on_hover, plain_tip
from shrinehold.battle.bands.veterans import LONGEST_NAME, promotions_for, promotions_of
from shrinehold.battle.definitions.constants import rules_of
from shrinehold.core.bands import Recruit
from shrinehold.core.language import tr


@exposed
class VeteranSheet(VBoxContainer):
    renamed = signal(name=str)  # The host presents the recruit again, whether or not the rules allow the name.
    promotion_asked = signal()

    recruit: Recruit | None = None

    def _ready(self) -> None:
        self.name_field: LineEdit = self.get_node("%NameField")
        self.promote: Button = self.get_node("%Promote")
        self.name_field.max_length = LONGEST_NAME
        self.name_field.text_submitted.connect(lambda _: self.name_field.release_focus())
        self.name_field.focus_exited.connect(self._rename)
        self.promote.pressed.connect(lambda: self.promotion_asked.emit())
        on_hover(self.name_field, lambda: plain_tip(tr("Name"), tr("Click it to type another.")))
        on_hover(self.get_node("%Experience"), self._prospects)

    def present(self, recruit: Recruit) -> None:
        self.recruit, self.name_field.text = recruit, recruit.name
        experience: Experience = self.get_node("%Experience")
        experience.present(recruit)
        self.promote.visible = bool(promotions_for(shelf.content, recruit))
        list_facts(self.get_node("%Facts"), [*trait_facts(recruit), Fact("ledger", record_text(recruit.record))])

    def _rename(self) -> None:
        if self.recruit and self.name_field.text != self.recruit.name:
            self.renamed.emit(self.name_field.text)

    def _prospects(self) -> Tip:
        facts = [Fact("xp", tr("Fighting, winning and killing give experience. Each level makes a unit stronger."))]
        if self.recruit and not self.recruit.promotion and (ahead := promotions_of(shelf.content, self.recruit.kind)):
            level, names = rules_of(shelf.content).experience.promotion_level, ", ".join(tr(e.name) for e in ahead)
            facts.append(Fact("level", tr("At level {n} it can become one of these: {names}.", n=level, names=names)))
        return Tip(tr("Experience"), tuple(facts))
