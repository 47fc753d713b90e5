"""What is announced over the table: whose turn it is, the card that the rival plays, hints and refusals."""

from godot import Control, Tween
from scenes.duel import briefing, drawing, tips
from scenes.duel.words import hero_name
from scenes.sound import speaker
from scenes.ui.card import Card
from scenes.ui.nodes import write
from scenes.ui.palette import colour
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.core.language import later, tr
from shrinehold.duel.view import DuelView

ROUND_NOTES = (
    later("Click a card, or one of your figures"),
    later("From now on, holding the middle hurts the other hero"),
    later("From now on, heroes lose a heart each turn and cannot heal"),
)


class Announcer:
    def __init__(self, hud: Control, against_bot: bool, coached: bool) -> None:
        self._hud, self._against_bot, self._coached = hud, against_bot, coached
        self._fading: dict[Control, Tween] = {}
        rules = (briefing.GOAL, briefing.SIGNATURE, briefing.MIDDLE, briefing.DOOM)
        on_hover(hud.get_node("%TurnPlate"), lambda: Tip(tr("Rounds"), briefing.rules(*rules)))
        # The note takes the turn's place while it is shown, as anywhere else it would hide a card or a figure.
        note: Control = hud.get_node("%Note")
        plate: Control = hud.get_node("%TurnPlate")
        note.visibility_changed.connect(lambda: plate.set_visible(not note.visible))

    def show_turn(self, view: DuelView, seat: int, round: int) -> None:
        whose = tr("Your move") if self._against_bot and not seat else tr("{hero} moves", hero=hero_name(view, seat))
        rules = view.rules
        note = (
            tr("heroes waste away")
            if round >= rules.doom_round
            else tr("the middle hurts")
            if round >= rules.middle_round
            else ""
        )
        write(self._hud, "%TurnText", " · ".join(filter(None, [tr("Round {round}", round=round), whose, note])))
        plate: Control = self._hud.get_node("%TurnPlate")
        plate.self_modulate = colour(drawing.SIDES[seat])

    def begin_turn(self, view: DuelView, seat: int, round: int) -> None:
        self.show_turn(view, seat, round)
        if self._coached or (seat == view.seat and view.may_mulligan):
            return
        if seat != view.seat:
            if self._against_bot and round <= 3:
                self._note(tr("{hero} is moving. Click the board to hurry", hero=hero_name(view, seat)), "Note", 1.6)
            return
        rules = view.rules
        if view.world.blind(seat):
            self._note(tr("You see only what is around your hero"), "Note", 4)
        elif note := dict(zip((1, rules.middle_round, rules.doom_round), ROUND_NOTES, strict=True)).get(round):
            self._note(tr(note), "Note", 4)
        write(self._hud, "%Banner", tr("Your turn") if self._against_bot else tr("Round {round}", round=round))
        self._flash(self._hud.get_node("%Banner"), 0.4)

    def show_card(self, view: DuelView, card: str) -> None:
        shown: Card = self._hud.get_node("%Played")
        tips.show_card(shown, view.world.book.cards[card], view.content)
        self._flash(shown, 1.6)

    def clear_note(self) -> None:
        self._hud.get_node("%Note").set("visible", False)

    def prompt(self, text: str) -> None:
        self._note(text, "Note", 2.2)

    def refuse(self, why: str) -> None:
        speaker.play("ui_refuse")
        self._note(why, "DangerNote", 2.2)

    def _note(self, text: str, style: str, seconds: float) -> None:
        note: Control = self._hud.get_node("%Note")
        note.theme_type_variation = style
        write(self._hud, "%NoteText", text)
        self._flash(note, seconds)

    def _flash(self, control: Control, seconds: float) -> None:
        if control in self._fading:
            self._fading[control].kill()
        control.show()
        tween = self._fading[control] = self._hud.create_tween()
        tween.tween_property(control, "modulate:a", 1.0, 0.12).from_(0.0)
        tween.tween_property(control, "modulate:a", 0.0, 0.3).set_delay(seconds)
        tween.finished.connect(control.hide)
