import copy
import pickle
from collections.abc import MutableMapping, MutableSequence
from dataclasses import dataclass
from pathlib import Path

import pytest

import godot
from tests.godot.playground import gdscript, in_playground


def peer(root):
    root.add_child(made := godot.load("res://peer.gd").new())
    return made


def one_of_each(root):
    g = godot
    v2, v3, v4 = g.Vector2(1.5, -2), g.Vector3(1, 2, 3.5), g.Vector4(1, 2, 3, 4.5)
    basis = g.Basis(g.Vector3.UP, 0.5)
    return [
        *(None, True, -(2**63), 0.1, "é 漢 🎲", v2, g.Vector2i(1, 2), g.Rect2(1, 2, 3, 4), g.Rect2i(1, 2, 3, 4), v3),
        *(g.Vector3i(1, 2, 3), g.Transform2D(0.5, v2), v4, g.Vector4i(1, 2, 3, 4), g.Plane(0, 1, 0, 2)),
        *(g.Quaternion(basis), g.AABB(v3, v3), basis, g.Transform3D(basis, v3), g.Projection(v4, v4, v4, v4)),
        *(g.Color(0.25, 0.5, 0.75), g.StringName("name"), g.NodePath("a/b:c"), g.rid_from_int64(5), root),
        *(g.Callable(root, "free"), root.ready, g.Dictionary({"a": 1}), g.Array([1, "b"]), b"\0\xff"),
        *(g.PackedInt32Array([1, -2]), g.PackedInt64Array([2**40]), g.PackedFloat32Array([0.5])),
        *(g.PackedFloat64Array([0.1]), g.PackedStringArray(["a", "ü"]), g.PackedVector2Array([v2])),
        *(g.PackedVector3Array([v3]), g.PackedColorArray([g.Color.RED]), g.PackedVector4Array([v4])),
    ]


@in_playground
def test_a_value_of_every_variant_type_comes_back_from_gdscript_unchanged(root):
    other, values = peer(root), one_of_each(root)
    assert [other.kind(value) for value in values] == list(range(godot.TYPE_MAX))
    for value in values:
        back = other.echo(value)
        assert back == value and type(back) is type(value)


@in_playground
def test_every_operator_in_the_dump_gives_what_gdscript_gives(root):
    from tests.godot.test_api import dump

    samples = {godot.type_string(godot.typeof(value)): value for value in one_of_each(root)}
    samples |= {"int": 3, "String": godot.String("a"), "PackedByteArray": godot.PackedByteArray([1])}
    compared = 0
    for entry in dump()["builtin_classes"]:
        for operator in entry["operators"]:
            left, right, sign = samples[entry["name"]], samples.get(operator.get("right_type")), operator["name"]
            if sign in ("and", "or", "xor") or (sign == "%" and "String" in entry["name"]):
                continue  # Python's own `and` and `or`; and formatting, which needs a template.
            if not isinstance(right if sign == "in" else left, godot.Vector2.__base__) and (
                sign != "*" or right is None
            ):
                continue
            text = f"a {sign} b" if "right_type" in operator else f"{sign.removeprefix('unary')} a"
            if sign == "in" and operator["right_type"] == "Object":
                continue
            expected = gdscript(f"func f(a, b): return {text}").f(left, right)
            assert eval(text, {"a": left, "b": right}) == expected, (entry["name"], text, operator.get("right_type"))
            compared += 1
    assert compared > 400


@in_playground
def test_nested_python_containers_cross_and_come_back(root):
    value = {"a": [1, 2.5, (None, "x")], 3: {"deep": [b"z", godot.Vector2(1, 2)]}, (1, 2): True}
    back = peer(root).echo(value)
    assert back == value
    assert godot.to_python(back) == {"a": [1, 2.5, [None, "x"]], 3: value[3], (1, 2): True}
    assert type(godot.to_python(back)[3]["deep"]) is list


@in_playground
def test_an_array_does_what_a_list_does(root):
    steps = [
        *("a.append(5)", "a.insert(-1, 7)", "a.insert(99, 8)", "a.extend(n for n in (1, 1))", "a.pop()", "a.pop(0)"),
        *("a.remove(1)", "a[1:3]", "a[::-2]", "a[4:1]", "a.index(7)", "a.count(1)", "7 in a", "len(a)", "a[-1]"),
        *(
            "a.__setitem__(slice(0, 2), [9, 9, 9])",
            "a.__delitem__(-1)",
            "a.__delitem__(slice(0, 1))",
            "a.sort()",
            "a.sort(key=lambda n: n % 3, reverse=True)",
            "a.copy()",
        ),
        *("a.reverse()", "list(reversed(a))", "a + [1]", "[1] + a", "bool(a)", "a.clear()", "bool(a)"),
    ]
    array, plain = godot.Array([3, 1, 2]), [3, 1, 2]
    for step in steps:
        ours, pythons = eval(step, {"a": array}), eval(step, {"a": plain})
        assert (ours == pythons or pythons is None) and array == plain, step
    assert isinstance(array, MutableSequence)
    with pytest.raises(IndexError):
        array[0]


@in_playground
def test_a_dictionary_does_what_a_dict_does(root):
    steps = [
        *(
            "d['a']",
            "d.get('z')",
            "d.get('z', 4)",
            "d.setdefault('c', 3)",
            "d.update(b=5)",
            "list(d.items())",
            "len(d)",
        ),
        *("d.pop('a')", "d.pop('a', 0)", "'b' in d", "list(d)", "list(d.values())", "dict(d)", "{**d}", "d | {'b': 0}"),
        *("{'z': 0, 'b': 0} | d", "d.__ior__({'e': 1})", "list(reversed(d))", "d.popitem()", "d.__delitem__('b')"),
    ]
    dictionary, plain = godot.Dictionary(a=1, b=2), {"a": 1, "b": 2}
    for step in steps:
        assert eval(step, {"d": dictionary}) == eval(step, {"d": plain}) and dictionary == plain, step
    assert isinstance(dictionary, MutableMapping)
    with pytest.raises(KeyError):
        dictionary["missing"]


@in_playground
def test_a_container_from_the_engine_is_shared_with_it(root):
    other = peer(root)
    other.heard.append("from Python")
    assert other.get("heard") == ["from Python"]
    other.heard.make_read_only()
    with pytest.raises(TypeError, match="read-only"):
        other.heard[0] = 1


@in_playground
def test_numpy_arrays_become_packed_arrays_and_back(root):
    import numpy

    other = peer(root)
    kinds = {"int32": "Int32", "int64": "Int64", "float32": "Float32", "float64": "Float64", "int8": "Int64"}
    for dtype, name in kinds.items():
        back = other.echo(numpy.arange(10, dtype=dtype)[::3])
        assert type(back).__name__ == f"Packed{name}Array" and numpy.asarray(back).tolist() == [0, 3, 6, 9]
    assert other.echo(numpy.array([1, 2], dtype="uint8")) == b"\1\2"
    root.add_child(line := godot.Line2D())
    line.points = numpy.array([[1, 2], [3, 4]])
    assert list(line.points) == [godot.Vector2(1, 2), godot.Vector2(3, 4)]
    assert numpy.asarray(line.points).tolist() == [[1, 2], [3, 4]]
    assert godot.PackedColorArray(numpy.ones((1, 4)))[0] == godot.Color.WHITE
    assert numpy.asarray(godot.PackedVector3Array()).shape == (0, 3)
    line.width, line.z_index, line.visible = numpy.float32(2.5), numpy.int64(3), numpy.bool_(False)
    assert (line.width, line.z_index, line.visible) == (2.5, 3, False)
    assert godot.Vector2(*numpy.array([1, 2], "float32")) * numpy.float64(2) == godot.Vector2(2, 4)
    assert numpy.float64(2) * godot.Vector2(1, 2) == godot.Vector2(2, 4)
    with pytest.raises(TypeError, match=r"set_points.*shape \(n, 2\), not \(4,\)"):
        line.points = numpy.zeros(4)
    with pytest.raises(OverflowError):
        godot.PackedInt32Array(numpy.array([2**40]))


@in_playground
def test_a_numpy_view_outlives_changes_to_its_packed_array(root):
    import numpy

    packed = godot.PackedFloat32Array([1, 2, 3])
    view = numpy.asarray(packed)
    packed[0] = 9
    packed.resize(100_000)
    del packed
    assert view.tolist() == [1, 2, 3] and not view.flags.writeable


@in_playground
def test_functions_and_other_python_objects_travel_through_the_engine(root):
    @dataclass
    class Card:
        name: str

    other, card = peer(root), Card("Bow")
    assert other.echo(card) is card
    assert other.echo(lambda a, b: a * b)(6, 7) == 42
    assert godot.Callable(len).bind("abc").call() == 3
    assert godot.Array([3, 1, 2]).map(lambda n: n + 1) == [4, 2, 3]
    assert other.echo(Path("a/b")) == "a/b"


@in_playground
def test_changing_a_part_of_a_property_writes_through(root):
    root.add_child(line := godot.Line2D())
    line.position.x += 1
    line.transform.origin.y += 2
    line.position[0] *= 3
    line.modulate.a = 0.5
    line.points.append(godot.Vector2(1, 1))
    line.points[0].x = 8
    assert (line.position, line.modulate.a, line.points) == (godot.Vector2(3, 2), 0.5, [godot.Vector2(8, 1)])
    other = peer(root)
    other.target.y += 1
    places = godot.Dictionary({"home": godot.Vector2(), "all": [godot.Rect2()]})
    places["home"].x = 4
    places["all"][0].size.y = 5
    assert (other.target.y, places["home"].x, places["all"][0].size.y) == (3, 4, 5)


@in_playground
def test_a_value_in_a_variable_is_a_copy_as_in_gdscript(root):
    root.add_child(node := godot.Node2D())
    place, transform, zero = node.position, node.transform, godot.Vector2.ZERO
    place.x = zero.x = 5
    transform.origin.y = 6
    assert (place.x, transform.origin.y) == (5, 6)
    assert node.position == godot.Vector2.ZERO == godot.Vector2(0, 0)


@in_playground
def test_changing_a_copy_that_nothing_keeps_raises(root):
    root.add_child(node := godot.Node2D())
    with pytest.raises(AttributeError, match="would do nothing"):
        node.get_position().x += 1
    with pytest.raises(AttributeError, match="would do nothing"):
        node.get_transform().origin.x += 1


@in_playground
def test_values_hash_copy_pickle_unpack_and_print(root):
    cell = godot.Vector2i(1, 2)
    assert {cell: "here"}[godot.Vector2i(1, 2)] == "here"
    assert tuple(cell) == (1, 2) and repr(cell) == "Vector2i(1, 2)"
    for value in (cell, godot.Transform3D(), godot.Array([[1]]), godot.NodePath("a")):
        assert copy.copy(value) == copy.deepcopy(value) == pickle.loads(pickle.dumps(value)) == value
    assert root.name == "Test" and root.name.to_snake_case() == "test" and root.get_path() == "/root/Test"
    with pytest.raises(ZeroDivisionError):
        cell / 0
    with pytest.raises(TypeError):
        cell + 1


@in_playground
def test_a_list_or_dict_takes_the_type_that_gdscript_declares(root):
    typed = gdscript(
        "var sizes: Array[float] = []\nvar ages: Dictionary[String, int] = {}\n"
        "func count(a: Array[int], nodes: Array[Node], d: Dictionary[String, Variant]): return len(a + nodes) + len(d)"
    )
    typed.sizes, typed.ages = [1, 2.5], {"Ada": 36}
    assert (typed.sizes, typed.ages) == ([1.0, 2.5], {"Ada": 36})
    assert typed.count([1, 2], [root], {"a": None}) == typed.call("count", (1, 2), [root], {"a": 1}) == 4
    with pytest.raises(TypeError, match=r"count\(\) argument 2: expected Node, not RefCounted"):
        typed.count([], [typed], {})
    with pytest.raises(TypeError, match="sizes: expected float, not str"):
        typed.sizes = ["big"]
