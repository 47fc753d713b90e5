"""What a hit can be made of, beside its kinds of damage."""

from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Definition, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, say, sentence
from shrinehold.core.language import tr
from shrinehold.rules.text import Voice
from shrinehold.siege.definitions.types import Shot

ElementId = Annotated[str, refers_to("siege_elements", "fire", "water", "electric")]


class Element(Definition, frozen=True, kw_only=True):
    """An element of hits. A status or an aura asks for it with `by`, and so makes its bearer weak or proof to it."""

    namespace = "siege_elements"

    melts: Annotated[bool, Meta(description="When it destroys a layer that melts, it also hits what lies under.")] = (
        False
    )
    conducted: Annotated[bool, Meta(description="It passes through layers that conduct.")] = False
    shot: Annotated[Shot | None, Meta(description="What is seen to fly, unless the attack says.")] = None
    about: Annotated[str, Meta(description="What its tooltip adds.", max_length=500)] = ""

    def text(self, content: Content) -> Text:
        melts = phrase("when it destroys a layer that melts, it also hits what lies under") if self.melts else ()
        passes = phrase("it passes through metal and all else that conducts") if self.conducted else ()
        told = joined([sentence(melts), sentence(passes), say(self.about and tr(self.about))])
        return told or phrase("An element that other rules look for.")

    def meaning(self, content: Content) -> Text:
        return self.text(content)


def element_word(id: str, voice: Voice) -> Text:
    """As it stands inside a sentence."""
    element = voice.content.get(f"{Element.namespace}/{id}")
    return voice.term(Element.namespace, id, tr(element.name).lower() if element else None)
