"""Lines of story."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import ANY_ID, ID_PATTERN, Part, Problem
from shrinehold.content.diagnostics import did_you_mean
from shrinehold.content.library import Content


class Line(Part, frozen=True, kw_only=True):
    """One line of story. The game waits while the player reads it."""

    say: Annotated[str, Meta(description="What is said.", min_length=1, max_length=300)]
    speaker: Annotated[
        Annotated[str, Meta(min_length=1, max_length=60)] | None,
        Meta(description="Who says it. Without it, the name of the `portrait`, or else nobody."),
    ] = None
    portrait: Annotated[
        Annotated[str, Meta(pattern=ID_PATTERN), ANY_ID] | None,
        Meta(description="The id of a hero, a card, an enemy or any other definition, whose picture is shown."),
    ] = None

    def problems(self, content: Content) -> Iterable[Problem]:
        if self.portrait and content.complete and self.portrait not in content:
            meant = did_you_mean(self.portrait, {each.address for each in content})
            message = f"`portrait` names `{self.portrait}`, which nothing is called{meant}"
            yield Problem(("portrait",), message, "Write the id of a hero, a card or an enemy.", code="unknown-id")


Lines = Annotated[tuple[Line, ...], Meta(max_length=30)]
