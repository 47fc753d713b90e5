"""What each key does in a siege."""

from typing import NamedTuple

from godot import Control, InputEvent
from scenes.siege.hud.branching import Branching
from scenes.siege.hud.controls import Controls
from scenes.siege.hud.hand import Hand
from scenes.siege.hud.inspector import Inspector
from scenes.siege.hud.level_up import LevelUp
from scenes.siege.hud.powers import KEYED, Powers
from scenes.siege.pace import SPEEDS
from scenes.siege.world.camera import Camera
from scenes.ui.map_pointer import ZOOM_STEP


class Hotkeys(NamedTuple):
    screen: Control
    camera: Camera
    controls: Controls
    inspector: Inspector
    level_up: LevelUp
    branching: Branching
    hand: Hand
    powers: Powers

    def obey(self, event: InputEvent) -> None:
        pressed = event.is_action_pressed
        for speed in SPEEDS:
            if pressed(f"speed_{speed}"):
                self.controls.set_speed(speed)
        if asking := next((each for each in (self.level_up, self.branching) if each.visible), None):
            for index in _numbers(event):
                asking.choose(index)
            return
        if pressed("onward"):
            self.controls.press_key()
        elif pressed("next_target"):
            self.inspector.next_target()
        elif pressed("zoom_in", True) or pressed("zoom_out", True):
            self.camera.zoom_by(ZOOM_STEP if pressed("zoom_in", True) else 1 / ZOOM_STEP, self.screen.size / 2)
        elif pressed("zoom_home"):
            self.camera.go_home()
        for index in _numbers(event):
            self.hand.choose(index)
        for index, power in enumerate(self.powers.buttons[:KEYED]):
            if pressed(f"power_{index + 1}"):
                power.use()
        orders = self.inspector.orders
        purchases = {"reroll": self.controls.reroll, "call_wave": self.controls.call_wave}
        for action, purchase in (purchases | {"upgrade": orders.upgrade, "move_building": orders.move}).items():
            if pressed(action):
                purchase.press_key()


def _numbers(event: InputEvent) -> list[int]:
    return [index for index in range(9) if event.is_action_pressed(f"choose_{index + 1}")]
