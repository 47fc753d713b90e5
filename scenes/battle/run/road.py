"""The run's road: every stop, the ways between them, and the way that the band has come."""

from functools import partial

from godot import Color, Control, Vector2, exposed, signal
from scenes.battle.run.stop import SIZE, Standing, StopButton
from scenes.ui.nodes import fill
from scenes.ui.palette import GOLD, INK, MUTED, PAPER
from shrinehold.battle.run.view import RunView

Place = tuple[int, int]  # A stage, and a stop of it.


@exposed
class Road(Control):
    picked = signal(stage=int, stop=int)

    _view: RunView | None = None

    def _ready(self) -> None:
        self.resized.connect(self._lay_out)

    def present(self, view: RunView, picked: Place) -> None:
        self._view, self._standings = view, _standings(view)
        self.stops = dict[Place, StopButton]()
        for button, place in fill(self, StopButton, "battle/run/stop", list(self._standings)):
            stage, stop = place
            button.present(
                view.stop(stop, stage), self._standings[place], place == picked, partial(self.picked.emit, *place)
            )
            self.stops[place] = button
        self._lay_out()

    def _lay_out(self) -> None:
        for place, button in self.stops.items() if self._view else ():
            button.position = (self._middle(place) - SIZE / 2).round()
        self.queue_redraw()

    def _middle(self, place: Place) -> Vector2:
        assert self._view
        (stage, stop), road = place, self._view.road
        down = (self.size.y - SIZE.y - 8) / max(1, max(map(len, road)) - 1)
        return Vector2(
            self.size.x * (stage + 0.5) / len(road), self.size.y / 2 - 4 + (stop - (len(road[stage]) - 1) / 2) * down
        )

    def _draw(self) -> None:
        if not (view := self._view):
            return
        for (stage, stop), standing in self._standings.items():
            for onward in view.stop(stop, stage).onward:
                ends, there = (
                    (self._middle((stage, stop)), self._middle((stage + 1, onward))),
                    self._standings[stage + 1, onward],
                )
                if "passed" in (standing, there):
                    self.draw_dashed_line(*ends, Color(MUTED, 0.3), 1.5, 5)
                else:
                    self.draw_line(*ends, INK, 7, True)
                    self.draw_line(*ends, GOLD if there == "won" else PAPER, 4 if there == "won" else 2.5, True)


def _standings(view: RunView) -> dict[Place, Standing]:
    found: dict[Place, Standing] = {}
    path, ahead = view.state.path, set(view.open_stops)
    for stage, stops in enumerate(view.road):
        for stop in range(len(stops)):
            if stage < len(path):
                found[stage, stop] = "won" if path[stage] == stop else "passed"
            else:
                found[stage, stop] = "passed" if stop not in ahead else "open" if stage == len(path) else "ahead"
        if stage >= len(path):
            ahead = {onward for stop in ahead for onward in stops[stop].onward}
    return found
