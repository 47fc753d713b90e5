"""Takes the player through a tutorial, over the screen of any mode."""

from collections.abc import Sequence
from typing import Any

from godot import Button, CanvasLayer, Control, InputEvent, Label, Rect2, Vector2, exposed
from scenes.modes import ModeScreen
from scenes.settings.current import settings
from scenes.sound import speaker
from scenes.title import first_hour
from scenes.tutorial.arrows import LENGTH, Arrows
from scenes.tutorial.targets import box_of, is_at_rest, words_on
from scenes.ui import clock
from scenes.ui.nodes import make, write
from scenes.ui.tooltip import Tooltip
from shrinehold.core import Playable
from shrinehold.core.language import tr
from shrinehold.scenario.progress import scenario_of
from shrinehold.scenario.steps import Step
from shrinehold.tutorial.lesson import Lesson

# Where the panel's middle may be, as parts of the screen, the best first. The edges belong to the modes.
PERCHES = ((0.5, 0.27), (0.22, 0.33), (0.78, 0.33), (0.22, 0.58), (0.78, 0.58), (0.5, 0.56))
MARGIN = 8
FADE, FAINT = 0.2, 0.12
STIR = 24  # How far the mouse goes before it counts as moved.


@exposed
class Coach(CanvasLayer):
    shown: int | None = None  # The number of the step that is on screen.

    def open(self, screen: ModeScreen, lesson: Lesson) -> None:
        self._screen, self.lesson = screen, lesson
        self.panel: Control = self.get_node("%Panel")
        self.next: Button = self.get_node("%Next")
        self.skip: Button = self.get_node("%Skip")
        self._arrows: Arrows = self.get_node("%Arrows")
        self._perch, self._placed = 0, False
        self.next.pressed.connect(self._pass)
        self.skip.pressed.connect(self._skip)
        self.hide()

    def boxes(self) -> list[Rect2 | None]:
        step = self.lesson.step
        return [box_of(self._screen, point, to_click=bool(step.do)) for point in step.point] if step else []

    def _process(self, delta: float) -> None:
        lesson = self.lesson
        if (step := lesson.step) is None:
            speaker.play("tutorial_done")
            self._leave()
            return
        if self.shown != lesson.number:
            self.visible = is_at_rest(self._screen)
            if not self.visible:
                return
            self._say(step)
        self.next.visible = lesson.can_pass
        boxes = self.boxes()
        self._arrows.point_at(boxes, numbered=bool(step.do) and len(boxes) > 1)
        targets = [box.grow(LENGTH) for box in boxes if box is not None]
        self._keep_clear_of(targets)
        tips = self._tooltips([self.panel.get_global_rect(), *targets])
        self._arrows.keep_off(tips, [self.panel.get_global_rect(), *self._words, *self._figures])
        self._give_way(tips, clock.seconds(delta))

    def _input(self, event: InputEvent) -> None:
        if self.visible and self.next.visible and any(map(event.is_action_pressed, ("onward", "ui_accept"))):
            self.get_viewport().set_input_as_handled()
            self._pass()

    def _say(self, step: Step) -> None:
        tutorial, self.shown = self.lesson.tutorial, self.lesson.number
        number, steps = self.lesson.number + 1, len(tutorial.steps)
        saying: Label = self.get_node("%Saying")
        saying.text = tr(step.say)
        write(self, "%Name", tr(tutorial.name))
        write(self, "%Progress", tr("{number} of {steps}", number=number, steps=steps))
        self.next.text = tr("Finish") if number == steps else tr("Next")
        self._placed = False
        self._mouse_at = self._arrows.get_global_mouse_position()
        self.panel.modulate.a = 0
        speaker.play("tutorial_step")

    def _keep_clear_of(self, boxes: Sequence[Rect2]) -> None:
        """Within a step it stays where it is unless it hides a target, so that it does not jump about."""
        self.panel.reset_size()
        room, size = self._arrows.size, self.panel.size
        corners = (Vector2(*perch) * room - size / 2 for perch in getattr(self._screen, "perches", PERCHES))
        places = [Rect2(at.clamp(Vector2.ONE * MARGIN, room - size - Vector2.ONE * MARGIN), size) for at in corners]
        hidden = [sum(place.intersection(box).get_area() for box in boxes) for place in places]
        if not self._placed or hidden[self._perch] > min(hidden):
            self._placed = True
            self._survey()
            figures = [sum(place.intersects(box) for box in self._figures) for place in places]
            words = [sum(place.intersects(box) for box in self._words) for place in places]
            self._perch = min(
                range(len(places)), key=lambda at: (hidden[at], figures[at] + words[at], at != self._perch)
            )
        self.panel.position = places[self._perch].position.round()

    def _survey(self) -> None:
        """What else the player needs to see."""
        things = {point.thing: point for each in self.lesson.tutorial.steps for point in each.point if point.thing}
        self._figures = [box for point in things.values() if (box := box_of(self._screen, point)) is not None]
        self._figures += getattr(self._screen, "sights", [])
        self._words = words_on(self._screen, apart_from=self)

    def _tooltips(self, wanted: Sequence[Rect2] = ()) -> list[Rect2]:
        """The mouse still rests on what the last step built. Until it moves, no tooltip may hide what is `wanted`."""
        tips = [tip for tip in self.get_tree().get_nodes_in_group("tooltip") if isinstance(tip, Tooltip)]
        rests = bool(wanted) and self._arrows.get_global_mouse_position().distance_to(self._mouse_at) < STIR
        for tip in tips:
            tip.hushed = rests and any(map(tip.get_global_rect().intersects, wanted))
        return [tip.get_global_rect() for tip in tips if tip.is_visible_in_tree() and not tip.hushed]

    def _give_way(self, tips: Sequence[Rect2], seconds: float) -> None:
        """It lies over the mode's tooltip, so it fades while the two meet."""
        meets = any(tip.intersects(self.panel.get_global_rect()) for tip in tips)
        now = self.panel.modulate.a
        self.panel.modulate.a = max(FAINT, now - seconds / FADE) if meets else min(1, now + seconds / FADE)

    def _pass(self) -> None:
        if self.lesson.can_pass and self.shown == self.lesson.number:
            self.lesson.pass_step()

    def _skip(self) -> None:
        self._leave()
        if not self.lesson.tutorial.plays_on:
            self._screen.left.emit()

    def _leave(self) -> None:
        self.lesson.end()
        first_hour.note(self.lesson.tutorial.mode, "tutorial")
        settings.add("tutorials_done", self.lesson.tutorial.id)
        self._tooltips()
        self.set_process(False)
        self.hide()


def coach_over(screen: ModeScreen, match: Playable[Any]) -> Coach | None:
    """Call after `begin`. A match keeps its place in the lesson; one that was loaded midway goes on without a coach."""
    tutorial = scenario_of(match.game)
    lesson = match.guide
    if lesson is None and tutorial and tutorial.is_tutorial and not (match.automatic or match.actions):
        lesson = Lesson(tutorial, match)
    if not isinstance(lesson, Lesson) or lesson.step is None:
        return None
    coach = make(Coach, "tutorial/coach")
    screen.add_child(coach)
    coach.open(screen, lesson)
    return coach
