"""Shares the work of showing a throng among the frames between two ticks, so that no frame has all of it to do."""

from itertools import cycle

# Reading where the enemies are, posing every figure, and drawing a picture that one lacks.
ALL = ("read", "pose", "draw")
THRONG = 200


class Rota:
    def __init__(self) -> None:
        self._turns = cycle(("read", "pose", "draw", "pose"))
        self._ticked = False

    def chores(self, enemies: int, ticked: bool) -> tuple[str, ...]:
        """Of this frame. Where every frame has a tick, there is none to leave the work to."""
        again, self._ticked = ticked and self._ticked, ticked
        if enemies <= THRONG or again:
            return ALL
        return () if ticked else (next(self._turns),)
