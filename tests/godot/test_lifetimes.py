import gc
import threading
import weakref

import pytest

import godot
from tests.godot.playground import frames, gdscript, in_playground


def exists(number):
    return godot.is_instance_id_valid(number)


@in_playground
def test_a_refcounted_goes_when_neither_side_holds_it(root):
    from loot import Loot

    for kind in (godot.Resource, Loot):
        made = kind()
        number = made.get_instance_id()
        del made
        assert not exists(number)

        root.set_meta("kept", made := kind())
        number = made.get_instance_id()
        del made
        assert exists(number)
        root.remove_meta("kept")
        assert not exists(number)

        root.set_meta("kept", made := kind())
        root.remove_meta("kept")
        assert made.get_reference_count() == 1


@in_playground
def test_a_scripts_attributes_last_while_only_the_engine_holds_it(root):
    from loot import Loot, farewells

    root.set_meta("kept", loot := Loot())
    loot.worth, loot.finder = 5, "Ada"
    del loot
    gc.collect()
    assert root.get_meta("kept").finder == "Ada"
    root.remove_meta("kept")
    assert farewells == [5]


@in_playground
def test_a_python_cycle_through_a_refcounted_is_collected(root):
    from loot import Loot, farewells

    loot = Loot()
    loot.me, loot.worth, number = loot, 3, loot.get_instance_id()
    del loot
    gc.collect()
    assert not exists(number) and farewells == [3]


@in_playground
async def test_what_gdscript_made_and_dropped_is_freed(root):
    number = gdscript("func f(): return load('res://loot.py').new().get_instance_id()").f()
    assert not exists(number)
    box = {"a"}
    watcher = weakref.ref(box)
    root.set_meta("kept", box)
    del box
    assert watcher() is not None
    root.remove_meta("kept")
    assert watcher() is None


@in_playground
async def test_using_a_freed_object_raises(root):
    from actors.ball import Ball

    root.add_child(ball := Ball())
    ball.add_child(child := godot.Node2D())
    ball.queue_free()
    await frames(root, 2)
    for node in (ball, child):
        assert not node and not godot.is_instance_valid(node) and "freed" in repr(node)
        for use in (
            "node.position",
            "node.get_name()",
            "root.add_child(node)",
            "node.free()",
            "node.ready",
            "[root.set_meta('a', [node])]",
        ):
            with pytest.raises(godot.FreedObjectError):
                eval(use)


@in_playground
def test_a_freed_nodes_instance_and_lambdas_are_let_go(root):
    class Listener(godot.Node):
        def _ready(self):
            root.renamed.connect(lambda: self.get_name())

    root.add_child(Listener())
    watcher = weakref.ref(root.get_child(0))
    root.get_child(0).free()
    assert watcher() is None and root.renamed.get_connections() == []


@in_playground
async def test_free_refuses_what_would_crash(root):
    refusals = []

    class Rash(godot.Node):
        def _ready(self):
            try:
                self.free()
            except RuntimeError as error:
                refusals.append(str(error))

    root.add_child(Rash())
    assert "queue_free" in refusals[0]
    with pytest.raises(TypeError, match="frees itself"):
        godot.Resource().free()


@in_playground
def test_exit_leaves_nothing_behind_whatever_python_still_holds(root):
    import sys

    from loot import Loot

    sys.kept = [
        Loot(),
        godot.Array([Loot(), godot.Transform3D()]),
        godot.ImageTexture(),
        godot.load("res://actors/ball.tscn"),
    ]
    sys.kept.append(gdscript("var loot = load('res://loot.py').new()"))
    threading.Thread(target=lambda: [godot.Time.get_ticks_usec() for _ in iter(int, 1)], daemon=True).start()


def resident_bytes():
    with open("/proc/self/statm") as status:
        return int(status.read().split()[1]) * 4096


async def churn_leaves_memory_flat(root, count):
    from actors.ball import Ball
    from loot import Loot, farewells

    def churn(start):
        for number in range(start, start + count // 10):
            ball, node = Ball(), godot.Node()
            node.name = f"node {number}"
            ball.add_child(node)
            ball.set_meta("loot", {node.name: Loot(), "plain": godot.Resource(), "place": ball.transform})
            ball.renamed.connect(lambda: None)
            ball.free()
        farewells.clear()

    sizes = []
    for round_ in range(11):
        churn(round_ * count)
        await frames(root, 1)
        sizes.append((resident_bytes(), godot.Performance.get_monitor(godot.Performance.OBJECT_COUNT)))
    print("growth in bytes:", sizes[-1][0] - sizes[0][0])
    assert sizes[-1][1] == sizes[0][1]
    assert sizes[-1][0] - sizes[0][0] < 1_000_000


@in_playground
async def test_making_and_freeing_many_nodes_resources_and_strings_leaves_memory_flat(root):
    await churn_leaves_memory_flat(root, 40_000)


@pytest.mark.slow
@in_playground
async def test_making_and_freeing_a_million_leaves_memory_flat(root):
    await churn_leaves_memory_flat(root, 1_000_000)
