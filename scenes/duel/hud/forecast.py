"""What the action under the mouse would do: each row of hearts that it changes, and the rest in words."""

from godot import Control, Label, PanelContainer, TextureRect, exposed
from scenes.duel import drawing, words
from scenes.duel.hud import forecast_notes
from scenes.duel.hud.pips import Pips
from scenes.duel.seat import Hints
from scenes.ui.line import Fact, list_facts
from scenes.ui.nodes import empty, fill, write
from shrinehold.core.game import Action
from shrinehold.core.language import tr
from shrinehold.duel.actions import Activate, Attack, EndTurn, Move, Play
from shrinehold.duel.events import Befell
from shrinehold.duel.fates import fates
from shrinehold.duel.view import DuelView, Preview

MOST_LINES = 7  # A row of hearts counts as two.


@exposed
class Forecast(PanelContainer):
    lines = 0

    def present(self, view: DuelView, actions: tuple[Action, ...], preview: Preview) -> None:
        title: Label = self.get_node("%Title")
        band: Control = self.get_node("%Band")
        title.text = _title(view, actions)
        band.theme_type_variation = "DangerBand" if isinstance(actions[-1], Attack) else "Band"
        last = {event.who.id: event.who for event in preview.events if isinstance(event, Befell)}
        changed = sorted(fates(preview.events).items(), key=lambda each: not last[each[0]].hero)
        shown = changed[:3]
        for row, (id, hearts) in fill(self.get_node("%Rows"), Control, "duel/hud/fate", shown):
            face: TextureRect = row.get_node("%Portrait")
            name: Label = row.get_node("%Name")
            dies: Control = row.get_node("%Dies")
            pips: Pips = row.get_node("%Hearts")
            face.texture, name.text = (
                drawing.portrait(words.shown_as(last[id]), last[id].seat, 40),
                words.name(view, words.shown_as(last[id])),
            )
            dies.visible = not last[id].alive
            pips.show_hearts(hearts)
        notes = [Fact("warning", preview.refusal)] if preview.refusal else list(forecast_notes.notes(view, preview))
        if isinstance(actions[-1], EndTurn):
            notes = [*forecast_notes.left_undone(view), *notes]
        elif isinstance(actions[-1], Move) and view.has_next_turn:
            notes = [*forecast_notes.danger_after(view, actions[-1], preview), *notes]
        if len(changed) > len(shown):
            notes.insert(0, Fact(None, tr("The board shows {n} more.", n=len(changed) - len(shown))))
        list_facts(self.get_node("%Notes"), notes[: max(2, MOST_LINES - 2 * len(shown))])
        self.visible, self.lines = bool(shown or notes), 2 * len(shown) + len(notes)

    def present_threat(self, view: DuelView, hints: Hints) -> None:
        write(self, "%Title", tr("Its next turn") if view.has_next_turn else tr("If you attack it"))
        self.get_node("%Band").set("theme_type_variation", "DangerBand")
        empty(self.get_node("%Rows"))
        list_facts(self.get_node("%Notes"), list(forecast_notes.threat_notes(view, hints.threat, bool(hints.watched))))
        self.visible, self.lines = True, self.get_node("%Notes").get_child_count()


def _title(view: DuelView, actions: tuple[Action, ...]) -> str:
    match actions[-1]:
        case Play(card):
            return words.name(view, card)
        case Activate(id) if (entity := view.world.entity(id)) and (ability := view.ability(entity)):
            return tr(ability.name)
        case Attack():
            return tr("Move and attack") if len(actions) > 1 else tr("Attack")
        case EndTurn():
            return tr("At turn end")
    return tr("Move") if isinstance(actions[-1], Move) else tr("Turn on the spot")
