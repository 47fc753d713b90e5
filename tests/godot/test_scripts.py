import pytest

import godot
from tests.godot.playground import frames, gdscript, in_playground, write


@in_playground
async def test_a_script_in_a_scene_gets_its_saved_values_and_the_engines_callbacks(root):
    from actors.ball import Ball, Mood

    root.add_child(godot.load("res://actors/ball.tscn").instantiate())
    ball = root.get_node("Ball")
    assert isinstance(ball, Ball) and ball is root.get_child(0)
    assert (ball.speed, ball.tags, ball.size, ball.colour) == (250.0, ["saved"], 4, "red")
    assert ball.mood is Mood.WILD and ball.goal is ball.get_node("Picture")
    await frames(root, 3)
    assert ball.position.x > 0
    root.remove_child(ball)
    assert ball.heard == ["enter", "ready", "exit"]
    ball.free()


@in_playground
def test_a_script_on_a_more_special_node_has_that_nodes_api_too(root):
    root.add_child(godot.load("res://actors/ball.tscn").instantiate())
    picture = root.get_node("Ball/Picture")
    picture.flip_h = True
    assert isinstance(picture, godot.Sprite2D) and picture.is_flipped_h() and picture.add(1, 1) == 2


@in_playground
async def test_calling_a_class_makes_a_working_node_with_its_own_defaults(root):
    from actors.ball import Ball

    first, second = Ball("white"), Ball.new()
    first.heading.y = 1
    first.tags.append("mine")
    root.add_child(first)
    root.add_child(second)
    await frames(root, 3)
    assert (first.colour, second.colour, second.tags) == ("white", "red", ["round"])
    assert first.position.y > 0 == second.position.y
    assert first.get_script() is godot.load("res://actors/ball.py")


@in_playground
async def test_a_class_without_a_file_of_its_own_works_too(root):
    class Counter(godot.Node):
        ticks = 0

        def _physics_process(self, delta):
            super()._physics_process(delta)
            self.ticks += 1

    root.add_child(counter := Counter())
    await root.get_tree().physics_frame
    await root.get_tree().physics_frame
    assert counter.ticks > 0


@in_playground
def test_gdscript_uses_a_python_script(root):
    from actors.ball import Ball

    root.add_child(ball := Ball())
    root.add_child(peer := godot.load("res://peer.gd").new())
    assert peer.use(ball) == [3, 11, 8, 2, True, True]
    assert (ball.speed, ball.colour, ball.tags) == (81.0, "blue", ["round", "kicked"])
    ball.bounced.emit(godot.Vector2(1, 2), 3)
    ball.emit_signal("bounced", godot.Vector2(), 4)
    peer.rang.emit(2, "ding")
    assert peer.heard == [[godot.Vector2(1, 2), 3], [godot.Vector2(), 4]]
    assert ball.heard[-1] == (2, "ding")
    root.add_child(made := peer.make())
    assert isinstance(made, Ball) and made.colour == "green"


@in_playground
def test_python_uses_a_gdscript(root):
    root.add_child(peer := godot.load("res://peer.gd").new())
    peer.count += 1
    heard = []
    peer.rang.connect(lambda times, text: heard.append((times, text)))
    peer.emit_signal("rang", 1, "a")
    assert (peer.add(1, 2), peer.add(1), peer.get("count"), heard) == (3, 11, 4, [(1, "a")])


@in_playground
def test_a_connection_is_found_again_by_its_method(root):
    from actors.ball import Ball

    root.add_child(ball := Ball())
    heard = []
    for listener in (lambda: ball.hear, lambda: ball.queue_redraw, lambda: heard.append, lambda: Ball.twice):
        root.renamed.connect(listener())
        assert root.renamed.is_connected(listener())
        root.renamed.disconnect(listener())
    assert root.renamed.get_connections() == []
    assert godot.Callable(ball.hear) == godot.Callable(ball, "hear")


@in_playground
def test_a_script_inherits_from_a_script(root):
    script = godot.load("res://actors/heavy_ball.py")
    root.add_child(ball := script.new())
    assert (ball.call("add", 1, 2), ball.get("speed"), ball.get("mass")) == (300, 80.0, 9.0)
    assert ball.has_signal("bounced") and ball.heard == ["enter", "ready"]
    assert script.get_base_script() is godot.load("res://actors/ball.py")
    assert gdscript("func f(ball): return is_instance_of(ball, load('res://actors/ball.py'))").f(ball)


@in_playground
def test_a_script_is_a_resource_that_saves_loads_and_duplicates(root):
    from loot import Loot

    loot = Loot()
    loot.worth, loot.title = 12, 'A "ring"'
    assert godot.ResourceSaver.save(loot, "res://ring.tres") == godot.OK
    for other in (
        godot.ResourceLoader.load("res://ring.tres", "", godot.ResourceLoader.CACHE_MODE_IGNORE),
        loot.duplicate(),
    ):
        assert other is not loot and isinstance(other, Loot) and (other.worth, other.title) == (12, 'A "ring"')


@in_playground
def test_autoloads_import_from_godot_globals(root):
    from godot.globals import Early, Score

    Score.points += 1
    assert Score is root.get_node("/root/Score")
    assert Early.points() == gdscript("func f(): return Score.points").f() == 8
    with pytest.raises(ImportError):
        from godot.globals import Nobody  # noqa: F401


@in_playground
def test_exports_describe_themselves_and_keep_their_type(root):
    from actors.ball import Ball

    root.add_child(ball := Ball())
    listed = {entry["name"]: entry for entry in ball.get_property_list()}
    assert (listed["speed"]["type"], listed["speed"]["hint_string"]) == (godot.TYPE_FLOAT, "0,500")
    assert (listed["mood"]["hint_string"], listed["skin"]["hint_string"]) == ("Calm:1,Wild:5", "Texture2D")
    ball.set("speed", 3)
    ball.set("size", 50)
    ball.set("heading", "north")
    assert (repr(ball.speed), ball.size, ball.heading) == ("3.0", 10, godot.Vector2(1, 0))
    method = next(entry for entry in ball.get_method_list() if entry["name"] == "add")
    assert [(each["name"], each["type"]) for each in method["args"]] == [("a", godot.TYPE_INT), ("b", godot.TYPE_INT)]
    assert [each["name"] for each in ball.get_script().get_script_signal_list()[0]["args"]] == ["where", "strength"]


@in_playground
def test_the_virtuals_of_object_itself_can_be_overridden(root):
    root.add_child(node := godot.load("res://dynamic.py").new())
    node.set("stats/luck", 9)
    listed = {entry["name"]: entry for entry in node.get_property_list()}
    assert (node.get("stats/luck"), node.property_get_revert("stats/luck")) == (9, 3)
    assert node.property_can_revert("stats/luck") and "stats/luck" in listed
    assert listed["locked"]["usage"] & godot.PROPERTY_USAGE_READ_ONLY
    assert node.to_string() == "a dynamic node"


@in_playground
async def test_virtuals_that_return_a_value_or_take_an_event(root):
    class Box(godot.Control):
        keys = ()

        def _get_minimum_size(self):
            return godot.Vector2(30, 40)

        def _input(self, event):
            self.keys += (event.keycode,)

    class Detour(godot.AStar2D):
        def _compute_cost(self, start, end):
            return 100 if (start, end) == (0, 2) else 1

    root.add_child(box := Box())
    key = godot.InputEventKey()
    key.keycode = godot.KEY_Q
    root.get_viewport().push_input(key)
    graph = Detour()
    for point in range(3):
        graph.add_point(point, godot.Vector2())
    for start, end in ((0, 1), (1, 2), (0, 2)):
        graph.connect_points(start, end)
    assert (box.get_combined_minimum_size(), box.keys) == (godot.Vector2(30, 40), (godot.KEY_Q,))
    assert graph.get_id_path(0, 2) == [0, 1, 2]


@in_playground
def test_a_script_can_be_attached_and_taken_off(root):
    root.add_child(node := godot.Node2D())
    node.set_script(godot.load("res://actors/ball.py"))
    assert node.add(1) == 11
    node.set_script(None)
    assert type(node) is godot.Node2D and not hasattr(node, "colour")


@in_playground
def test_a_class_stands_for_its_script_where_the_engine_takes_one(root):
    from loot import Loot

    assert "py" in godot.ResourceSaver.get_recognized_extensions(Loot)


@in_playground
def test_module_names_follow_paths_and_never_hide_pythons_own(root):
    import queue

    import dice_cup
    import lib.dice_cup

    assert lib.dice_cup is dice_cup and isinstance(godot.load("res://lib/dice_cup.py").new(), dice_cup.DiceCup)
    root.add_child(line := godot.load("res://queue.py").new())
    root.add_child(level := godot.load("res://my-levels/level.1.py").new())
    assert isinstance(line.waiting, queue.Queue) and level.number == 1


@in_playground
def test_a_script_gives_the_same_however_it_was_saved(root):
    text = "from godot import RefCounted, exposed\n@exposed\nclass Café(RefCounted):\n    word = '''é\n'''\n"
    forms = [
        text.encode("utf-8-sig"),
        text.replace("\n", "\r\n").encode(),
        f"# coding: latin-1\n{text}".encode("latin-1"),
    ]
    for number, form in enumerate(forms):
        write(f"res://saved{number}.py", form)
        assert godot.load(f"res://saved{number}.py").new().word == "é\n"


@in_playground
def test_reloading_keeps_values_and_reaches_subclasses(root):
    script = godot.load("res://actors/ball.py")
    root.add_child(ball := script.new("gold"))
    root.add_child(heavy := godot.load("res://actors/heavy_ball.py").new())
    ball.speed = 5.0
    changed = script.source_code.replace("a + b", "a - b").replace(
        "    SIDES", "    spin = export(int, default=4)\n    SIDES"
    )
    write("res://actors/ball.py", changed)
    assert godot.ResourceLoader.load("res://actors/ball.py", "", godot.ResourceLoader.CACHE_MODE_REPLACE) is script
    assert (ball.call("add", 5, 2), ball.speed, ball.colour, ball.get("spin")) == (3, 5.0, "gold", 4)
    assert (heavy.add(5, 2), heavy.spin) == (300, 4)


@in_playground
def test_numpy_ssl_and_sqlite_work_inside_the_engine(root):
    import sqlite3
    import ssl

    import numpy

    assert sqlite3.connect(":memory:").execute("select 6 * 7").fetchone() == (42,)
    assert ssl.create_default_context().check_hostname and numpy.linalg.det(numpy.eye(3)) == 1


@in_playground
def test_a_script_is_one_module_even_with_its_project_on_pythons_path(root):
    import sys

    sys.path.insert(0, godot.ProjectSettings.globalize_path("res://"))
    from actors.ball import Ball
    from loot import Loot

    assert type(godot.load("res://loot.py").new()) is Loot
    root.add_child(ball := godot.load("res://actors/ball.tscn").instantiate())
    assert type(ball) is Ball


@in_playground
def test_a_script_in_an_ignored_folder_can_be_attached_but_not_imported(root):
    write("res://actors/.gdignore", "")
    root.add_child(ball := godot.load("res://actors/ball.py").new())
    assert ball.add(1) == 11
    with pytest.raises(ImportError):
        import actors  # noqa: F401


@in_playground
def test_a_script_may_give_its_own_attributes_any_private_name(root):
    @godot.exposed
    class Shaped(godot.Node):
        _shape = _engine_class = "its own"
        sides = godot.export(int, 3)

    root.add_child(node := Shaped())
    assert (node.get("sides"), node._shape, node._engine_class) == (3, "its own", "its own")
