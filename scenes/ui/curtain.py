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

    def _ready(self) -> None:
        self.add_to_group("curtain")
        self.cloth: Control = self.get_node("%Cloth")
        self.progress: ProgressBar = self.get_node("%Progress")

    def _input(self, event: InputEvent) -> None:
        if self.down and event.is_pressed():
            self.get_viewport().set_input_as_handled()

    async def change(self, *steps: Step) -> None:
        """The bar is drawn anew before each step. Where frames are counted or nobody looks, no time passes."""
        if self.down:
            return
        if clock.is_fixed() or DisplayServer.get_name() == "headless":
            for step in steps:
                step()
            return
        self.down, self.cloth.visible, self.cloth.mouse_filter = True, True, Control.MOUSE_FILTER_STOP
        self.progress.value = 0
        speaker.play("ui_page")
        try:
            await self._fade(0, 1, FALL)
            for done, step in enumerate(steps):
                self.progress.value = (done + 0.5) / (len(steps) + 1)
                await self._drawn()
                step()
            self.progress.value = 1
            await self._drawn()  # A screen's first frame is its slowest: its pictures are made in it.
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
