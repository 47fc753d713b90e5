"""What each key does in a siege."""

from typing import TYPE_CHECKING

from godot import InputEvent
from scenes.siege.hud.powers import KEYED
from scenes.siege.pace import SPEEDS
from scenes.siege.pointer import ZOOM_STEP
from scenes.siege.world.camera import Camera

if TYPE_CHECKING:
    from scenes.siege.hud.hud import Hud


def obey(hud: "Hud", camera: Camera, event: InputEvent) -> None:
    pressed = event.is_action_pressed
    if pressed("onward") and not hud.level_up.visible:
        hud.controls.move_on()
    elif pressed("next_target"):
        hud.inspector.next_target()
    elif pressed("zoom_in", True) or pressed("zoom_out", True):
        camera.zoom_by(ZOOM_STEP if pressed("zoom_in", True) else 1 / ZOOM_STEP, hud.size / 2)
    elif pressed("zoom_home"):
        camera.go_home()
    for speed in SPEEDS:
        if pressed(f"speed_{speed}"):
            hud.controls.set_speed(speed)
    for index in range(9):
        if pressed(f"choose_{index + 1}"):
            (hud.level_up if hud.level_up.visible else hud.hand).choose(index)
    for index, power in enumerate(hud.powers.buttons[:KEYED]):
        if pressed(f"power_{index + 1}") and not hud.level_up.visible:
            power.use()
