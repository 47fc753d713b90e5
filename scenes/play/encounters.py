"""Gives the window to a battle, a siege or a duel, and takes it back."""

from collections.abc import Callable
from functools import partial
from typing import Any

from godot import Node, exposed, signal
from scenes.modes import MODES, FightScreen, ModeScreen
from scenes.tutorial.coach import coach_over
from scenes.ui.curtain import behind_curtain
from scenes.ui.nodes import dismiss, make
from shrinehold.core import Playable


@exposed
class Encounters(Node):
    covered = signal(hidden=bool)  # The host is to be hidden, or shown again.

    screen: FightScreen | None = None
    match: Playable[Any] | None = None  # It is set before the screen is there, while the curtain falls.
    hurried = narrated = False

    def host(self, match: Playable[Any], back: Callable[[], object], *, at_once: bool = False) -> None:
        """`at_once` is for when the curtain is down already."""
        self.match = match
        self._change(partial(self._open, match, back), at_once)

    def close(self, then: Callable[[], object]) -> None:
        self._change(partial(self._close, then), at_once=False)

    def _open(self, match: Playable[Any], back: Callable[[], object]) -> None:
        host = self.get_parent()
        assert isinstance(host, ModeScreen)
        screen = self.screen = make(FightScreen, MODES[match.game.setup.mode].screen)
        screen.in_campaign = True
        self.covered.emit(True)
        self.add_child(screen)
        screen.menu_asked.connect(lambda: host.menu_asked.emit())
        screen.derailed.connect(lambda error: host.derailed.emit(error))
        screen.played_out.connect(partial(self.close, back))
        screen.left.connect(partial(self.close, back))
        screen.begin(match, hurried=self.hurried, narrated=self.narrated)
        if (coach := coach_over(screen, match)) and coach.lesson.tutorial.plays_on:
            coach.skip.pressed.connect(partial(self.close, back))

    def _close(self, then: Callable[[], object]) -> None:
        if self.screen:
            self.screen.name, self.screen.process_mode = "Leaving", Node.PROCESS_MODE_DISABLED
            dismiss(self.screen)
            self.screen = self.match = None
            self.covered.emit(False)
            then()

    async def _change(self, step: Callable[[], object], at_once: bool) -> None:
        """It waits for a curtain that is still down, so that each change of screen is seen."""
        curtain = self.get_tree().get_first_node_in_group("curtain")
        while not at_once and curtain and getattr(curtain, "down", False):
            await self.get_tree().process_frame
        if at_once or not curtain:
            step()
        else:
            behind_curtain(self, step)
