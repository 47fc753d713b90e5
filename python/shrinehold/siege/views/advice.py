"""What beats a layer of armour, in words for the player."""

from shrinehold.content.definition import Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.rules.text import Voice, any_of
from shrinehold.siege.definitions.armour import conducts, melts
from shrinehold.siege.definitions.dialect import DIALECT
from shrinehold.siege.definitions.elements import Element, element_word
from shrinehold.siege.definitions.rules import rules_of
from shrinehold.siege.views.crowd import LayerLeft


def against_layer(content: Content, layer: LayerLeft) -> Text:
    types, voice, elements = layer.types, Voice(content, DIALECT), content.of(Element).values()
    conducted = any_of([element_word(each.id, voice) for each in elements if each.conducted])
    melting = any_of([element_word(each.id, voice) for each in elements if each.melts])
    advice: list[Text] = []
    if "heavy" in types:
        advice.append(phrase("only [heavy] hits break it; [piercing] slips under"))
    if "blessed" in types:
        seconds = rules_of(content).blessing_returns
        advice.append(phrase("its blessing returns in {seconds} s; [cursed] hits end it", seconds=seconds))
    if conducted and conducts(types):
        advice.append(phrase("{element} hits pass through", element=conducted))
    if melting and melts(types):
        advice.append(phrase("{element} that breaks it also hits what lies under", element=melting))
    return joined(map(sentence, advice)) or sentence(phrase("any hit takes a piece"))
