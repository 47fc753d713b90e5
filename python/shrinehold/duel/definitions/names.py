"""The duel's hearts, tiles and kin in rules text. Each form is a whole phrase, so that a language can inflect it."""

from shrinehold.content.definition import Text
from shrinehold.content.wording import phrase, plural
from shrinehold.core.language import later
from shrinehold.duel.definitions.terms import Heart, Tile

_TILES: dict[Tile, tuple[str, str]] = {
    "default": (later("a [plain tile]"), later("[plain tiles]")),
    "nature": (later("a [nature tile]"), later("[nature tiles]")),
    "cursed": (later("a [cursed tile]"), later("[cursed tiles]")),
    "curse_source": (later("a [curse source]"), later("[curse sources]")),
    "energy": (later("an [energy tile]"), later("[energy tiles]")),
    "stone": (later("a [stone tile]"), later("[stone tiles]")),
    "pink": (later("a [pink tile]"), later("[pink tiles]")),
}


def a_tile(tile: Tile) -> Text:
    return phrase(_TILES[tile][0])


def tiles(tile: Tile) -> Text:
    return phrase(_TILES[tile][1])


def hearts_of(kind: Heart, n: int = 1) -> Text:
    match kind:
        case "red":
            return plural("a [red heart]", "{n} [red hearts]", n)
        case "empty":
            return plural("an [empty heart]", "{n} [empty hearts]", n)
        case "nature":
            return plural("a [nature heart]", "{n} [nature hearts]", n)
        case "cursed":
            return plural("a [cursed heart]", "{n} [cursed hearts]", n)
        case "energy":
            return plural("an [energy heart]", "{n} [energy hearts]", n)
        case "stone":
            return plural("a [stone heart]", "{n} [stone hearts]", n)


def any_hearts(n: int) -> Text:
    return plural("{n} heart", "{n} hearts", n)
