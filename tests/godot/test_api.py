import json
import re

import pytest

import godot
from tests.godot.playground import in_playground


def dump(name="extension_api.json"):
    from shrinehold_tools.addon.install import engine_description
    from tests.engine import engine

    return json.loads((engine_description(engine()) / name).read_bytes())


def sweep(editor):
    """Resolves all of the API that this kind of process has, and returns how many methods that was."""
    api, resolved = dump(), 0
    names = [value["name"] for enum in api["global_enums"] for value in enum["values"]]
    for name in [*names, *(enum["name"].replace(".", "") for enum in api["global_enums"])]:
        assert getattr(godot, name) is not None
    for function in api["utility_functions"]:
        if function["name"] != "is_instance_valid":  # Ours, since the engine's cannot be handed a freed object.
            getattr(godot, function["name"]).resolve()
    for entry in api["classes"] + api["builtin_classes"][4:]:
        if entry.get("api_type") == "editor" and not editor:
            continue
        found = getattr(godot, entry["name"])
        cls = found if isinstance(found, type) else type(found)
        assert entry["name"] in [base.__name__ for base in cls.__mro__]
        for method in entry.get("methods", []):
            bound = getattr(cls, godot.api.python_name(method["name"]))
            if hasattr(bound, "resolve"):
                bound.resolve()
                resolved += 1
        for enum in entry.get("enums", []):
            for value in enum["values"]:
                assert getattr(cls, enum["name"])[value["name"]] == getattr(cls, value["name"]) == value["value"]
        for kind in ("properties", "signals", "constants", "members"):
            for member in entry.get(kind, []):
                assert getattr(cls, godot.api.python_name(member["name"])) is not None
    for singleton in api["singletons"]:
        if editor or singleton["name"] != "EditorInterface":
            assert getattr(godot, singleton["name"]).is_class(singleton["type"])
    return resolved


@in_playground
def test_every_class_and_method_of_a_game_resolves(root):
    assert sweep(editor=False) > 14000


@in_playground(editor=True)
def test_every_class_and_method_of_the_editor_resolves(root):
    assert sweep(editor=True) > 15000


@in_playground
def test_every_property_of_common_classes_reads_what_the_engine_has(root):
    classes = {entry["name"]: entry for entry in dump()["classes"]}
    for name in ("Label", "Sprite2D", "Camera3D", "StyleBoxFlat", "StandardMaterial3D", "CPUParticles2D", "Timer"):
        made = getattr(godot, name)()
        if isinstance(made, godot.Node):
            root.add_child(made)
        for base in type(made).__mro__[:-2]:
            for entry in classes[base.__name__].get("properties", []):
                assert getattr(made, entry["name"]) == made.get(entry["name"]), (name, entry["name"])


@in_playground
def test_static_vararg_default_and_keyword_arguments(root):
    assert godot.Image.create_empty(3, 2, False, godot.Image.FORMAT_RGBA8).get_size() == godot.Vector2i(3, 2)
    assert godot.Color.from_hsv(0, 1, 1) == godot.Color.RED
    assert root.call("has_method", "_ready") is True
    assert godot.max(1, 5, 3) == 5
    assert godot.str(1, "a", godot.Vector2i(1, 2)) == "1a(1, 2)"
    hidden = godot.Node()
    root.add_child(hidden, internal=godot.Node.InternalMode.INTERNAL_MODE_BACK)
    assert (root.get_child_count(), root.get_child_count(include_internal=True)) == (0, 1)
    assert godot.lerp(from_=0.0, to=10.0, weight=0.25) == 2.5
    assert godot.Vector2(y=2, x=1) == godot.Vector2(1, 2)


@in_playground
def test_indexed_and_privately_set_properties(root):
    label = godot.Label()
    root.add_child(label)
    label.offset_left = 12
    label.size = godot.Vector2(200, 90)
    assert label.get_size() == godot.Vector2(200, 90)
    label.anchor_right = 0.5
    assert (label.get_offset(godot.SIDE_LEFT), label.get_anchor(godot.SIDE_RIGHT)) == (12, 0.5)


@in_playground
def test_a_star_import_leaves_pythons_own_names_alone(root):
    names = {}
    exec("from godot import *", names)
    assert {"Node2D", "Input", "KEY_A", "exposed", "lerp"} <= set(names)
    assert not {"print", "str", "min", "round"} & set(names)


def test_the_api_is_absent_outside_the_engine_and_says_why():
    with pytest.raises(AttributeError, match="only in a script that Godot runs"):
        godot.Node  # noqa: B018


def test_our_header_agrees_with_the_engines_description_of_its_c_interface(tmp_path):
    """The compiler compares each structure's layout. Each function is compared by the sizes that it takes and gives."""
    from tests.engine import ROOT, engine, run

    run([engine().program, "--headless", "--dump-gdextension-interface"], cwd=tmp_path)
    header = ROOT / "python/godot/native/interface.h"
    described = dump("gdextension_interface.json")
    structures = {entry["name"]: entry for entry in described["types"] if entry["kind"] == "struct"}
    functions = {entry["name"]: entry for entry in described["interface"]}
    facts = []
    for ours in re.findall(r"\} (\w+);", header.read_text()):
        if theirs := structures.get(f"GDExtension{ours}"):
            facts.append(f"sizeof({ours}) == sizeof({theirs['name']})")
            for member in theirs["members"]:
                facts.append(f"offsetof({ours}, {member['name']}) == offsetof({theirs['name']}, {member['name']})")
    for result, name, parameters in re.findall(r"X\(([^,]+), (\w+), \((.*)\)\)", header.read_text()):
        theirs = [functions[name].get("return_value", {"type": "void"}), *functions[name]["arguments"]]
        for ours, argument in zip([result, *parameters.split(", ")], theirs, strict=True):
            facts.append(f"sizeof({ours}) == sizeof({argument['type']}) /* {name} */")
    for entry in described["types"]:
        if entry["name"] == "GDExtensionVariantType":
            facts += [
                f"{each['name'].replace('GDEXTENSION_VARIANT_TYPE', 'T')} == {each['value']}"
                for each in entry["values"][:-1]
            ]
    source = [f'#include "{header}"', '#include "gdextension_interface.h"']
    (tmp_path / "agree.c").write_text("\n".join(source + [f'_Static_assert({fact}, "");' for fact in facts]))
    compiled = run(["cc", "-fsyntax-only", "agree.c"], cwd=tmp_path)
    assert len(facts) > 300
    assert compiled.status == 0, compiled.output
