"""Seeded storms of work on Python's threads, the engine's threads and the main thread at once, within a time limit.

The seed fixes what each thread does. How the threads interleave differs on each run.
"""

import gc
import importlib
import random
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import godot
from tests.godot.playground import frames, gdscript, in_playground, write

ITEM = """
from godot import Resource, export, exposed
import {other}

@exposed
class Item(Resource):
    price = export(int)

    def __init__(self):
        self.mark = "kept"
"""
RESOURCE = """[gd_resource type="Resource" format=3]
[ext_resource type="Script" path="res://item{script}.py" id="1"]
[resource]
script = ExtResource("1")
price = {price}
"""
PEER = """
var lock := Mutex.new()
var shelf := {}
func swap(place, thing):
    lock.lock()
    var before = shelf.get(place)
    shelf[place] = thing
    lock.unlock()
    return before
func locked(job: Callable):
    lock.lock()
    var answer = job.call()
    lock.unlock()
    return answer
func joined(job: Callable):
    var thread := Thread.new()
    thread.start(job)
    return thread.wait_to_finish()
func price_of(path): return load(path).price
"""
SCRIPTS, RESOURCES, PLACES = 6, 12, 3


class Storm:
    def __init__(self):
        for number in range(SCRIPTS):  # A chain. Python itself may refuse a circle that two threads enter at once.
            write(f"res://item{number}.py", ITEM.format(other=f"item{number - 1}" if number else "json"))
        for price in range(RESOURCES + SCRIPTS):
            write(f"res://{price}.tres", RESOURCE.format(script=price % SCRIPTS, price=price))
        self.peer, self.shared, self.finished = gdscript(PEER), godot.Array(), []
        self.moves = [getattr(self, name) for name in sorted(vars(Storm)) if name.startswith("move_")]

    def rage(self, seed, steps):
        dice = random.Random(seed)
        for _ in range(steps):
            dice.choice(self.moves)(dice)
        self.finished.append(seed)

    def move_load(self, dice):
        item = godot.load(f"res://{(price := dice.randrange(RESOURCES))}.tres")
        assert (item.price, item.mark) == (price, "kept")

    def move_load_in_gdscript(self, dice):
        assert self.peer.price_of(f"res://{(price := dice.randrange(RESOURCES))}.tres") == price

    def move_pass_a_last_reference(self, dice):
        import item0

        before = self.peer.swap(dice.randrange(PLACES), dice.choice([item0.Item, godot.Resource, set])())
        assert not isinstance(before, item0.Item) or before.mark == "kept"

    def move_call_under_a_lock(self, dice):
        assert self.peer.locked(lambda: len(godot.Array([godot.Resource()]))) == 1

    def move_join(self, dice):
        assert self.peer.joined(lambda: godot.Vector2(3, 4).length()) == 5

    def move_share_an_array(self, dice):
        self.shared.append(godot.Resource())
        self.shared.pop_front() if dice.randrange(9) else self.shared.clear()

    def move_free_a_node(self, dice):
        from actors.ball import Ball

        ball = Ball()
        ball.bounced.connect(lambda *_: None)
        ball.set_meta("cargo", [godot.Resource(), {1}])
        ball.free()

    def move_collect(self, dice):
        import item1

        item = item1.Item()
        item.me = item
        gc.collect(0)


async def weather(root, seed, steps):
    from actors.ball import Ball

    storm, seeds = Storm(), iter(range(seed * 100, seed * 100 + 100))
    for number in range(8):
        root.add_child(ball := Ball())
        ball.process_thread_group = ball.PROCESS_THREAD_GROUP_SUB_THREAD if number % 2 else 0
    # Godot itself may print "Invalid Task ID" if two threads wait for one requested load. So the requests are for files
    # of their own, and the scripts are loaded beforehand. They still first run in whichever thread needs them.
    storm.scripts = [godot.load(f"res://item{number}.py") for number in range(SCRIPTS)]
    assert "item0" not in sys.modules
    for price in (requested := range(RESOURCES, RESOURCES + SCRIPTS)):
        godot.ResourceLoader.load_threaded_request(f"res://{price}.tres")
    pythons = [threading.Thread(target=storm.rage, args=(next(seeds), steps)) for _ in range(2)]
    engines = [godot.Thread() for _ in range(2)]
    for python, engine in zip(pythons, engines, strict=True):
        python.start()
        engine.start(godot.Callable(storm.rage).bind(next(seeds), steps))
    for _ in range(20):
        storm.rage(next(seeds), steps // 20)
        await frames(root, 1)
    for python, engine in zip(pythons, engines, strict=True):
        python.join()
        engine.wait_to_finish()
    # Not sooner, since Godot leaks its token of a load that is fetched just as its thread is finishing.
    for price in requested:
        assert godot.ResourceLoader.load_threaded_get(f"res://{price}.tres").price == price
    assert len(storm.finished) == 24 and godot.error_count() == 0
    await frames(root, 3)


@in_playground
async def test_threads_that_load_share_free_and_join_at_random_all_finish(root):
    await weather(root, seed=1, steps=1000)


@pytest.mark.slow
@in_playground(timeout=900)
async def test_they_also_finish_in_a_long_storm(root):
    await weather(root, seed=2, steps=20_000)


@in_playground
def test_threads_that_all_meet_a_script_for_the_first_time_get_one_class(root):
    def meet(seed):
        dice = random.Random(seed)
        for number in range(scripts):
            start.wait()
            if dice.randrange(3):
                item = godot.load(f"res://{dice.choice('ab')}{number}.tres")
            else:
                item = importlib.import_module(f"item{number}").Item()
            met.append((number, type(item), item.mark))

    scripts, met, start = 150, [], threading.Barrier(4, timeout=60)
    for number in range(scripts):
        write(f"res://item{number}.py", ITEM.format(other="json"))
        for letter in "ab":
            write(f"res://{letter}{number}.tres", RESOURCE.format(script=number, price=1))
    sys.setswitchinterval(1e-6)
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(meet, range(4)))
    assert len(met) == 4 * scripts and len(set(met)) == scripts and {mark for *_, mark in met} == {"kept"}


@in_playground
async def test_the_game_ends_while_daemon_threads_use_the_engine(root):
    def churn(seed):
        dice = random.Random(seed)
        while True:
            dice.choice([storm.move_collect, storm.move_share_an_array, storm.move_call_under_a_lock])(dice)

    storm = Storm()
    storm.rage(0, 50)
    for seed in range(3):
        threading.Thread(target=churn, args=(seed,), daemon=True).start()
    await frames(root, 10)
