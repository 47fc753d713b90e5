"""The four keys by which any definition takes part in the language: `tags`, `keywords`, `triggers` and `auras`."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from shrinehold.content.definition import Text
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.rules.amounts import S
from shrinehold.rules.auras import Aura
from shrinehold.rules.dialect import StatusId, TagId
from shrinehold.rules.effects import E
from shrinehold.rules.text import Voice
from shrinehold.rules.triggers import Trigger

MOST_STACKS = 100_000

Tags = Annotated[tuple[TagId, ...], Meta(description="What kinds of thing it is.", max_length=8)]
Keywords = Annotated[
    Annotated[tuple[StatusId, ...], Meta(max_length=8)]
    | Annotated[dict[StatusId, Annotated[int, Meta(ge=1, le=MOST_STACKS)]], Meta(max_length=8)],
    Meta(description="Statuses that it always has: a list, or a mapping that gives each its stacks."),
]
Triggers = Annotated[tuple[Trigger[S, E], ...], Meta(description="What it does by itself.", max_length=6)]
Auras = Annotated[tuple[Aura[S], ...], Meta(description="What holds while it stands.", max_length=6)]


class Powers(NamedTuple):
    """What a definition gives whoever it stands for. Its `powers` expands its short keys into these."""

    tags: Sequence[str] = ()
    keywords: Mapping[str, int] = {}
    triggers: Sequence[Trigger[Any, Any]] = ()
    auras: Sequence[Aura[Any]] = ()

    def text(self, voice: Voice) -> Text:
        """All but the tags, for which each mode has its own place."""
        keywords = (sentence(keyword(id, stacks, voice)) for id, stacks in self.keywords.items())
        auras, triggers = (each.text(voice) for each in self.auras), (each.text(voice) for each in self.triggers)
        return joined([*keywords, *auras, *triggers])


def stacks_of(keywords: tuple[str, ...] | dict[str, int], **short: bool) -> dict[str, int]:
    """`short` are keys such as `flight: true`, each of which stands for the keyword of its name."""
    written = keywords if isinstance(keywords, dict) else dict.fromkeys(keywords, 1)
    return {id: 1 for id, on in short.items() if on} | written


def keyword(id: str, stacks: int, voice: Voice) -> Text:
    return voice.status(id) if stacks == 1 else phrase("{status} {stacks}", status=voice.status(id), stacks=stacks)
