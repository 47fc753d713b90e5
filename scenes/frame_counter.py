"""Carries out `--frames` and `--screenshot`."""

import sys
from pathlib import Path

from godot import OK, Node, RenderingServer, error_string, exposed
from scenes.ui import clock


@exposed
class FrameCounter(Node):
    def count(self, frames: int, screenshot: Path | None) -> None:
        clock.fix()
        self._left, self._screenshot = frames, screenshot

    def _process(self, delta: float) -> None:
        clock.step_tweens(self.get_tree())
        self._left -= 1
        if not self._left:
            self._last_frame()

    async def _last_frame(self) -> None:
        if path := self._screenshot:
            await RenderingServer.frame_post_draw
            if (failure := self.get_viewport().get_texture().get_image().save_png(str(path))) != OK:
                print(f"error: cannot write {path}: {error_string(failure)}", file=sys.stderr)
                return self.get_tree().quit(2)
        return self.get_tree().quit(0)
