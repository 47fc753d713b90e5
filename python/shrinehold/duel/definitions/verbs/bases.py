"""What the duel's verbs have in common, and the short keys `within`, `only` and `per`."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import replace

from shrinehold.content.definition import Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import Words, phrase
from shrinehold.core.grid import Cell
from shrinehold.duel.definitions.selectors import DuelSelector
from shrinehold.duel.definitions.terms import Steps
from shrinehold.duel.state import Entity
from shrinehold.duel.world import DuelWorld
from shrinehold.rules import amounts
from shrinehold.rules.amounts import Amount, Finder, Formula, Worked
from shrinehold.rules.context import Context
from shrinehold.rules.dialect import WhoWord
from shrinehold.rules.effects import Targeted
from shrinehold.rules.text import Voice

Casting = Context[DuelWorld]
HowMuch = Annotated[Annotated[int, Meta(ge=1, le=20)] | Worked[DuelSelector], Meta(description="How much.")]
Places = WhoWord | DuelSelector

_PER: dict[str, Formula[DuelSelector]] = {
    "top": Formula(count=DuelSelector(who="allies", tag="top")),
    "stone_heart": Formula(stat="stone_hearts"),
    "cursed_enemy": Formula(count=DuelSelector(who="enemies", heart="cursed")),
    "spell": Formula(happened="spell"),
}


class OnEntities(Targeted[DuelSelector], frozen=True, kw_only=True):
    within: Annotated[
        Steps | None, Meta(description="Only those this many steps from what was aimed at, or else from the doer.")
    ] = None
    only: Annotated[DuelSelector | None, Meta(description="Only those of whom this is true.")] = None

    def select(self) -> str | Finder:
        if not (self.within or self.only):
            return self.to
        chosen = DuelSelector(who=self.to) if isinstance(self.to, str) else self.to
        if (
            (only := self.only)
            and isinstance(self.to, str)
            and not (only.who or only.most or only.origin or self.within)
        ):
            return replace(only, who=self.to)
        asked = [DuelSelector(within=self.within, origin="aim")] if self.within else []
        if self.within and isinstance(self.to, str):
            chosen, asked = replace(chosen, within=self.within, origin="aim"), []
        return replace(chosen, all_=(*chosen.all_, *asked, *filter(None, [only])))

    def find(self, context: Context[Any]) -> Sequence[Entity]:
        if self.recipients == "self":
            return (context.doer,)
        return entities_among(context, super().find(context))


class Counted(OnEntities, frozen=True, kw_only=True):
    """An effect with one amount."""

    per: Annotated[
        Literal["top", "stone_heart", "cursed_enemy", "spell"] | None,
        Meta(
            description="Multiplies it by the player's tops, the doer's stone hearts, the enemies that have a "
            "cursed heart, or the spells that the doer has cast this turn. A formula can count anything."
        ),
    ] = None

    @property
    def written(self) -> "Amount[DuelSelector]":
        raise NotImplementedError

    @property
    def happened(self) -> str | None:
        """The rulebook counts only the moments that some part asks about in this way."""
        return _PER[self.per].happened if self.per else None

    @cached_property
    def measured(self) -> "Amount[DuelSelector]":
        return replace(_PER[self.per], times=None if self.written == 1 else self.written) if self.per else self.written

    def measure(self, voice: Voice, things: Words, fixed: Words | None = None) -> Text:
        if self.per == "spell":
            return phrase("{amount} per earlier spell this turn", amount=amounts.measure(self.written, voice, things))
        return amounts.measure(self.measured, voice, things, fixed)

    @property
    def fixed(self) -> int:
        """Its amount, if that is a plain number."""
        return self.measured if isinstance(self.measured, int) else 1


def entities_among(context: Casting, found: Sequence[Any]) -> Sequence[Entity]:
    """A cell stands for whoever is on it."""
    if all(type(each) is Entity for each in found):
        return found
    standing = context.world.standing
    return [entity for each in found if (entity := each if type(each) is Entity else standing.get(each.cell))]


def cells_among(context: Casting, places: "str | Finder", it: Any = None) -> list[Cell]:
    """An entity stands for its cell, and `target` for the one that was aimed at."""
    if places == "target":
        return [context.centre]
    return [each.cell for each in amounts.select(places, context, it or context.doer, "cells")]


def must_stand(card: str | None, content: Content) -> Iterable[Problem]:
    if card and card in content and not hasattr(content[card], "hearts"):
        message = f"`card` names `{card}`, which cannot stand on the board"
        yield Problem(("card",), message, "Name a card of type `summon` or `automate`.")
