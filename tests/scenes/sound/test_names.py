"""A scene that is played with no device makes no sound, so its names are checked here, in its source."""

import ast
import re

from shrinehold.content.attacks import Shot
from shrinehold.content.resources import RESOURCES
from shrinehold.content.sound.sounds import Sound
from shrinehold_tools.generate.translating.sources import literals, source_files


def played_in(source):
    """The names that are passed to the speaker, and those in tables with SOUND in their name."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Attribute(value=ast.Name(id="speaker"), attr="play"), args=[name, *_]):
                yield from literals(name)
            case ast.Call(keywords=keywords):
                yield from (name for each in keywords if each.arg == "sound" for name in literals(each.value))
            case (
                ast.Assign(targets=[target], value=ast.Dict(values=values))
                | ast.AnnAssign(target=target, value=ast.Dict(values=values))
            ) if "SOUND" in ast.unparse(target):
                yield from (name for each in values for name in literals(each))


def test_every_sound_that_a_scene_names_exists(content):
    named = set()
    for name, file in source_files():
        if name.startswith("scenes/"):
            text = file.read_text()
            found = played_in(text) if file.suffix == ".py" else re.findall(r'metadata/sound = "(.+)"', text)
            named |= {(sound, name) for sound in found if sound}
    assert ("ui_hover", "scenes/sound/buttons.py") in named
    assert [each for each in named if each[0] not in content.of(Sound)] == []


def test_every_shot_and_every_resource_has_its_sound(content):
    wanted = {f"shot_{each}" for each in Shot.__args__} | {f"gain_{each}" for each in RESOURCES}
    assert wanted <= content.of(Sound).keys()
