"""Wherever the engine waits for a thread, that thread can have Python's lock. A deadlock shows as a time limit."""

import gc
import socket
import sys
import threading
import time

import godot
from tests.godot.playground import frames, gdscript, in_playground, write

# Each of these waits for a thread that calls Python, and only then goes on.
WAITER = """
extends %s
var job: Callable
var waits: Array
var slow:
    get: return wait()
    set(value): wait()
func wait() -> int:
    var thread := Thread.new()
    thread.start(job)
    waits.append(thread.wait_to_finish())
    return 1
func _to_string(): return str(wait())
func _notification(what):
    if what == NOTIFICATION_PREDELETE or what == CanvasItem.NOTIFICATION_LOCAL_TRANSFORM_CHANGED:
        var thread := Thread.new()
        thread.start(job)
        waits.append(thread.wait_to_finish())
"""


@in_playground
async def test_a_python_thread_runs_while_the_engine_does_and_calls_back(root):
    class Worker(godot.Node):
        done = godot.signal()

        def _process(self, delta):
            pass

        def work(self):
            total = sum(n * n for n in range(1_000_000))
            self.call_deferred("finish", total)

        def finish(self, total):
            self.done.emit(total, threading.current_thread() is threading.main_thread())

    root.add_child(worker := Worker())
    threading.Thread(target=worker.work).start()
    assert await worker.done == (333332833333500000, True)


@in_playground
async def test_the_engines_threads_call_python_while_the_main_thread_waits_for_them(root):
    root.add_child(peer := godot.load("res://peer.gd").new())
    assert peer.on_thread(lambda: 6 * 7) == 42
    seen = []
    godot.WorkerThreadPool.wait_for_group_task_completion(godot.WorkerThreadPool.add_group_task(seen.append, 200))
    assert sorted(seen) == list(range(200))
    godot.ResourceLoader.load_threaded_request("res://actors/ball.tscn")
    root.add_child(godot.ResourceLoader.load_threaded_get("res://actors/ball.tscn").instantiate())
    assert root.get_node("Ball").speed == 250


@in_playground
async def test_nodes_that_process_on_other_threads_do_not_deadlock(root):
    from actors.ball import Ball

    for number in range(40):
        ball = Ball()
        ball.process_thread_group = (
            ball.PROCESS_THREAD_GROUP_SUB_THREAD if number % 2 else ball.PROCESS_THREAD_GROUP_INHERIT
        )
        root.add_child(ball)
    await frames(root, 30)
    assert all(ball.position.x > 0 for ball in root.get_children())


@in_playground
async def test_gdscript_may_block_on_a_python_thread_in_the_middle_of_a_frame(root):
    import time

    from actors.ball import Ball

    root.add_child(Ball())
    waiter = gdscript(
        "extends Node\nsignal woke\nvar gate := Semaphore.new()\nfunc _process(_d):\n\tgate.wait()\n\twoke.emit()"
    )
    root.add_child(waiter)
    gate = waiter.gate
    threading.Thread(target=lambda: (time.sleep(0.1), gate.post())).start()
    await waiter.woke
    waiter.set_process(False)


@in_playground
def test_every_way_into_a_gdscript_that_waits_for_a_thread_lets_go_of_the_lock(root):
    def waiter(kind="RefCounted"):
        made = gdscript(WAITER % kind)
        made.job, made.waits = lambda: 7, waits
        return made

    def node():
        root.add_child(made := waiter("Node2D"))
        made.set_notify_local_transform(True)
        return made

    waits = godot.Array()
    things = {"waiter": waiter, "node": node, "root": root, "gc": gc, "godot": godot}
    things |= {"array": lambda: godot.Array([waiter()]), "table": lambda: godot.Dictionary({"a": waiter()})}
    ways = [
        *("waiter()", "array()", "table()", "godot.Callable(node(), 'wait').bind(waiter())", "node().free()"),
        *("a = [waiter()]; a.append(a); del a; gc.collect()", "root.set_meta('a', waiter()); root.remove_meta('a')"),
        *("node().slow", "node().slow = 1", "node().wait()", "node().position = godot.Vector2(1, 2)"),
        *("str(godot.Array([node()]))", "godot.str(node())", "godot.String('%s') % [node()]"),
        *("godot.String('{0}').format([node()])", "godot.Callable(node(), 'wait').callv([])"),
        "godot.Array([1]).map(godot.Callable(node(), 'wait').unbind(1))",
        *(f"a = array(); {change}" for change in ("a.clear()", "a[0] = 1", "del a[0]", "a.set(0, 1)", "a.fill(1)")),
        *(f"a = array(); {change}" for change in ("a.resize(0)", "a.assign([])", "a.pop_back()", "a[:] = []")),
        *(f"a = table(); {change}" for change in ("a.clear()", "a['a'] = 1", "del a['a']", "a.set('a', 1)")),
        *(f"a = table(); {change}" for change in ("a.assign({})", "a.merge({'a': 1}, True)")),
    ]
    for way in ways:
        print(way, flush=True)
        exec(way, names := dict(things))
        assert waits and set(waits) == {7}, way
        del names
        waits.clear()


@in_playground
async def test_freeing_a_node_that_joins_its_thread_on_leaving_the_tree_goes_through(root):
    worker = gdscript("""
extends Node
var thread := Thread.new()
var going := true
var job: Callable
func _ready(): thread.start(func():
    while going:
        OS.delay_msec(5)
        job.call()
    job.call())
func _exit_tree():
    going = false
    thread.wait_to_finish()
""")
    calls = []
    worker.job = lambda: calls.append(1)
    root.add_child(worker)
    await frames(root, 3)
    before = len(calls)
    worker.free()
    assert not worker and len(calls) > before


@in_playground
async def test_a_blocking_read_of_the_engines_gets_its_late_reply_while_python_nodes_process(root):
    from actors.ball import Ball

    def serve():
        with listener.accept()[0] as peer:
            while peer.recv(4):
                time.sleep(0.1)
                peer.sendall(b"pong")

    class Reader(godot.Node):
        def _process(self, delta):
            tcp.put_data(b"ping")
            replies.append(list(tcp.get_data(4)))

    listener, tcp, replies = socket.create_server(("127.0.0.1", 0)), godot.StreamPeerTCP(), godot.Array()
    threading.Thread(target=serve, daemon=True).start()
    tcp.connect_to_host(*listener.getsockname())
    while tcp.poll() == godot.OK and tcp.get_status() != tcp.STATUS_CONNECTED:
        await frames(root, 1)
    theirs = gdscript(
        "extends Node\nvar tcp\nvar replies\nfunc _process(_d):\n"
        "\ttcp.put_data('ping'.to_ascii_buffer())\n\treplies.append(tcp.get_data(4))"
    )
    theirs.tcp, theirs.replies = tcp, replies
    for node in (Ball(), Reader(), theirs):
        root.add_child(node)
    await frames(root, 3)
    assert len(replies) >= 4 and all(list(reply) == [godot.OK, b"pong"] for reply in replies)


@in_playground
def test_a_script_that_one_thread_is_still_running_is_waited_for_by_another(root):
    import importlib

    def in_the_engines_thread(name):
        godot.ResourceLoader.load_threaded_request(f"res://{name}1.tres")
        return lambda: godot.ResourceLoader.load_threaded_get(f"res://{name}1.tres")

    def by_import(name):
        threading.Thread(target=importlib.import_module, args=(name,)).start()
        return lambda: godot.load(f"res://{name}1.tres")

    for name, begin in (("item", in_the_engines_thread), ("ware", by_import)):
        write(
            f"res://{name}.py",
            "import threading, time\nfrom godot import Resource, export, exposed\n"
            "threading.runs.append(1)\ntime.sleep(0.3)\n@exposed\nclass Item(Resource):\n    price = export(int)\n",
        )
        for price in (1, 2):
            write(
                f"res://{name}{price}.tres",
                f'[gd_resource type="Resource" format=3]\n[ext_resource type="Script" path="res://{name}.py" id="1"]\n'
                f'[resource]\nscript = ExtResource("1")\nprice = {price}\n',
            )
        threading.runs = []
        first = begin(name)
        while not threading.runs:
            time.sleep(0.001)
        second = godot.load(f"res://{name}2.tres")
        time.sleep(0.5)  # Godot leaks its token of a load that is fetched just as its thread is finishing.
        assert (first().price, second.price, threading.runs) == (1, 2, [1])


@in_playground(errors=["from the thread", "out of bounds"])
def test_two_threads_may_print_errors_at_once(root):
    """An error locks the list of languages, and asks each for its name. An array's method keeps Python's lock."""
    noisy = gdscript("func shout():\n\tfor i in 400: push_error('from the thread')")
    thread, empty = godot.Thread(), godot.Array()
    thread.start(noisy.shout)
    while thread.is_alive():
        empty.remove_at(3)
    thread.wait_to_finish()


@in_playground
async def test_a_resource_keeps_its_state_when_a_thread_takes_it_just_as_python_drops_it(root):
    """The thread has its reference, but waits for Python's lock to say so. A thread that comes too late proves less."""
    from loot import Loot, farewells

    taker = gdscript("func take(id):\n\tOS.delay_msec(20)\n\treturn instance_from_id(id)")
    sys.setswitchinterval(60)
    loot = Loot()
    loot.worth = 5
    for _ in range(3):
        (thread := godot.Thread()).start(taker.take.bind(loot.get_instance_id()))
        until = time.monotonic() + 0.2
        while time.monotonic() < until:
            pass
        del loot
        loot = thread.wait_to_finish()
        del thread
        if loot is None:
            break
        await frames(root, 3)
        assert loot.worth == 5 and not farewells
    del loot
    await frames(root, 3)
    assert farewells == [5]
