"""A card's art window: one large subject before a backdrop that tells its type and element."""

from shrinehold.art.geometry import IDENTITY, MIRROR, Box, Matrix, placed
from shrinehold.art.look import Look
from shrinehold.art.marks import STYLES, Drawing, Pasted
from shrinehold.art.parts import Finder, Reader, part, use
from shrinehold.art.picture import Picture
from shrinehold.art.shading import finish

WINDOW = Box(-60, -86, 60, 0)

BACKDROPS = {
    "hero": "ramparts",
    "class": "ramparts",
    "soldier": "ramparts",
    "summon": "forest",
    "monster": "forest",
    "boss": "enemy",
    "promotion": "ramparts",
    "structure": "ramparts",
    "equipment": "weapon",
    "item": "weapon",
    "skill": "spell",
    "reaction": "spell",
    "horoscope": "spell",
    "building": "town",
    "event": "crossroads",
    "unlock": "town",
}
"""For the types that have no backdrop of their own name."""

_FLOATING = ("spell", "weapon", "terrain", "equipment", "item", "skill", "reaction", "horoscope", "unlock")
_CHARACTERS = ("hero", "summon", "class", "monster")
_ROOM = Box(-52, -81, 52, -7)
_LARGEST = 1.2
_CLOSE_UP = 0.82
_PORTRAIT = 0.8
_SKIES = {
    "fire": ("#e8705a", "#ffe09a"),
    "water": ("#3f7fc0", "#c8f4f0"),
    "electric": ("#40407e", "#b4b8ea"),
}
_SPELL_HORIZONS = {"fire": "#c8506a", "water": "#4a6ad0", "electric": "#6a5ac8"}
_TRAIT_ELEMENTS = {"burning": "fire", "frozen": "water", "electric": "electric"}


def window(look: Look, subject: Drawing, backdrop: str, find: Finder, *, mirrored: bool) -> Picture:
    sky = {key: find(backdrop).attributes[f"data-{key}"] for key in ("sky", "horizon")}
    element = look.element or next((_TRAIT_ELEMENTS[each] for each in look.traits if each in _TRAIT_ELEMENTS), "")
    if backdrop == "backdrops/spell":
        sky["horizon"] = _SPELL_HORIZONS.get(element, sky["horizon"])
    elif element in _SKIES:
        sky["sky"], sky["horizon"] = _SKIES[element]
    reader = Reader(find, {"sky": [use("backdrops/sky", IDENTITY, **sky)]})
    scene = reader.read(part("scene", use(backdrop, MIRROR if mirrored else IDENTITY)))
    scene.marks.append(subject.moved(_framed(look, subject.box())))
    return finish(scene, WINDOW)


def filled_window(picture: Pasted) -> Picture:
    """A picture with a background of its own covers the window. A tall one keeps more of its top, where a face is."""
    box = picture.box
    # A little more than the window, as the engine fades a bitmap's last pixels.
    scale = 1.02 * max(WINDOW.width / box.width, WINDOW.height / box.height)
    top = WINDOW.top - (box.height * scale - WINDOW.height) * 0.35
    return finish(Drawing(STYLES["scene"], [picture.moved(placed(-box.middle[0] * scale, top, scale))]), WINDOW)


def _framed(look: Look, box: Box) -> Matrix:
    whole = box.stood_in(_ROOM, _LARGEST)
    if look.type in _FLOATING:
        return placed(0, (box.height * whole.scale - _ROOM.height) / 2) @ whole
    # A face matters more than feet, and than the tip of a hat.
    if look.type in _CHARACTERS and whole.scale < _PORTRAIT and box.width * _PORTRAIT <= _ROOM.width:
        top = _ROOM.top - min(10, (box.height * _PORTRAIT - _ROOM.height) / 3)
        return placed(-box.middle[0] * _PORTRAIT, top - box.top * _PORTRAIT, _PORTRAIT)
    # A tower's foot matters less than who stands on it, unless armour hangs there.
    if look.type == "defender" and not look.armour and whole.scale < 0.68 and box.width * _CLOSE_UP <= _ROOM.width:
        return placed(-box.middle[0] * _CLOSE_UP, _ROOM.top - box.top * _CLOSE_UP, _CLOSE_UP)
    return whole
