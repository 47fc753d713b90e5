"""The duel's hearts and tiles in rules text. Each form is a whole phrase, so that a language can inflect it."""

from shrinehold.content.definition import Text
from shrinehold.content.library import Content
from shrinehold.content.wording import Words, phrase, plural
from shrinehold.core.language import tr
from shrinehold.duel.definitions.dialect import DIALECT
from shrinehold.duel.definitions.terms import Heart
from shrinehold.rules.text import Voice, article


def own_voice(content: Content, target: Words | None = None) -> Voice:
    """For the text of an entity."""
    return Voice(content, DIALECT, target)


def hero_voice(content: Content) -> Voice:
    """For the text of a hero, and of what it has."""
    return Voice(content, DIALECT, person=tr("the hero"))


def card_voice(content: Content, target: Words | None = None) -> Voice:
    """For the text of a card that its hero casts."""
    return Voice(content, DIALECT, target, tr("your hero"))


def tile_name(tile: str, voice: Voice) -> Text:
    return voice.term("tiles", tile, _lower(tile, voice, "name"))


def a_tile(tile: str, voice: Voice) -> Text:
    return article(tile_name(tile, voice))


def tiles(tile: str, voice: Voice) -> Text:
    return voice.term("tiles", tile, _lower(tile, voice, "many"))


def _lower(tile: str, voice: Voice, form: str) -> str:
    words = tr(getattr(voice.content.get(f"tiles/{tile}"), form, tile))
    return words[:1].lower() + words[1:] if words[1:].islower() else words


def kind_of_hearts(kind: Heart) -> Text:
    """With no number: "stone hearts"."""
    return phrase(DIALECT.stats[f"{kind}_hearts"].name)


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
