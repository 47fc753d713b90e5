"""What moves the game on: the morning's picks and passes, the gold button, and the day's speed."""

import math
from functools import partial

from godot import Button, Control, TextureRect, VBoxContainer, exposed
from scenes.siege.hud.purchase import Purchase
from scenes.siege.pace import SPEEDS
from scenes.siege.seat import Seat
from scenes.ui.line import Fact
from scenes.ui.nodes import fill, write
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.content.resources import RESOURCES, Resource, amount_of
from shrinehold.core.game import Action
from shrinehold.core.language import later, tr, trn
from shrinehold.siege.actions import CallWave, NextMorning, Pass, Reroll, SkipTraining, StartDay

ONWARD: dict[str, tuple[str, Action]] = {
    "morning": (later("Start the day"), StartDay()),
    "training": (later("Skip training"), SkipTraining()),
    "dusk": (later("Next morning"), NextMorning()),
}
DOUBLE_CLICK = 0.5  # Seconds. The button that ends the night becomes the one that gives up the morning's picks.


@exposed
class Controls(VBoxContainer):
    def open(self, seat: Seat) -> None:
        self._seat, self._pace = seat, seat.pace
        self._phase = seat.view.phase
        self.onward: Button = self.get_node("%Onward")
        self.onward.pressed.connect(self.move_on)
        on_hover(self.onward, self._onward_tip)
        self._pause: Button = self.get_node("%Speeds/Pause")
        self._pause.pressed.connect(self._toggle_pause)
        on_hover(self._pause, lambda: Tip(tr("Pause"), (Fact(None, tr("You can still look, aim and cast.")),)))
        self._speeds: dict[int, Button] = {speed: self.get_node(f"%Speeds/Speed{speed}") for speed in SPEEDS}
        for speed, button in self._speeds.items():
            button.pressed.connect(partial(self.set_speed, speed))
            on_hover(button, partial(_speed_tip, speed))
        for resource in RESOURCES:
            button = self.get_node(f"%Passes/{resource.title()}")
            button.text = f"+{seat.view.rules.pass_gives}"
            button.pressed.connect(partial(seat.do, Pass(resource)))
            on_hover(button, partial(_pass_tip, resource, seat.view.rules.pass_gives))
        on_hover(self.get_node("%Left"), _picks_tip)
        self.reroll: Purchase = self.get_node("%Reroll")
        self.reroll.open("reroll", partial(seat.do, Reroll()), _reroll_tip, "reroll")
        self.call_wave: Purchase = self.get_node("%Call")
        self.call_wave.open("call_wave", partial(seat.do, CallWave()), _call_tip, "call_wave")

    def refresh(self) -> None:
        view, watching = self._seat.view, self._seat.match.automatic
        picks: Control = self.get_node("%Picks")
        speeds: Control = self.get_node("%Speeds")
        picks.visible = view.phase == "morning" and view.picks > 0
        self.reroll.present(tr("New cards"), view.cost(Reroll()), view.stores)
        self.count_down()
        fill(self.get_node("%Tokens"), TextureRect, "siege/hud/token", range(view.picks))
        self.onward.visible = view.phase in ONWARD and not watching
        speeds.visible = not self.onward.visible and view.phase not in ("won", "lost")
        if view.phase != self._phase and self._forfeits() and not self._seat.match.guide:
            self.onward.disabled = True
            self.create_tween().tween_callback(partial(self.onward.set_disabled, False)).set_delay(DOUBLE_CLICK)
        self._phase = view.phase
        if self.onward.visible:
            self.onward.text = tr(ONWARD[view.phase][0])
            # Gold says "this next", which it is not while there are cards to play.
            self.onward.theme_type_variation = "" if self._forfeits() else "GoldButton"
            self.get_node("%Onward/Key").set("visible", not self._forfeits())
        self._pause.set_pressed_no_signal(self._pace.paused)
        for speed, button in self._speeds.items():
            button.set_pressed_no_signal(speed == self._pace.speed and not self._pace.paused)

    def count_down(self) -> None:
        assault = self._seat.view.next_assault if self._seat.view.phase == "day" else None
        self.get_node("%Assault").set("visible", assault is not None)
        if assault:
            seconds = math.ceil(assault.seconds)
            write(
                self,
                "%Due",
                tr("Assault {n} of {all} comes in {seconds} s.", n=assault.number, all=assault.of, seconds=seconds),
            )
            self.call_wave.present(tr("Call it"), assault.reward, None)

    def press_key(self) -> None:
        """The key also pauses the day and ends the night, so a press too many must cost the player nothing."""
        if self.onward.visible and self._forfeits() and not self._seat.match.guide:
            self._seat.refuse(tr("You have cards to play. To give them up, click “{button}”.", button=self.onward.text))
        else:
            self.move_on()

    def move_on(self) -> None:
        if self.onward.visible:
            self._pace.paused = False
            self._seat.do(ONWARD[self._seat.view.phase][1])
        else:
            self._toggle_pause()

    def set_speed(self, speed: int) -> None:
        self._pace.speed, self._pace.paused = speed, False
        self.refresh()

    def _forfeits(self) -> bool:
        view = self._seat.view
        return bool(view.lessons) or (view.phase == "morning" and view.picks > 0)

    def _toggle_pause(self) -> None:
        self._pace.paused = not self._pace.paused
        self.refresh()

    def _onward_tip(self) -> Tip | None:
        view = self._seat.view
        if view.phase != "morning" or not view.picks:
            return None
        passed = trn(
            "You have {n} pick left. It is passed for {gives} of your scarcest resource.",
            "You have {n} picks left. Each is passed for {gives} of your scarcest resource.",
            view.picks,
            gives=view.rules.pass_gives,
        )
        return Tip(tr("Start the day"), (Fact("warning", passed),))


def _speed_tip(speed: int) -> Tip:
    return Tip(tr("Speed {n}×", n=speed), (Fact(None, tr("Speed never changes the result.")),))


def _pass_tip(resource: Resource, gives: int) -> Tip:
    return Tip(tr("Pass"), (Fact(resource, tr("Give up one pick for {gain}.", gain=amount_of(resource, gives))),))


def _picks_tip() -> Tip:
    return Tip(tr("Picks left"), (Fact("cards", tr("Each card that you take from the offer uses one.")),))


def _reroll_tip() -> Tip:
    return Tip(
        tr("New cards"), (Fact("reroll", tr("Pay for a new offer. It takes no pick, and costs more each time today.")),)
    )


def _call_tip() -> Tip:
    return Tip(
        tr("Call it"),
        (Fact("call_wave", tr("The next assault comes at once. The earlier you call it, the more you gain.")),),
    )
