"""What beats an enemy, in words for the player."""

from shrinehold.content.armour import Trait
from shrinehold.content.definition import Text
from shrinehold.content.wording import joined, key, say, sentence
from shrinehold.siege.crowd import Appearance, LayerLeft

AGAINST_TRAITS: dict[Trait, Text] = {
    "flesh": sentence("any hit kills it"),
    "burning": sentence(key("water"), " kills it at once"),
    "electric": sentence(key("water"), " kills it at once"),
    "frozen": sentence(key("fire"), " lands twice. It cannot be slowed"),
}


def against_layer(layer: LayerLeft) -> Text:
    types = layer.types
    advice: list[Text] = []
    if "heavy" in types:
        advice.append(say("only ", key("heavy"), " hits break it; ", key("piercing"), " slips under"))
    if "blessed" in types:
        advice.append(say(key("cursed"), " hits end its blessing"))
    if "metal" in types or "conducts" in types:
        advice.append(say(key("electric"), " hits pass through"))
    if "metal" in types or "melts" in types:
        advice.append(say(key("fire"), " melts on through it"))
    return joined(map(sentence, advice)) or sentence("any hit takes a piece")


def against_traits(look: Appearance) -> Text:
    return joined(dict.fromkeys(AGAINST_TRAITS[trait] for trait in look.traits))
