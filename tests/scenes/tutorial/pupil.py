"""Finishes a tutorial as a player would: with real clicks, on whatever the coach points at.

`TUTORIAL_PICTURES=DIR` saves a picture of each step.
"""

import os

from tests.scenes.player import words_in


def coach_of(player):
    return player.main.screen.get_node("Coach")


async def follow_tutorial(player, play=None, watch=None):
    """`play()` makes one move where a step leaves play free and the game waits. `watch(coach)` sees each step."""
    from scenes.tutorial.targets import is_at_rest

    coach, screen = coach_of(player), player.main.screen
    lesson, match = coach.lesson, coach.lesson.match
    while step := lesson.step:
        number = lesson.number

        def done(number=number):
            return lesson.step is None or lesson.number > number

        await player.until(lambda: done() or coach.shown == lesson.number)
        if step.do:
            await player.until(lambda: done() or ((lesson.asked or lesson.can_pass) and is_at_rest(screen)))
        if done():
            continue
        await player.frames(8)
        assert words_in(coach.panel)
        _check_arrows(coach, number)
        if folder := os.environ.get("TUTORIAL_PICTURES"):
            (await player.picture()).save_png(f"{folder}/{lesson.tutorial.id}-{number + 1:02}.png")
        if watch:
            await watch(coach)
        if step.do:
            assert lesson.asked, f"step {number + 1} asks for what cannot be done"
            for index in range(len(step.point)):
                await player.click((await _box(player, coach, index)).get_center())
            await player.until(done, patience=20)
        elif step.event:
            while not done():
                await player.until(lambda: done() or not (match.game.running or match.bot_to_move))
                if not done():
                    assert play, f"step {number + 1} leaves play free, so the test must give `play`"
                    await play()
        else:
            assert None not in coach.boxes(), f"step {number + 1} points at something that is not on screen"
            await player.click(coach.next)
            assert done()
    await player.until(lambda: not coach.visible)
    assert lesson.number == len(lesson.tutorial.steps)


def _check_arrows(coach, number):
    from scenes.tutorial.arrows import GRAZE, reach_of

    reaches = [reach_of(*tip) for tip in coach.get_node("%Arrows").tips() if tip]
    for box in filter(None, coach.boxes()):
        covered = [reach for reach in reaches if reach.intersection(box).get_area() >= GRAZE]
        assert not covered, f"an arrow of step {number + 1} covers what the step points at"


async def _box(player, coach, index):
    """Once it has stopped moving."""
    last = None
    while (box := await player.until(lambda: coach.boxes()[index], patience=20)) != last:
        last = box
        await player.frames(3)
    assert not coach.panel.get_global_rect().has_point(box.get_center()), "the coach hides what it points at"
    return box
