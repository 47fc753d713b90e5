import asyncio
import contextvars

import pytest

import godot
from tests.engine import make_project, run_godot
from tests.godot.playground import frames, in_playground


@in_playground
async def test_a_script_talks_through_asyncios_streams_while_frames_go_on(root):
    async def shout(reader, writer):
        await root.get_tree().process_frame
        writer.write((await reader.readline()).upper())
        writer.close()

    before = godot.Engine.get_process_frames()
    async with await asyncio.start_server(shout, "127.0.0.1", 0) as server:
        reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
        writer.write(b"hello\n")
        assert await reader.readline() == b"HELLO\n"
        writer.close()
    assert await asyncio.to_thread(sum, [1, 2]) == 3
    assert godot.Engine.get_process_frames() > before


@in_playground
async def test_async_methods_and_signals_mix_with_timeouts_groups_and_gather(root):
    steps, mark = [], contextvars.ContextVar("mark")

    class Worker(godot.Node):
        async def double(self, number):
            mark.set(number)
            task = asyncio.current_task()
            await asyncio.sleep(0)
            await self.get_tree().process_frame
            await asyncio.sleep(0.001)
            assert asyncio.current_task() is task
            return 2 * mark.get()

        async def wait_for_ever(self):
            try:
                await self.renamed
                steps.append("resumed")
            finally:
                steps.append("ended")

        async def fail(self):
            await asyncio.sleep(0)
            raise KeyError

    root.add_child(worker := Worker())
    assert await asyncio.gather(worker.double(1), worker.double(2)) == [2, 4]
    async with asyncio.TaskGroup() as group:
        doubled = group.create_task(worker.double(3))
    assert doubled.result() == 6
    with pytest.raises(KeyError):
        await asyncio.create_task(worker.fail())
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(worker.wait_for_ever(), 0.01)
    with pytest.raises(TimeoutError):
        async with asyncio.timeout(0.01):
            await worker.renamed
    worker.call_deferred("set_name", "Late")  # The wait that timed out must not end this one.
    assert await asyncio.sleep(0.05, "slept") == "slept"
    assert steps == ["ended"]


@in_playground
async def test_a_freed_nodes_wait_for_asyncio_is_cancelled_and_may_tidy_up(root):
    steps = []

    class Sleeper(godot.Node):
        async def sleep(self, awaited):
            try:
                await awaited
                steps.append("resumed")
            finally:
                await asyncio.sleep(0)
                steps.append("tidied")

    async def listen(node):
        await node.renamed

    root.add_child(node := Sleeper())
    news = asyncio.get_running_loop().create_future()
    node.sleep(asyncio.sleep(1000))
    node.sleep(news)
    listener = asyncio.create_task(listen(node))
    await frames(root, 2)
    news.set_result(None)
    node.free()
    await frames(root, 20)
    assert steps == ["tidied", "tidied"] and listener.cancelled()
    assert asyncio.all_tasks() == {asyncio.current_task()}


@in_playground(errors=["KeyError: 'forgotten'"])
async def test_an_exception_in_a_task_that_nobody_awaits_is_reported(root):
    import gc

    async def fail():
        raise KeyError("forgotten")

    asyncio.create_task(fail())  # noqa: RUF006
    await frames(root, 2)
    gc.collect()
    assert godot.error_count() == 1


def test_what_waits_when_the_game_ends_tidies_up_and_a_plain_method_may_still_call_run(tmp_path):
    script = """
import godot

@godot.exposed
class Job(godot.SceneTree):
    async def serve(self):
        import asyncio
        try:
            await asyncio.sleep(1000)
        finally:
            await asyncio.sleep(0)
            print("tidied")

    def _initialize(self):
        self.serve()
        import asyncio
        print(asyncio.run(asyncio.sleep(0, "ran")))
"""
    done = run_godot(make_project(tmp_path, {"job.py": script}), "--script", "job.py", "--quit-after", 3)
    assert done.clean().stdout.split() == ["ran", "tidied"]


def test_a_library_that_looks_for_a_running_loop_and_cancels_tasks_works(tmp_path):
    script = """
import anyio
import godot

@godot.exposed
class Job(godot.SceneTree):
    async def count(self, number):
        await self.process_frame
        print(number)

    async def _initialize(self):
        async with anyio.create_task_group() as group:
            group.start_soon(self.count, 1)
        with anyio.move_on_after(0.01) as scope:
            await self.root.renamed
        print(scope.cancelled_caught, await anyio.to_thread.run_sync(abs, -3))
        self.quit()
"""
    done = run_godot(make_project(tmp_path, {"job.py": script}), "--script", "job.py")
    assert done.clean().stdout.split() == ["1", "True", "3"]
