"""Kinds of thing, such as undead or structure. They mean the same in every mode."""

from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Definition, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import say
from shrinehold.core.language import tr


class Tag(Definition, frozen=True, kw_only=True):
    """A kind of thing, such as a tribe. It does nothing by itself: selectors ask for it. Its `name` is an adjective,
    as in "undead enemies"."""

    namespace = "tags"

    plural: Annotated[
        Annotated[str, Meta(min_length=1, max_length=120)] | None,
        Meta(description="Makes the name a noun too, as in `your tops`."),
    ] = None
    about: Annotated[str, Meta(description="What its tooltip says.", max_length=500)] = ""

    def text(self, content: Content) -> Text:
        return say(self.about and tr(self.about))

    def meaning(self, content: Content) -> Text:
        return self.text(content)


KINDS = {"tags": Tag}
