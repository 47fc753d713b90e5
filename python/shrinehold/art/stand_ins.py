"""Makes up a fitting picture for a definition that has none."""

import zlib
from collections.abc import Collection

from shrinehold.art.document import Element
from shrinehold.art.geometry import placed
from shrinehold.art.look import Look
from shrinehold.art.parts import Finder, part, use

_CLOTHS = ("#3f8cf0", "#3f9f5c", "#9a55d8", "#d9742f", "#2fa8a0", "#cf4470", "#c9a227")
_SKINS = ("#a3d14b", "#6fae6a", "#c2b04e", "#8fb8c9", "#c98f6a", "#a98fd0")
_ELEMENT_CLOTHS = {"fire": "#e8603a", "water": "#2f9fd0", "electric": "#e0b422"}
_TRAIT_SKINS = {"frozen": "ice", "burning": "#ff9a4a", "electric": "#f5ee70", "flesh": "flesh"}
_HEADS = ("goblin", "orc", "skull")
_STANDS = ("stand_1", "stand_2", "stand_3")
_WEAPONS = ("club", "axe", "sword", "spear")
_HOSTILE = ("enemy", "monster", "boss")
_FOLK = ("hero", "summon", "class", "soldier", "promotion")
_ALIKE = {"structure": "building", "trait": "status", "scar": "status", "side goal": "side_goal"}
_FOLK_SKINS = ("skin", "#d9a070", "#a06a48")
_HATS = ("cowl", "kettle_hat", "wizard_hat", "hair_short")


def variant(look: Look) -> int:
    """Picks, by the id, whatever the look leaves open, so that two made-up pictures seldom match."""
    enemies = len(_SKINS) * len(_CLOTHS[2:]) * len(_HEADS) * len(_WEAPONS)
    folk = len(_FOLK_SKINS) * len(_CLOTHS) * len(_HATS) * len(_WEAPONS)
    choices = enemies if look.type in _HOSTILE else folk if look.type in _FOLK else len(_STANDS) * len(_CLOTHS)
    return zlib.crc32(look.id.encode(errors="replace")) % choices


def stand_in(look: Look, dice: int, names: Collection[str], find: Finder) -> tuple[Element, dict[str, list[Element]]]:
    """A part, and what goes in its slots. `dice` is the look's `variant`."""

    def pick(choices: tuple[str, ...]) -> str:
        nonlocal dice
        dice, index = divmod(dice, len(choices))
        return choices[index]

    if look.type in _FOLK:
        body = use("stand_ins/folk", skin=pick(_FOLK_SKINS), cloth=pick(_CLOTHS))
        slots = {"hat": [use(f"parts/{pick(_HATS)}")], "weapon": [use(f"parts/{pick(_WEAPONS)}")]}
        if look.type in ("hero", "promotion"):
            slots["cloak"] = [use("parts/cape", cloth="gold")]
        if look.type in ("class", "soldier", "promotion"):
            slots["guard"] = [use("parts/kite", placed(-21, -26, 0.9), cloth="side")]
        return part("figure", body), slots
    if look.type in _HOSTILE:
        skin = next((_TRAIT_SKINS[trait] for trait in look.traits if trait in _TRAIT_SKINS), pick(_SKINS))
        cloth = pick(_CLOTHS[2:]) if look.type == "enemy" else "side"
        body = use("stand_ins/enemy", skin=skin, bone=f"{skin}.light", cloth=cloth)
        slots = {"head": [use(f"parts/head_{pick(_HEADS)}")], "weapon": [use(f"parts/{pick(_WEAPONS)}")]}
        return part("figure", body), slots
    name = f"stand_ins/{_ALIKE.get(look.type, look.type)}"
    name = name if name in names else "stand_ins/defender"
    body = use(name, cloth=_ELEMENT_CLOTHS.get(look.element or "", pick(_CLOTHS)))
    emblem = f"icons/element_{look.element}"
    slots = {"base": [use(f"parts/{pick(_STANDS)}")], "emblem": [use(emblem)] if emblem in names else []}
    return part(find(name).attributes["data-part"], body), slots
