"""A card's art window: one large subject before a backdrop that tells its type and element."""

import zlib
from collections.abc import Collection

from shrinehold.art.geometry import IDENTITY, MIRROR, Box, placed
from shrinehold.art.look import Look
from shrinehold.art.marks import Drawing
from shrinehold.art.parts import Finder, Reader, part, use
from shrinehold.art.picture import Picture
from shrinehold.art.shading import finish

WINDOW = Box(-60, -86, 60, 0)

_ROOM = Box(-52, -81, 52, -7)
_LARGEST = 1.35
_SKIES = {
    "fire": ("#e8705a", "#ffe09a"),
    "water": ("#3f7fc0", "#c8f4f0"),
    "electric": ("#40407e", "#b4b8ea"),
}
_SPELL_SKIES = {"fire": "#c8506a", "water": "#4a6ad0", "electric": "#6a5ac8"}
_TRAIT_ELEMENTS = {"burning": "fire", "frozen": "water", "electric": "electric"}


def window(look: Look, subject: Drawing, find: Finder, names: Collection[str]) -> Picture:
    name = f"backdrops/{look.type}" if f"backdrops/{look.type}" in names else "backdrops/defender"
    root = find(name)
    element = look.element or next((_TRAIT_ELEMENTS[each] for each in look.traits if each in _TRAIT_ELEMENTS), "")
    sky = {key: root.attributes[f"data-{key}"] for key in ("sky", "horizon")}
    if look.type == "spell":
        sky["horizon"] = _SPELL_SKIES.get(element, sky["horizon"])
    elif element in _SKIES:
        sky["sky"], sky["horizon"] = _SKIES[element]
    side = MIRROR if zlib.crc32(look.id.encode(errors="replace")) % 2 else IDENTITY
    scene = Reader(find, {"sky": [use("backdrops/sky", side, **sky)]}).read(part("scene", use(name, side)))
    box = subject.box()
    fitted = box.stood_in(_ROOM, _LARGEST)
    if look.type == "spell":
        fitted = placed(0, (box.height * fitted.scale - _ROOM.height) / 2) @ fitted
    scene.marks.append(subject.moved(fitted))
    return finish(scene, WINDOW)
