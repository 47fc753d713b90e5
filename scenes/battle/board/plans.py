"""What is drawn over the units: who they are to the battle, and the action that is being considered."""

from collections.abc import Sequence
from itertools import pairwise

from godot import Color, Node2D, Vector2, exposed
from scenes.battle.board.figure import Figure, cutout_of
from scenes.battle.board.lettering import draw_icon, draw_words
from scenes.battle.board.places import Places
from scenes.battle.pointing import Pointing
from scenes.battle.words import CERTAIN, percentage
from scenes.ui.cutouts import Cutout
from scenes.ui.palette import GOLD, INK, WHITE, colour
from scenes.ui.pictures import icon
from shrinehold.battle import events as happened
from shrinehold.battle.fields.masks import NOWHERE
from shrinehold.battle.play.preview import Outcome, Preview
from shrinehold.battle.view import BattleView

SIDE_WORDS = (colour("#bfe0ff"), colour("#ffb09a"))


@exposed
class Plans(Node2D):
    pointing: Pointing | None = None
    figures: tuple[Figure, ...] = ()
    places: Places
    view: BattleView

    def _draw(self) -> None:
        preview = self.pointing.preview if self.pointing else None
        if preview:
            self._draw_action(preview)
        awaited = self.view.awaited()
        for hex, (unit, time) in {hex: (unit, time) for unit, hex, time in awaited[::-1]}.items():
            if not (self.figures[unit.id].visible or self.view.at(hex)):
                self._ghost(self.figures[unit.id].cutout, unit.side, self.places.of(hex), 0.4)
                self._icon("hourglass", self.places.of(hex) + Vector2(-17, 20), 18)
                draw_words(self, self.places.of(hex) + Vector2(5, 20), str(time), 13, SIDE_WORDS[unit.side])
                # Any higher, the count would cover the health of whoever stands behind.
                if (count := sum(each[1:] == (hex, time) for each in awaited)) > 1:
                    draw_words(self, self.places.of(hex) + Vector2(25, 0), f"×{count}", 15, SIDE_WORDS[unit.side])
        for figure in self.figures:
            if figure.visible and figure.health:
                self._tag(figure)
        for figure in self.figures:
            if preview and figure.visible:
                self._draw_change(figure, preview.outcomes)

    def _draw_change(self, figure: Figure, outcomes: Sequence[Outcome]) -> None:
        """The likeliest change of its health, with its odds unless it is certain."""
        fates = [(each.units[figure.unit.id], each.odds) for each in outcomes]
        if not (unit := next((each for each, _ in fates if each.health != figure.health), None)):
            return
        at = figure.position if unit.hex == NOWHERE else self.places.of(unit.hex)
        self._burst(at := at + Vector2(0, -max(46, figure.height)), unit.health - figure.health, not unit.health)
        if (odds := sum(share for each, share in fates if each.health == unit.health)) < CERTAIN:
            draw_words(self, at + Vector2(0, -27), percentage(odds), 14)

    def _tag(self, figure: Figure) -> None:
        at = figure.position
        if self.pointing and figure.unit.id in self.view.state.tied:
            self.draw_circle(tag := at + Vector2(0, -figure.height - 8), 13, INK, antialiased=True)
            self.draw_circle(tag, 11, GOLD, antialiased=True)
            draw_words(self, tag, str(self.view.state.tied.index(figure.unit.id) + 1), 15)
        elif self.pointing and figure.unit.hex in self.pointing.hidden:
            self.draw_circle(tag := at + Vector2(0, -figure.height - 6), 12, INK, antialiased=True)
            self._icon("eye", tag, 19)
            self.draw_line(tag + Vector2(-8, 8), tag + Vector2(8, -8), colour("foe"), 3, True)
        elif figure.unit.id in self.view.terms.crowned and not figure.kit.boss:
            self.draw_circle(tag := at + Vector2(0, -figure.height - 5), 14, INK, antialiased=True)
            self._icon("crown", tag, 24)
        elif figure.unit.id < len(self.view.kits) and self.view.taming_chance(figure.unit):
            self._icon("tame", at + Vector2(0, -figure.height - 8), 22)

    def _draw_action(self, preview: Preview) -> None:
        at = {figure.unit.id: figure.position for figure in self.figures}
        answering = False
        for event in preview.events:
            answering |= isinstance(event, happened.Reacted)
            if isinstance(event, happened.Moved):
                points = [self.places.of(hex) for hex in event.path]
                at[event.unit] = points[-1]
                self._trail(points, GOLD if event.how != "shove" else WHITE)
            elif isinstance(event, happened.Arrived):
                at[event.unit], unit = self.places.of(event.hex), preview.units[event.unit]
                if not event.revived:
                    kit = preview.outcomes[0].kits[unit.id]
                    self._ghost(cutout_of(kit, unit.side, unit.name), unit.side, at[unit.id])
            elif isinstance(event, happened.Used) and (target := self.places.of(event.hex)) != at[event.unit]:
                self._arc(at[event.unit], target, colour("#ff8f7d") if answering else GOLD, 14 if answering else -30)
        for figure in self.figures:
            if at[figure.unit.id] != figure.position:
                self._ghost(figure.cutout, figure.side, at[figure.unit.id])

    def _ghost(self, cutout: Cutout, side: int, at: Vector2, alpha: float = 0.6) -> None:
        self.draw_set_transform(at, 0, Vector2(-1 if side else 1, 1))
        cutout.draw(self, Vector2(0, 9), Color(1.15, 1.15, 1.25, alpha))
        self.draw_set_transform(Vector2.ZERO)

    def _trail(self, points: list[Vector2], paint: Color) -> None:
        dots = [
            start.lerp(end, step / steps)
            for start, end in pairwise(points)
            for steps in [max(1, round(start.distance_to(end) / 13))]
            for step in range(steps)
        ]
        way = (points[-1] - points[-2]).normalized()
        for dot in dots[2:-2]:
            self.draw_circle(dot, 4.8, INK, antialiased=True)
            self.draw_circle(dot, 3, paint, antialiased=True)
        self._head(points[-1] - way * 16, way, paint)

    def _arc(self, start: Vector2, end: Vector2, paint: Color, bow: float) -> None:
        lift = Vector2(0, -24)
        line = [(start + lift).lerp(end + lift, n / 14) + Vector2(0, bow * n * (14 - n) / 49) for n in range(3, 12)]
        self.draw_polyline(line, INK, 7, True)
        self.draw_polyline(line, paint, 3.6, True)
        way = (line[-1] - line[-2]).normalized()
        self._head(line[-1] + way * 10, way, paint)

    def _head(self, tip: Vector2, way: Vector2, paint: Color) -> None:
        points = [tip, tip - way * 15 + way.orthogonal() * 8, tip - way * 15 - way.orthogonal() * 8]
        self.draw_colored_polygon(points, paint)
        self.draw_polyline([*points, tip], INK, 2, True)

    def _burst(self, at: Vector2, change: int, falls: bool) -> None:
        points = [at + Vector2(0, -14 if turn % 2 or change > 0 else -19).rotated(turn * 0.31416) for turn in range(21)]
        self.draw_colored_polygon(points[:20], colour("foe" if change < 0 else "leaf"))
        self.draw_polyline(points, INK, 2, True)
        if falls:
            self._icon("skull", at, 24)
        else:
            draw_words(self, at, f"{change:+}", 15)

    def _icon(self, name: str, at: Vector2, size: float) -> None:
        draw_icon(self, icon(name, size), at, size)
