"""A scene that is played with no device makes no sound, so its names are checked here, in its source."""

import ast
import re

from shrinehold.content.resources import RESOURCES
from shrinehold.content.sound.sounds import Sound
from shrinehold.siege.definitions.types import Shot
from shrinehold_tools.generate.translating.sources import literals, source_files


def played_in(source, families):
    """The names that are passed to the speaker, and those in tables or returned that begin as a sound's name does."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(
                func=ast.Attribute(value=ast.Name(id="speaker"), attr="play") | ast.Name(id="play"), args=[name, *_]
            ):
                yield from literals(name)
            case ast.Call(keywords=keywords):
                yield from (name for each in keywords if each.arg == "sound" for name in literals(each.value))
            case ast.Dict() | ast.Return() if "import speaker" in source:
                for value in node.values if isinstance(node, ast.Dict) else [node.value]:
                    parts = value.elts if isinstance(value, ast.Tuple) else [value]
                    yield from (name for each in parts for name in literals(each) if name.startswith(families))


def test_every_sound_that_a_scene_names_exists(content):
    named, families = set(), tuple({id.partition("_")[0] + "_" for id in content.of(Sound)})
    for name, file in source_files():
        if name.startswith("scenes/"):
            text = file.read_text()
            found = played_in(text, families) if file.suffix == ".py" else re.findall(r'metadata/sound = "(.+)"', text)
            named |= {(sound, name) for sound in found if sound}
    assert {("ui_hover", "scenes/sound/buttons.py"), ("siege_boss", "scenes/siege/sounds.py")} <= named
    assert [each for each in named if each[0] not in content.of(Sound)] == []


def test_every_shot_and_every_resource_has_its_sound(content):
    wanted = {f"shot_{each}" for each in Shot.__args__} | {f"gain_{each}" for each in RESOURCES}
    assert wanted <= content.of(Sound).keys()
