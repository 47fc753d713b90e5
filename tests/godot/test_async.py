import pytest

import godot
from tests.godot.playground import frames, in_playground


def ball_in(root):
    root.add_child(ball := godot.load("res://actors/ball.py").new())
    return ball


@in_playground
async def test_an_async_method_runs_at_once_up_to_its_first_await(root):
    ball = ball_in(root)
    task = ball.bounce_twice()
    assert ball.heard[-1] == "waiting"
    ball.bounced.emit(1, 2)
    assert not task.done()
    ball.bounced.emit(3, 4)
    assert await task == (1, 2)


@in_playground
async def test_timers_tweens_and_gdscript_coroutines_can_be_awaited(root):
    ball, before = ball_in(root), godot.Engine.get_process_frames()
    assert await root.get_tree().create_timer(0.01).timeout is None
    await root.get_tree().create_timer(0.01)
    tween = root.create_tween()
    tween.tween_property(ball, "speed", 1.0, 0.01)
    await tween
    root.add_child(peer := godot.load("res://peer.gd").new())
    assert ball.speed == 1 and await peer.slowly(21) == 42
    assert godot.Engine.get_process_frames() > before


@in_playground
def test_gdscript_awaits_a_python_method(root):
    ball = ball_in(root)
    root.add_child(peer := godot.load("res://peer.gd").new())
    peer.wait_for(ball)
    ball.bounced.emit(1, 2)
    assert peer.heard == []
    ball.bounced.emit(3, 4)
    assert peer.heard == [[1, 2]]


@in_playground
async def test_an_async_function_can_be_connected(root):
    steps = []

    async def listen():
        steps.append("begun")
        await frames(root, 1)
        steps.append("ended")

    root.renamed.connect(listen)
    root.name = "Other"
    assert steps == ["begun"]
    await frames(root, 2)
    assert steps == ["begun", "ended"]


@in_playground
async def test_a_freed_nodes_coroutine_is_closed_and_never_resumes(root):
    steps = []

    class Waiter(godot.Node):
        async def _ready(self):
            try:
                await root.renamed
                steps.append("resumed")
            finally:
                steps.append("closed")

    root.add_child(Waiter())
    root.get_child(0).free()
    root.name = "Other"
    assert steps == ["closed"]


@in_playground(errors=["unwatched"])
async def test_an_exception_goes_to_whoever_awaits_or_else_is_printed(root):
    class Failing(godot.Node):
        async def fail(self, text):
            await frames(self, 1)
            raise KeyError(text)

    root.add_child(node := Failing())
    with pytest.raises(KeyError):
        await node.fail("watched")
    assert godot.error_count() == 0
    node.fail("unwatched")
    await frames(root, 2)
    assert godot.error_count() == 1


@in_playground(errors=["orphaned"])
async def test_an_exception_is_printed_if_whoever_awaited_it_has_been_freed(root):
    class Failing(godot.Node):
        async def fail(self):
            await frames(self, 1)
            raise KeyError("orphaned")

        async def watch(self, other):
            await other.fail()

    root.add_child(node := Failing())
    (watcher := Failing()).watch(node)
    watcher.free()
    await frames(root, 3)
    assert godot.error_count() == 1


@in_playground
async def test_awaiting_what_the_engine_cannot_wait_for_raises(root):
    class Foreign:
        def __await__(self):
            yield "another framework's request"

    with pytest.raises(TypeError, match="only a live signal"):
        await Foreign()
    with pytest.raises(TypeError, match="await one of its signals"):
        await root
