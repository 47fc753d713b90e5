"""Falls between two screens, and shows how far the next has got."""

from collections.abc import Callable

from godot import CanvasLayer, Control, DisplayServer, InputEvent, Node, ProgressBar, Tween, exposed
from scenes.sound import speaker
from scenes.ui import clock

FALL, RISE = 0.12, 0.25

Step = Callable[[], object]


@exposed
class Curtain(CanvasLayer):
    down = False
    _fading: Tween | None = None
    _steps: list[Step]

    def _ready(self) -> None:
        self.add_to_group("curtain")
        self.cloth: Control = self.get_node("%Cloth")
        self.progress: ProgressBar = self.get_node("%Progress")

    def _input(self, event: InputEvent) -> None:
        if self.down and event.is_pressed():
            self.get_viewport().set_input_as_handled()

    async def change(self, *steps: Step) -> None:
        """The bar is drawn anew before each step. Where frames are counted or nobody looks, no time passes."""
        if self.down:  # One of the steps has led to another change.
            self._steps += steps
            return
        if clock.is_fixed() or DisplayServer.get_name() == "headless":
            for step in steps:
                step()
            return
        self.down, self.cloth.visible, self.cloth.mouse_filter = True, True, Control.MOUSE_FILTER_STOP
        self._steps, self.progress.value = list(steps), 0
        speaker.play("ui_page")
        try:
            await self._fade(0, 1, FALL)
            # It also waits after the last step, as a screen's pictures are made in its first frame.
            while True:
                self.progress.value += (1 - self.progress.value) / (len(self._steps) + 2)
                await self._drawn()
                if not self._steps:
                    break
                self._steps.pop(0)()
            self.progress.value = 1
        finally:
            if self:
                self.down, self.cloth.mouse_filter = False, Control.MOUSE_FILTER_IGNORE
                self._fade(1, 0, RISE).finished.connect(self.cloth.hide)

    def _fade(self, start: float, end: float, seconds: float) -> Tween:
        if self._fading:
            self._fading.kill()
        self._fading = self.create_tween().set_ignore_time_scale()
        self._fading.tween_property(self.cloth, "modulate:a", end, seconds).from_(start)
        return self._fading

    async def _drawn(self) -> None:
        for _ in range(2):
            await self.get_tree().process_frame


def behind_curtain(node: Node, *steps: Step) -> None:
    """For whatever may take a noticeable time and changes the whole screen."""
    curtain = node.get_tree().get_first_node_in_group("curtain")
    assert isinstance(curtain, Curtain)
    curtain.change(*steps)
