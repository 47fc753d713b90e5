"""A change to a container is kept, or it raises."""

from pathlib import Path

import pytest

import godot
from tests.godot.playground import gdscript, in_playground


@in_playground
def test_an_exported_list_is_shared_with_gdscript_also_after_it_is_replaced(root):
    class Hero(godot.Node):
        loot = godot.export(list)
        ages = godot.export(dict[str, int])
        anything = godot.export(object)

    root.add_child(hero := Hero())
    chest = gdscript("func fill(hero): hero.loot.append('gold'); hero.ages['a'] = 1; hero.anything[0].append(2)")
    for _ in range(2):
        hero.anything = [[1]]
        chest.fill(hero)
        assert (hero.loot, hero.ages, hero.anything) == (["gold"], {"a": 1}, [[1, 2]])
        hero.loot, hero.ages = [], {}
    dictionary = godot.Dictionary()
    dictionary.setdefault("k", []).append(1)
    assert dictionary == {"k": [1]}


@in_playground(errors=["(Array is in read-only state.*){4}"])
def test_gdscript_cannot_change_a_copy_of_a_list_that_python_keeps(root):
    class Hero(godot.Node):
        def __init__(self):
            self.bag = [[1]]

        def kept(self):
            return self.bag

        def fresh(self):
            return [1]

        @godot.export(list[int])
        def first(self):
            return self.bag[0]

    root.add_child(hero := Hero())
    changes = "hero.bag.append(1); hero.bag[0].append(1); hero.kept().append(1); hero.first.append(1)"
    assert gdscript(f"func f(hero): {changes}; var a = hero.fresh(); a.append(2); return a").f(hero) == [1, 2]
    assert hero.bag == [[1]]


@in_playground
def test_what_a_call_does_to_a_list_or_dict_comes_back(root):
    import sys

    from actors.ball import Mood

    output = []
    godot.OS.execute(sys.executable, ["-c", "print('hi')"], output)
    assert [text.strip() for text in output] == ["hi"]
    other = gdscript(
        "func shift(a): a.pop_front(); a[0].append(3)\n"
        "func edit(d): d.erase('gone'); d['list'].append(2); d[[1, 2]] += 1\n"
        "func drop(a): a.pop_front().free(); a[0].append(2)\n"
        "func typed(a: Array[int]): a.append(2)"
    )
    first, second = [1], [2]
    other.shift(rows := [first, second])
    assert (first, second) == ([1], [2, 3]) and len(rows) == 1 and rows[0] is second
    other.edit(table := {"gone": 0, "list": first, (1, 2): 1, Mood.CALM: Path("a")})
    assert repr(table) == repr({"list": [1, 2], (1, 2): 2, Mood.CALM: Path("a")}) and table["list"] is first
    other.drop(mixed := [godot.Node(), (1,), (3,)])
    assert mixed[0] == [1, 2] and type(mixed[1]) is tuple
    other.typed(numbers := [1])
    other.typed(array := godot.Array([1]))
    assert numbers == array == [1, 2]
    root.add_user_signal("asked")
    root.connect("asked", lambda answers: answers.append("me"))
    root.emit_signal("asked", answers := [])
    assert answers == ["me"]


@in_playground
def test_a_change_that_does_not_fit_raises_and_leaves_the_container_alone(root):
    ints, ages = godot.Array[int]([1, 2]), godot.Dictionary[str, int](a=1)
    fixed, data, wholes = godot.Array([1]), godot.PackedByteArray([1]), godot.PackedInt32Array([1])
    fixed.make_read_only()
    refused = [
        *("ints[0:1] = ['x']", "ints[0] = 'x'", "ints.append('x')", "ints.insert(0, None)", "ints.extend([3, 'x'])"),
        *("ints.fill('x')", "ints.assign(['x'])", "ages['b'] = 'x'", "ages[1] = 1", "ages.merge({'b': 'x'})"),
        *("ages.setdefault('b')", "fixed.append(1)", "fixed.clear()", "del fixed[0]", "fixed[:] = []", "fixed.sort()"),
        *("godot.Array[godot.Label]([root])", "godot.Array[int](['x'])"),
    ]
    too_large = [
        *("data.append(256)", "data.push_back(-1)", "data.insert(0, 256)", "data.set(0, 256)", "data.fill(256)"),
        *("data[:] = [256]", "data.extend([256])", "wholes.append(2**31)", "type(data)(godot.Array([256]))"),
    ]
    for code, error in [(each, TypeError) for each in refused] + [(each, OverflowError) for each in too_large]:
        with pytest.raises(error):
            exec(code, {"godot": godot, **locals()})
    assert (ints, ages, fixed, list(data), list(wholes)) == ([1, 2], {"a": 1}, [1], [1], [1])
    ints[0:1] = [7, 8]
    assert ints == [7, 8, 2] and ints.is_typed()


@in_playground
def test_a_value_that_the_engine_cannot_write_is_refused(root):
    file = godot.FileAccess.open("user://save", godot.FileAccess.WRITE)
    writers = [godot.JSON.stringify, godot.var_to_str, godot.var_to_bytes, file.store_var]
    for write in [*writers, lambda value: godot.ConfigFile().set_value("a", "b", value=value)]:
        for value in ({"seen": {1, 2}}, godot.Array([[{1}]]), {frozenset(): 1}):
            with pytest.raises(TypeError, match=r"cannot write a (frozen)?set"):
                write(value)
    assert godot.JSON.stringify({"a": (1, Path("b"), range(2))}) == '{"a":[1,"b",[0,1]]}'
