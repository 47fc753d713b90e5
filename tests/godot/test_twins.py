"""A GDScript and its Python twin, with an export of every type, must agree on all that the engine does with them."""

import godot
from tests.godot.playground import gdscript, in_playground, write
from tests.godot.test_values import one_of_each

PYTHON_NAMES = {"String": "str", "Array": "list", "Dictionary": "dict"}
OTHERS = {
    "Variant": "object",
    "Mood": "Mood",
    "Gradient": "Gradient",
    "Resource": "Resource",
    "Node": "Node",
    "Node2D": "Node2D",
    "Loot": "Loot",
    "Ball": "Ball",
    "Array[Mood]": "list[Mood]",
    "Array[Node]": "list[Node]",
    "Array[Ball]": "list[Ball]",
    "Array[Gradient]": "list[Gradient]",
    "Array[Loot]": "list[Loot]",
    "Dictionary[String, int]": "dict[str, int]",
    "Dictionary[Vector2i, Variant]": "dict[Vector2i, object]",
    "Dictionary[int, Loot]": "dict[int, Loot]",
    "Dictionary[StringName, Node]": "dict[StringName, Node]",
}
GDSCRIPT = """extends Node
const Loot = preload("res://loot.py")
const Ball = preload("res://actors/ball.py")
enum Mood {CALM = 1, WILD = 5}
@export var as_bytes: PackedByteArray
@export_group("Body")
@export_range(0, 10) var ranged: int = 3
@export_subgroup("Fine")
@export_range(-1, 1, 0.25, "or_greater") var stepped: float = 0.5
@export_range(0, 9) var all_ranged: Array[int] = [1, 2]
@export_group("")
@export var halved: float = 1.0:
	set(value): halved = value / 2
"""
PYTHON = """from godot import *
from actors.ball import Ball, Mood
from loot import Loot

@exposed
class Twin(Node):
    as_bytes = export(bytes)
    ranged = export(int, 3, range=(0, 10), group="Body")
    stepped = export(float, 0.5, range=(-1, 1, 0.25, "or_greater"), group="Body/Fine")
    all_ranged = export(list[int], [1, 2], range=(0, 9), group="Body/Fine")
    _halved = 1.0

    @export(float, 1.0)
    @property
    def halved(self):
        return self._halved

    @halved.setter
    def halved(self, value):
        self._halved = value / 2

"""
# Values are made and compared in GDScript, so that nothing is hidden by their passing through Python.
HELPER = """
func shown(node: Node, name: String) -> String:
	return text(node, node.get(name))

func text(node: Node, value) -> String:
	if value is Node:
		return "own %s" % node.get_path_to(value) if node.is_ancestor_of(value) else "other %s" % value
	if value is Resource:
		return "%s %s %s" % [value.get_class(), value.get_script(), value.get("worth")]
	if value is Array:
		var type = [value.get_typed_builtin(), value.get_typed_class_name(), value.get_typed_script()]
		return "%s %s" % [type, value.map(func(each): return text(node, each))]
	if value is Dictionary:
		var types = [value.get_typed_key_builtin(), value.get_typed_value_builtin(), value.get_typed_value_script()]
		return "%s %s %s" % [types, text(node, Array(value.keys())), text(node, Array(value.values()))]
	return "%d %s" % [typeof(value), var_to_str(value)]

func is_shared(node: Node, name: String) -> bool:
	var value = node.get(name)
	value.clear()
	return node.get(name).is_empty()
"""


def make_twins(root):
    """The two nodes, each with a child, and the GDScript type of each export."""
    plain = [godot.type_string(number) for number in range(1, godot.TYPE_MAX) if number != godot.TYPE_OBJECT]
    types = {name: PYTHON_NAMES.get(name, name) for name in plain}
    types |= {f"Array[{name}]": f"list[{ours}]" for name, ours in types.items()} | OTHERS
    names = {
        f"of_{godot.String(each).validate_node_name()}".translate(str.maketrans("[], ", "____")): each for each in types
    }
    declared = (f"@export var {name}: {kind}{' = Mood.CALM' * (kind == 'Mood')}\n" for name, kind in names.items())
    write("res://twin.gd", GDSCRIPT + "".join(declared))
    write("res://twin.py", PYTHON + "".join(f"    {name} = export({types[kind]})\n" for name, kind in names.items()))
    twins = [godot.load(f"res://twin.{language}").new() for language in ("gd", "py")]
    for twin in twins:
        root.add_child(twin)
        twin.add_child(child := godot.load("res://actors/ball.py").new())
        child.name, child.owner = "Child", twin
    assert len(names) > 85
    names |= {"as_bytes": "PackedByteArray", "ranged": "int", "stepped": "float", "halved": "float"}
    return twins, names | {"all_ranged": "Array[int]"}


def samples(root):
    from loot import Loot

    loot = Loot()
    loot.worth = 7
    values = [*one_of_each(root), False, 0, 5, 3, 42.0, -1.75, "42", "red", godot.Gradient(), godot.RefCounted(), loot]
    return [
        *values,
        godot.Array(),
        godot.Array[int]([1, 300]),
        godot.Array[Loot]([loot]),
        godot.Dictionary[str, int](a=1),
    ]


def fill(twin, names, root):
    """Gives each export a value of its own type that is not its default."""
    child, values = twin.get_node("Child"), samples(root)
    by_type = {godot.type_string(godot.typeof(value)): value for value in one_of_each(root)}
    by_type |= {"Variant": [1, {"a": 2.0}], "Mood": 5, "Node": child, "Node2D": child, "Ball": child}
    by_type |= {"Gradient": godot.Gradient(), "Resource": godot.Curve(), "Loot": values[-5]}
    for name, kind in names.items():
        if not any(each in kind for each in ("RID", "Callable", "Signal")):  # No scene can hold these.
            parts = [by_type[each] for each in kind.partition("[")[2].rstrip("]").split(", ") if each]
            if parts:
                twin.get(name).assign(parts * 2 if len(parts) == 1 else dict([parts]))
            else:
                twin.set(name, by_type[kind])


def described(twin):
    rows = twin.get_script().get_script_property_list()
    wanted = godot.PROPERTY_USAGE_DEFAULT | godot.PROPERTY_USAGE_GROUP | godot.PROPERTY_USAGE_SUBGROUP
    return [
        (each["name"], each["type"], each["hint"], each["hint_string"], each["usage"] & wanted)
        for each in rows
        if not each["usage"] & godot.PROPERTY_USAGE_CATEGORY
    ]


def assert_alike(twins, names, helper):
    theirs, ours = ({name: helper.shown(twin, name) for name in names} for twin in twins)
    for name in names:
        assert ours[name] == theirs[name], name
    return ours


@in_playground
def test_twins_describe_start_duplicate_save_and_load_alike(root):
    (twins, names), helper = make_twins(root), gdscript(HELPER)
    for theirs, ours in zip(*map(described, twins), strict=True):
        assert ours == theirs
    defaults = assert_alike(twins, names, helper)
    for twin in twins:
        fill(twin, names, root)
    filled = assert_alike(twins, names, helper)
    assert sum(filled[name] == defaults[name] for name in names) == 6 and "own Child" in filled["of_Array_Ball_"]

    copies = [twin.duplicate() for twin in twins]
    for copy in copies:
        root.add_child(copy)
    del names["of_Dictionary_StringName__Node_"]  # The engine leaves a dictionary's nodes pointing at the original's.
    assert assert_alike(copies, names, helper)["of_Array_Ball_"] == filled["of_Array_Ball_"]
    assert copies[0].of_Dictionary_StringName__Node_["name"] is twins[0].get_node("Child")
    assert copies[1].of_Dictionary_StringName__Node_["name"] is twins[1].get_node("Child")

    for extension in ("tscn", "scn"):
        loaded, stored = [], []
        for twin in twins:
            scene, path = godot.PackedScene(), f"res://saved.{extension}"
            assert scene.pack(twin) == godot.ResourceSaver.save(scene, path) == godot.OK
            scene = godot.ResourceLoader.load(path, "", godot.ResourceLoader.CACHE_MODE_IGNORE)
            root.add_child(again := scene.instantiate())
            state = scene.get_state()
            loaded.append(again)
            stored.append({state.get_node_property_name(0, i) for i in range(state.get_node_property_count(0))})
        read = assert_alike(loaded, filled, helper)
        # Outside the editor a GDScript does not know its defaults, so it stores those too.
        assert stored[1] <= stored[0] and {name for name in filled if filled[name] != defaults[name]} <= stored[1]
        assert all(read[name] == filled[name] for name in filled if "Node" in name or "Loot" in name)

    containers = [name for name, kind in names.items() if "Array" in kind or "Dictionary" in kind]
    containers.remove("as_bytes")  # `bytes` cannot change.
    assert all(helper.is_shared(twin, name) for twin in twins for name in containers)


@in_playground(errors=[""])  # The engine complains of some of these, such as the colour "42", for both alike.
def test_twins_convert_and_refuse_each_value_alike(root):
    (twins, names), helper = make_twins(root), gdscript(HELPER)
    godot.Engine.print_error_messages = False
    differences, taken = [], 0
    for name, kind in names.items():
        for value in samples(root):
            before = helper.shown(twins[0], name)
            for twin in twins:
                twin.set(name, value)
            theirs, ours = (helper.shown(twin, name) for twin in twins)
            taken += theirs != before
            if ours != theirs:
                # The one difference: a container of another type, which GDScript refuses, is copied if its items fit.
                is_container = godot.typeof(value) >= godot.TYPE_DICTIONARY
                if "[" in kind and is_container and theirs == before and len(twins[1].get(name)) == len(value):
                    twins[0].set(name, twins[1].get(name).duplicate())
                if helper.shown(twins[0], name) != ours:
                    differences.append((kind, value, theirs, ours))
                    twins[1].set(name, twins[0].get(name))
    godot.Engine.print_error_messages = True
    assert not differences, "\n".join(map(str, differences))
    assert taken > 200 and godot.error_count() == 0
