import functools
from pathlib import Path

import pytest

import godot
from shrinehold_tools.testing import until
from tests.godot.playground import frames, in_playground, write

in_editor = functools.partial(in_playground, editor=True)


def descendants(node, kind):
    return node.find_children("*", kind, True, False)


def on_disk(path):
    return Path(godot.ProjectSettings.globalize_path(path)).read_text()


async def open_ball(root):
    godot.EditorInterface.open_scene_from_path("res://actors/ball.tscn")
    await frames(root, 3)
    return godot.EditorInterface.get_edited_scene_root()


async def inspected(root, node):
    godot.EditorInterface.inspect_object(node)
    await frames(root, 3)
    return {
        each.get_edited_property(): each
        for each in descendants(godot.EditorInterface.get_inspector(), "EditorProperty")
    }


async def change_outside_the_editor(root, path, text):
    """The editor looks for changed files when its window comes to the front. It goes by their time, to the second."""
    import os
    import time

    write(path, text)
    change_outside_the_editor.ahead = ahead = getattr(change_outside_the_editor, "ahead", 0) + 5
    os.utime(godot.ProjectSettings.globalize_path(path), (time.time() + ahead,) * 2)
    root.get_tree().root.propagate_notification(root.NOTIFICATION_APPLICATION_FOCUS_IN)
    for _ in range(600):
        await frames(root, 1)
        if godot.load(path).source_code == text:
            return await frames(root, 3)
    raise AssertionError("the editor did not reload the script")


@in_editor
async def test_a_new_script_is_made_from_the_template(root):
    root.add_child(dialog := godot.ScriptCreateDialog())
    for base, path, expected in (
        ("Sprite2D", "res://new_hero", "class NewHero(Sprite2D):\n    def _ready(self)"),
        ('"res://actors/ball.py"', "res://big_ball", "from actors.ball import Ball"),
    ):
        dialog.config(base, path)
        dialog.popup_centered()
        languages = descendants(dialog, "OptionButton")[0]
        python = [languages.get_item_text(index) for index in range(languages.item_count)].index("Python")
        languages.select(python)
        languages.item_selected.emit(python)
        await frames(root, 2)
        made = []
        dialog.script_created.connect(made.append, dialog.CONNECT_ONE_SHOT)
        dialog.get_ok_button().pressed.emit()
        assert expected in on_disk(f"{path}.py")
        root.add_child(node := godot.Sprite2D())
        node.set_script(made[0])
        assert node.has_method("_process")


@in_editor
async def test_the_inspector_shows_exports_and_saves_a_change_without_running_the_script(root):
    ball = await open_ball(root)
    editors = await inspected(root, ball)
    kinds = {name: editors[name].get_class() for name in ("speed", "heading", "mood", "skin", "tags", "goal")}
    assert list(kinds.values()) == [
        f"EditorProperty{kind}" for kind in ("Float", "Vector2", "Enum", "Resource", "Array", "NodePath")
    ]
    editors["speed"].emit_changed("speed", 33.0)
    godot.EditorInterface.save_scene_as("res://actors/ball.tscn", False)
    saved = on_disk("res://actors/ball.tscn")
    assert "speed = 33.0" in saved and 'goal = NodePath("Picture")' in saved and "heading" not in saved
    assert ball.position == godot.Vector2()


@in_editor
async def test_a_tool_script_runs_in_the_editor_and_reloads_with_its_values(root):
    text = (
        "from godot import Node, export, exposed\n@exposed(tool=True)\nclass Tool(Node):\n"
        "    count = export(int)\n    def _process(self, delta):\n        self.count += 1\n"
    )
    write("res://tool.py", text)
    godot.EditorInterface.get_resource_filesystem().update_file("res://tool.py")
    (await open_ball(root)).add_child(node := godot.Node())
    node.set_script(godot.load("res://tool.py"))
    node.request_ready()
    node.set_process(True)
    await frames(root, 3)
    assert node.count > 0
    node.set_process(False)
    node.count = 1000
    await change_outside_the_editor(root, "res://tool.py", text.replace("+= 1", "-= 1"))
    node.set_process(True)
    await frames(root, 3)
    assert 990 < node.count < 1000


@in_editor
async def test_a_changed_script_shows_its_new_export_and_keeps_the_scenes_values(root):
    ball = await open_ball(root)
    text = on_disk("res://actors/ball.py").replace("    SIDES", "    spin = export(int, default=4)\n    SIDES")
    await change_outside_the_editor(root, "res://actors/ball.py", text)
    assert "spin" in await inspected(root, ball)
    assert (ball.spin, ball.speed) == (4, 250)


@in_editor(errors=["SyntaxError", "no @exposed class"])
async def test_a_scene_keeps_its_values_while_its_script_is_broken(root):
    good = on_disk("res://actors/ball.py")
    write("res://actors/ball.py", good + "def (")
    ball = await open_ball(root)
    for text in ("class Ball: pass\n", good, good + "def (", good):
        godot.EditorInterface.save_scene_as("res://actors/ball.tscn", False)
        saved = on_disk("res://actors/ball.tscn")
        for line in ("speed = 250.0", 'tags = ["saved"]', "mood = 5", "size = 4", 'goal = NodePath("Picture")'):
            assert line in saved, saved
        assert "heading" not in saved and "null" not in saved, saved
        await change_outside_the_editor(root, "res://actors/ball.py", text)
        ball.get_script().can_instantiate()
    assert ball.speed == 250


@in_editor(errors=["SyntaxError"])
async def test_the_script_editor_marks_a_syntax_error_at_its_line(root):
    godot.EditorInterface.edit_script(godot.load("res://score.py"))
    await frames(root, 3)
    page = godot.EditorInterface.get_script_editor().get_current_editor()
    code = page.get_base_editor()
    code.set_line(5, "    def __init__(self)")
    descendants(page, "CodeTextEditor")[0].emit_signal("validate_script")
    marked = [line for line in range(code.get_line_count()) if code.get_line_background_color(line).a > 0]
    assert marked == [5]
    assert any("expected ':'" in label.get_parsed_text() for label in descendants(page, "RichTextLabel"))


@in_editor(errors=["SyntaxError"])
async def test_a_scene_saved_while_its_script_is_broken_keeps_following_its_defaults(root):
    good, ball = on_disk("res://actors/ball.py"), await open_ball(root)
    godot.EditorInterface.save_scene_as("res://actors/ball.tscn", False)
    before = on_disk("res://actors/ball.tscn")
    await change_outside_the_editor(root, "res://actors/ball.py", good + "def (")
    godot.EditorInterface.save_scene_as("res://actors/ball.tscn", False)
    assert on_disk("res://actors/ball.tscn") == before
    await change_outside_the_editor(root, "res://actors/ball.py", good.replace("default=80.0", "default=90.0"))
    assert (ball.speed, ball.get_node("Picture").speed) == (250, 90)


@in_editor(errors=["SyntaxError"])
async def test_a_changed_helper_reloads_with_the_scripts_that_import_it(root):
    write("res://numbers_of_things.py", "LEGS = 4\n")
    write("res://lib/anatomy.py", "from numbers_of_things import LEGS\nFEET = LEGS\n")
    write(
        "res://beast.py",
        "from godot import *\nfrom anatomy import FEET\n@exposed(tool=True)\nclass Beast(Node):\n"
        "    shoes = export(int, default=FEET)\n    def feet(self): return FEET\n",
    )
    root.add_child(beast := godot.load("res://beast.py").new())
    beast.shoes = 1
    for text, feet in (("LEGS = 6\n", 6), ("LEGS = (\n", 6), ("LEGS = 8\n", 8)):
        errors, before = godot.error_count(), beast.feet()
        write("res://numbers_of_things.py", text)
        root.get_tree().root.propagate_notification(root.NOTIFICATION_APPLICATION_FOCUS_IN)
        await until(root, lambda: (godot.error_count(), beast.feet()) != (errors, before))  # noqa: B023
        assert (beast.feet(), beast.get_script().get_property_default_value("shoes"), beast.shoes) == (feet, feet, 1)
    assert godot.error_count() == 1


@pytest.mark.slow
@in_editor
async def test_named_classes_are_offered_where_the_editor_makes_nodes_and_resources(root):
    def offered(tree):
        item, names = tree.get_root(), {}
        while item:
            names[item.get_text(0)] = item
            item = item.get_next_in_tree()
        return names

    made = []
    for base, name, parent in (("Node", "HeavyBall", "Ball"), ("Resource", "Blade", "Item")):
        godot.EditorInterface.popup_create_dialog(made.append, base)
        await frames(root, 3)
        dialog = next(each for each in descendants(root.get_tree().root, "CreateDialog") if each.visible)
        tree = max(descendants(dialog, "Tree"), key=lambda each: len(offered(each)))
        assert offered(tree)[name].get_parent().get_text(0) == parent
        offered(tree)[name].select(0)
        dialog.get_ok_button().pressed.emit()
        await frames(root, 3)
    assert made == ["res://actors/heavy_ball.py", "res://sword.py"]
    item = godot.Resource()
    item.set_script(godot.load("res://item.py"))
    listed = {each["name"]: each["hint_string"] for each in item.get_property_list()}
    assert listed["upgrades"] == f"{godot.TYPE_OBJECT}/{godot.PROPERTY_HINT_RESOURCE_TYPE}:Item"
    assert (await inspected(root, item))["upgrades"].get_class() == "EditorPropertyArray"
