import godot
from tests.engine import make_project, run_godot
from tests.godot.playground import gdscript, in_playground, playground

USER = """extends SceneTree

@export var spare: Array[Item]

func _initialize():
	var item: Item = Item.make()
	var sword := Blade.new()
	var tags: Array[String] = Blade.tagged("sharp").tags
	var maker: Callable = Item.make
	item.upgrades.append(sword)
	spare = item.upgrades
	print([sword is Item, item is Blade, tags, Item.HEAVIEST + 1, maker.call() is Item, spare.size()])
	var names = ProjectSettings.get_global_class_list().map(func(each): return "%s(%s)" % [each.class, each.base])
	names.sort()
	print(" ".join(names))
	quit()
"""


def script(name, base="Node", head="", options=""):
    return f"import godot\nfrom godot import *\n{head}\n@exposed{options}\nclass {name}({base}): pass\n"


@in_playground
def test_a_script_class_is_an_exports_type_and_its_statics_are_the_scripts(root):
    from item import Item

    class Hero(godot.Node):
        weapon = godot.export(Item)

    root.add_child(hero := Hero())
    assert hero.get_script().get_script_property_list()[0]["hint_string"] == "Item"
    assert Item().get_script().get_global_name() == "Item"
    user = gdscript(
        "func make(): return load('res://sword.py').tagged('sharp')\n"
        "func tags(item): var typed: Array[String] = item.tags; return typed"
    )
    hero.set("weapon", user.make())
    assert type(hero.weapon).__name__ == "Sword" and user.tags(hero.weapon) == ["sharp"]
    item = godot.load("res://item.py")
    assert isinstance(item.make(), Item) and item.HEAVIEST == 40
    assert item.has_method("make") and not item.has_method("tags") and item.get("resource_path") == "res://item.py"


def test_after_the_editors_scan_gdscript_knows_each_class_whose_name_is_free():
    project = playground()
    files = {
        "user.gd": USER,
        "a/hud.py": script("Hud"),
        "b/hud.py": script("Hud"),
        "a/map.py": script("Map", "godot.Node2D", options='(name="Map")'),
        "b/map.py": script("Map"),
        "b/globe.py": script("Globe", "Mixin, Flat", "from ..a.map import Map as Flat\nclass Mixin: pass"),
        "b/menu.py": script("Menu", "hud.Hud", "from . import hud"),
        "timer.py": script("Timer"),
        "hidden.py": script("Hidden", options='(name="")'),
        "door.py": script("Door"),
        "door.gd": "class_name Door extends Node3D\n",
        "never_run.py": script("NeverRun", head="print('it ran')"),
    }
    make_project(project, {**files, "project.godot": (project / "project.godot").read_text()})
    assert "it ran" not in run_godot(project, "--import").clean().output
    used, names = run_godot(project, "--script", "user.gd").clean().stdout.splitlines()
    assert used == '[true, false, ["sharp"], 41, true, 1]'
    assert names.split() == [
        *("Ball(Node2D)", "Blade(Item)", "DiceCup(RefCounted)", "Door(Node3D)", "Dynamic(Node)", "Globe(Map)"),
        *("HeavyBall(Ball)", "Item(Resource)", "Level(Node)", "Line(Node)", "Loot(Resource)", "Map(Node2D)"),
        *("Menu(Node)", "NeverRun(Node)"),
    ]
