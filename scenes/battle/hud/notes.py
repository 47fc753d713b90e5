"""The lines over the foot of the field: what to do next, and why something was refused."""

from godot import Control, Tween, VBoxContainer, exposed
from scenes.battle.seat import Seat
from scenes.sound import speaker
from scenes.ui.nodes import write
from shrinehold.battle.fields.masks import NOWHERE
from shrinehold.core.language import tr
from shrinehold.scenario.progress import is_tutorial


@exposed
class Notes(VBoxContainer):
    _fading: Tween | None = None

    def present(self, seat: Seat) -> None:
        guided = is_tutorial(seat.match.game)
        hint: Control = self.get_node("%Hint")
        write(self, "%HintText", words := "" if guided else _hint(seat))
        hint.visible = bool(words)

    def refuse(self, why: str) -> None:
        note: Control = self.get_node("%Refusal")
        write(self, "%RefusalText", why)
        speaker.play("ui_refuse")
        if self._fading:
            self._fading.kill()
        note.visible, note.modulate.a = True, 1
        self._fading = self.create_tween().set_ignore_time_scale(True)
        self._fading.tween_property(note, "modulate:a", 0.0, 0.4).set_delay(2)
        self._fading.tween_callback(note.hide)


def _hint(seat: Seat) -> str:
    view, state = seat.view, seat.view.state
    if not seat.survey.acting:
        return ""
    if state.phase == "deploy" and seat.held is None:
        return tr("Click a unit to place it, or press Ready.")
    if seat.held is not None:
        benched = state.units[seat.held].hex == NOWHERE
        return tr("Click a marked hex to bring it in.") if benched else tr("Click a marked hex to put it there.")
    if seat.chosen and not seat.survey.aims(seat.chosen):
        return tr("Nothing is in its reach this turn. Right-click to put it back.")
    if seat.chosen:
        return tr("Click its target, or right-click to put it back.")
    if not view.active:
        return ""
    if not (seat.survey.routes or seat.survey.approaches):
        return tr("{unit} can do no more. End the turn.", unit=view.kit(view.active).name)
    first = not any(unit.turns for unit in state.units if unit.side == state.seat)
    return tr("Click a pale hex to move, or a foe to attack.") if first and not state.moved else ""
