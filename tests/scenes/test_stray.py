"""The random player can fail. Each mode runs it from a test of its own."""

import pytest

from tests.inside import in_godot


@pytest.mark.slow
@in_godot(timeout=900, errors=["ZeroDivisionError"])
async def test_it_notices_a_dead_escape_key_a_game_that_stands_still_and_an_exception(root):
    from tests.scenes.stray import stray

    def swallow_escape(screen, dice):
        screen.put_back = lambda: True

    def freeze(screen, dice):
        screen.match.apply = screen.match.step = lambda _: []

    def break_escape(screen, dice):
        screen.put_back = lambda: 1 / 0

    for fault, patience, complaint in (
        (swallow_escape, 1000, "Esc does not lead to the pause menu"),
        (freeze, 50, "has not moved"),
        (break_escape, 1000, "raised"),
    ):
        with pytest.raises(AssertionError, match=complaint):
            await stray(root, "--mode", "duel", "--seed", 5, inputs=400, patience=patience, each=fault)
        root.get_tree().paused = False
        root.get_child(0).queue_free()
        await root.get_tree().process_frame
