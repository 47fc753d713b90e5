"""What beats an enemy, in words for the player."""

from shrinehold.content.definition import Text
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.core.language import later
from shrinehold.siege.crowd import Appearance, LayerLeft
from shrinehold.siege.definitions.armour import Trait

AGAINST_TRAITS: dict[Trait, str] = {
    "flesh": later("any hit kills it"),
    "burning": later("[water] kills it at once"),
    "electric": later("[water] kills it at once"),
    "frozen": later("[fire] lands twice. It cannot be slowed"),
}


def against_layer(layer: LayerLeft) -> Text:
    types = layer.types
    advice: list[Text] = []
    if "heavy" in types:
        advice.append(phrase("only [heavy] hits break it; [piercing] slips under"))
    if "blessed" in types:
        advice.append(phrase("[cursed] hits end its blessing"))
    if "metal" in types or "conducts" in types:
        advice.append(phrase("[electric] hits pass through"))
    if "metal" in types or "melts" in types:
        advice.append(phrase("[fire] melts on through it"))
    return joined(map(sentence, advice)) or sentence(phrase("any hit takes a piece"))


def against_traits(look: Appearance) -> Text:
    return joined(sentence(phrase(each)) for each in dict.fromkeys(AGAINST_TRAITS[trait] for trait in look.traits))
