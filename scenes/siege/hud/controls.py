"""What moves the game on: the morning's picks and passes, the gold button, and the day's speed."""

from functools import partial

from godot import Button, Control, TextureRect, VBoxContainer, exposed
from scenes.siege.pace import SPEEDS
from scenes.siege.seat import Seat
from scenes.ui.line import Fact
from scenes.ui.nodes import fill
from scenes.ui.tooltip import Tip, on_hover
from shrinehold.content.resources import RESOURCES
from shrinehold.content.wording import count
from shrinehold.core.game import Action
from shrinehold.siege.actions import NextMorning, Pass, SkipTraining, StartDay
from shrinehold.siege.days import PASS_GIVES

ONWARD: dict[str, tuple[str, Action]] = {
    "morning": ("Start the day", StartDay()),
    "training": ("Skip training", SkipTraining()),
    "dusk": ("Next morning", NextMorning()),
}


@exposed
class Controls(VBoxContainer):
    def open(self, seat: Seat) -> None:
        self._seat, self._pace = seat, seat.pace
        self.onward: Button = self.get_node("%Onward")
        self.onward.pressed.connect(self.move_on)
        on_hover(self.onward, self._onward_tip)
        self._pause: Button = self.get_node("%Speeds/Pause")
        self._pause.pressed.connect(self._toggle_pause)
        on_hover(self._pause, lambda: Tip("Pause", (Fact(None, "You can still look, aim and cast."),)))
        self._speeds: dict[int, Button] = {speed: self.get_node(f"%Speeds/Speed{speed}") for speed in SPEEDS}
        for speed, button in self._speeds.items():
            button.pressed.connect(partial(self.set_speed, speed))
            on_hover(button, partial(Tip, f"Speed {speed}×", (Fact(None, "Speed never changes the result."),)))
        for resource in RESOURCES:
            button = self.get_node(f"%Passes/{resource.title()}")
            button.text = f"+{PASS_GIVES}"
            button.pressed.connect(partial(seat.do, Pass(resource)))
            on_hover(button, partial(Tip, "Pass", (Fact(resource, f"Give up one pick for {PASS_GIVES} {resource}."),)))

    def refresh(self) -> None:
        view, watching = self._seat.view, self._seat.match.automatic
        picks: Control = self.get_node("%Picks")
        speeds: Control = self.get_node("%Speeds")
        picks.visible = view.phase == "morning" and view.picks > 0
        fill(self.get_node("%Tokens"), TextureRect, "siege/hud/token", range(view.picks))
        self.onward.visible = view.phase in ONWARD and not watching
        speeds.visible = not self.onward.visible and view.phase not in ("won", "lost")
        if self.onward.visible:
            self.onward.text = ONWARD[view.phase][0]
            # Gold says "this next", which it is not while there are cards to play.
            self.onward.theme_type_variation = "" if picks.visible or view.lessons else "GoldButton"
        self._pause.set_pressed_no_signal(self._pace.paused)
        for speed, button in self._speeds.items():
            button.set_pressed_no_signal(speed == self._pace.speed and not self._pace.paused)

    def move_on(self) -> None:
        if self.onward.visible:
            self._pace.paused = False
            self._seat.do(ONWARD[self._seat.view.phase][1])
        else:
            self._toggle_pause()

    def set_speed(self, speed: int) -> None:
        self._pace.speed, self._pace.paused = speed, False
        self.refresh()

    def _toggle_pause(self) -> None:
        self._pace.paused = not self._pace.paused
        self.refresh()

    def _onward_tip(self) -> Tip | None:
        view = self._seat.view
        if view.phase != "morning" or not view.picks:
            return None
        passed = (
            f"You have {count(view.picks, 'pick')} left. Each is passed for {PASS_GIVES} of your scarcest resource."
        )
        return Tip("Start the day", (Fact("warning", passed),))
