"""Turns an uncaught exception into exit status 1. It imports nothing of the game, so it always loads."""

import godot
from godot import OS, DisplayServer, Node, exposed


@exposed
class Watchdog(Node):
    def _ready(self) -> None:
        counts_frames = any(word.startswith("--frames") for word in OS.get_cmdline_user_args())
        # A player may be able to play on. A run that nobody watches would never end.
        self.set_process(counts_frames or DisplayServer.get_name() == "headless")
        self._fail_on_error()  # The game's own scripts have failed to load, and its window would stay empty.

    def _process(self, delta: float) -> None:
        self._fail_on_error()

    def _exit_tree(self) -> None:
        self._fail_on_error()

    def _fail_on_error(self) -> None:
        if godot.error_count():
            self.get_tree().quit(1)
