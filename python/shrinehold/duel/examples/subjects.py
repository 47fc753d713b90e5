"""What the examples of hearts and of attacks share: one or two entities, alone on a wide board."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from shrinehold.content.definition import Part, Problem
from shrinehold.content.library import Content
from shrinehold.core.grid import Cell
from shrinehold.duel.board.cellsets import WIDE
from shrinehold.duel.definitions.cards import Creature
from shrinehold.duel.definitions.terms import MAX_HEARTS, CardId, Heart, Hearts
from shrinehold.duel.play.summoning import embody
from shrinehold.duel.rulebook import DuelBook
from shrinehold.duel.state import Entity, Side, State
from shrinehold.duel.world import DuelWorld
from shrinehold.rules.statuses import Held

Number = Annotated[int, Meta(ge=0, le=1000)]


class Subject(Part, frozen=True, kw_only=True):
    card: Annotated[CardId | None, Meta(description="The id of a summon or an Automate to start from.")] = None
    hearts: Annotated[Hearts | None, Meta(description="Its hearts, from left to right.")] = None
    energy: Annotated[Number | None, Meta(description="Its energy: a card's maximum, or else 0.")] = None
    max_energy: Annotated[Number | None, Meta(description="The most that it can have: a card's, or else 5.")] = None
    flying: Annotated[bool | None, Meta(description="Whether it has Flight.")] = None

    def problems(self, content: Content) -> Iterable[Problem]:
        if self.card is None and self.hearts is None:
            yield Problem((), "`hearts` is missing", "Add `hearts: [red, red]`, or name a `card`.")
        if self.card in content and self.card not in content.of(Creature):
            message = f"`card` names `{self.card}`, which cannot stand on the board"
            yield Problem(("card",), message, "Name a card of type `summon` or `automate`.")

    def embodied(self, content: Content, id: int, cell: Cell) -> Entity:
        entity = Entity(id=id, card="", seat=id & 1, cell=cell, facing="south", hearts=(), energy=0, max_energy=5)
        if self.card:
            entity = embody(content.once(DuelBook).fighters[self.card], id, cell)
        for name in ("hearts", "energy", "max_energy"):
            if (value := getattr(self, name)) is not None:
                setattr(entity, name, value)
        entity.statuses = (Held("flight"),) if self.flying else ()
        return entity

    def adapted(self, content: Content) -> Content:
        """`flying: false` grounds a card that flies."""
        card = content.of(Creature).get(self.card or "")
        return (
            Content([*content, replace(card, flight=False)])
            if card and card.flight and self.flying is False
            else content
        )


class Left(Part, frozen=True, kw_only=True):
    alive: Annotated[bool | None, Meta(description="Whether it lives.")] = None
    hearts: Annotated[
        Annotated[tuple[Heart, ...], Meta(max_length=MAX_HEARTS)] | None, Meta(description="Its hearts.")
    ] = None
    energy: Annotated[Number | None, Meta(description="Its energy.")] = None


def alone(content: Content, *entities: Entity) -> DuelWorld:
    """They have just arrived. The board is so wide that they can stand where they like, and not on the middle."""
    book = content.once(DuelBook)
    sides = Side(hero=""), Side(hero="")
    world = DuelWorld(
        book, State(size=WIDE, tiles=(book.rules.plain_tile,) * WIDE**2, entities=[*entities], sides=sides), quiet=True
    )
    for entity in entities:
        world.announce("arrival", entity)
    world.settle()
    return world
