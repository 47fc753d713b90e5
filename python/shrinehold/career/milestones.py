"""What opens as a player goes on. Until then, a run neither offers nor draws it."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.content.definition import ANY_ID, Definition, Part, Problem, Text
from shrinehold.content.diagnostics import did_you_mean, quoted
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, plural, sentence
from shrinehold.core.language import later, tr
from shrinehold.core.mode import all_modes
from shrinehold.core.setup import MAX_LADDER

# By kind. A name alone does not tell a player where it will turn up.
LABELS = {
    "siege_cards": later("{name} (card)"),
    "commanders": later("{name} (commander)"),
    "siege_factions": later("{name} (faction)"),
    "siege_layouts": later("{name} (map)"),
    "duel_cards": later("{name} (card)"),
    "duel_relics": later("{name} (relic)"),
    "duel_rivals": later("{name} (rival)"),
    "equipment": later("{name} (equipment)"),
    "monsters": later("{name} (monster)"),
    "terrains": later("{name} (terrain)"),
    "battlefields": later("{name} (battlefield)"),
    "landmarks": later("{name} (landmark)"),
    "buildings": later("{name} (building)"),
    "rivals": later("{name} (realm)"),
}


class Needs(Part, frozen=True, kw_only=True):
    """What a player must have done in a mode. All that is stated must hold."""

    runs: Annotated[int, Meta(description="Runs finished, won or lost.", ge=0, le=1000)] = 0
    wins: Annotated[int, Meta(description="Runs won.", ge=0, le=1000)] = 0
    score: Annotated[int, Meta(description="The score of one run.", ge=0, le=10**7)] = 0
    ladder: Annotated[int, Meta(description="A win at this level of the ladder, or higher.", ge=0, le=MAX_LADDER)] = 0

    def text(self) -> Text:
        return joined(
            sentence(words)
            for needed, words in (
                (self.runs, plural("finish {n} run", "finish {n} runs", self.runs)),
                (self.wins, plural("win {n} run", "win {n} runs", self.wins)),
                (self.score, phrase("score {n} in one run", n=self.score)),
                (self.ladder, phrase("win at level {n} of the ladder", n=self.ladder)),
            )
            if needed
        )

    def problems(self, content: Content) -> Iterable[Problem]:
        if self == Needs():
            yield Problem((), "this needs nothing, so it locks nothing", "Add `runs`, `wins`, `score` or `ladder`.")


class Milestone(Definition, frozen=True, kw_only=True):
    """Keeps some content out of a player's runs until they have done something. It locks nothing for `sim`, in a daily
    run, or for a player who has switched on "Unlock everything"."""

    namespace = "milestones"
    apart = True
    fewest = 0

    mode: Annotated[Literal["siege", "duel", "battle", "kingdom"], Meta(description="Whose runs count.")]
    needs: Annotated[Needs, Meta(description="What reaches it.")]
    opens: Annotated[
        tuple[Annotated[str, ANY_ID], ...],
        Meta(description="The ids of the cards, relics, commanders or the like.", min_length=1, max_length=100),
    ]

    def opened(self, content: Content) -> list[Definition]:
        """An id may be one of a kind whose ids are its own."""
        return [content[each] for id in self.opens for each in content.addresses_of(id) if each != self.address]

    def prize(self, content: Content) -> str:
        return ", ".join(dict.fromkeys(map(_labelled, self.opened(content))))

    def text(self, content: Content) -> Text:
        return joined([self.needs.text(), sentence(phrase("unlocks {names}", names=self.prize(content)))])

    def facets(self) -> dict[str, tuple[str, ...]]:
        return {"type": (self.mode,)}

    def problems(self, content: Content) -> Iterable[Problem]:
        for index, id in enumerate(self.opens):
            if content.complete and not content.addresses_of(id):
                message = f"nothing has the id {quoted(id)}{did_you_mean(id, [each.id for each in content])}"
                yield Problem(("opens", index), message, "Name a definition.", severity="warning", code="unknown-id")


def _labelled(opened: Definition) -> str:
    kinds = (name for mode in all_modes().values() for name, kind in mode.kinds.items() if isinstance(opened, kind))
    label = LABELS.get(next(kinds, ""))
    return tr(label, name=tr(opened.name)) if label else tr(opened.name)


KINDS = {"milestones": Milestone}
