"""What a duel's board is laid with."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, ClassVar

from msgspec import Meta

from shrinehold.content.definition import Definition, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.duel.definitions.abilities import setting_of
from shrinehold.duel.definitions.names import a_tile, own_voice
from shrinehold.duel.definitions.selectors import DuelSelector
from shrinehold.duel.definitions.terms import UNSEEN, TileId
from shrinehold.duel.definitions.verbs import DuelEffect
from shrinehold.rules.checks import misuses
from shrinehold.rules.dialect import TagId
from shrinehold.rules.powers import Auras, Keywords, Powers, Triggers, stacks_of
from shrinehold.rules.text import Voice

Letter = Annotated[str, Meta(pattern=r"^\S$")]


class Tile(Definition, frozen=True, kw_only=True, dict=True):
    """A kind of tile. Whoever stands on it has its keywords, triggers and auras. Its `enter` triggers fire at once,
    also in passing."""

    namespace = "tiles"
    removable: ClassVar[bool] = False
    dialect: ClassVar[object] = DuelSelector.dialect

    plural: Annotated[
        str, Meta(description="What several are called. Without it, the name and an s.", max_length=120)
    ] = ""
    summary: Annotated[str, Meta(description="A few words for the legend, in place of its text.", max_length=60)] = ""
    letter: Annotated[Letter | None, Meta(description="Stands for it in the `rows` of every board.")] = None
    home_of: Annotated[
        TagId | None,
        Meta(description="Only entities with this tag are summoned on it, but for directly beside the hero."),
    ] = None
    fixed: Annotated[bool, Meta(description="It cannot be changed.")] = False
    spreads: Annotated[
        TileId | None,
        Meta(description="Each turn it marks the nearest cell that its patch touches, and lays this there."),
    ] = None
    counts_as: Annotated[TileId | None, Meta(description="Whatever asks for that tile finds this one too.")] = None
    keywords: Keywords = ()
    triggers: Triggers[DuelSelector, DuelEffect] = ()
    auras: Auras[DuelSelector] = ()

    @property
    def many(self) -> str:
        return self.plural or f"{self.name}s"

    @cached_property
    def powers(self) -> Powers:
        return Powers((), stacks_of(self.keywords), self.triggers, self.auras)

    def text(self, content: Content) -> Text:
        return self._text(own_voice(content))

    def meaning(self, content: Content) -> Text:
        return self._text(own_voice(content)._replace(explains=False))

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": ("tile",)}

    def problems(self, content: Content) -> Iterable[Problem]:
        if self.id == UNSEEN:
            yield Problem(("id",), f"`{UNSEEN}` is what a cell in the dark is called", "Choose another id.")
        first = next((each for each in content.of(Tile).values() if each.letter == self.letter), self)
        if self.letter and first.id != self.id:
            message = f"`{first.id}` has the `letter` `{self.letter}` too"
            yield Problem(("letter",), message, "Choose another, or leave it out and use a board's `legend`.")
        yield from misuses(self, setting_of(content, None))

    def _text(self, voice: Voice) -> Text:
        return joined(self._parts(voice)) or phrase("Does nothing.")

    def _parts(self, voice: Voice) -> list[Text]:
        parts = (
            [phrase("turns one more cell into {tile} each turn", tile=a_tile(self.spreads, voice))]
            if self.spreads
            else []
        )
        if self.fixed:
            parts.append(phrase("cannot be changed"))
        kin = phrase("only {kin} kin are summoned on it", kin=voice.term("tags", self.home_of)) if self.home_of else ()
        return [*map(sentence, parts), self.powers.text(voice), sentence(kin)]
