"""Worked examples of what happens to one entity's hearts."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta
from msgspec.structs import astuple

from shrinehold.content.definition import Part, Problem
from shrinehold.content.library import Content
from shrinehold.duel.board import tiles
from shrinehold.duel.definitions.cards import Sorcery
from shrinehold.duel.definitions.terms import CardId, FullHeart, TileId
from shrinehold.duel.examples.subjects import Left, Number, Subject, alone
from shrinehold.duel.play import aiming, vitals
from shrinehold.duel.play.playing import cast
from shrinehold.duel.state import Entity
from shrinehold.duel.world import DuelWorld
from shrinehold.rules.examples import Example


class HeartsGiven(Subject, frozen=True, kw_only=True):
    """An entity that is no hero, on a plain tile: a real card's, one described here, or a card's with changes."""


class HeartsStep(Part, frozen=True, kw_only=True):
    """One thing that happens to it."""

    hit: Annotated[Number | None, Meta(description="It takes this much damage.")] = None
    heal: Annotated[Number | None, Meta(description="It is healed by this much.")] = None
    gain: Annotated[FullHeart | None, Meta(description="It gains this heart.")] = None
    pay: Annotated[Number | None, Meta(description="It pays this much energy, if it can.")] = None
    enter: Annotated[TileId | None, Meta(description="It enters this tile, at no cost, and stays there.")] = None
    new_turn: Annotated[Number | None, Meta(description="This many of its owner's turns end and start.")] = None
    card: Annotated[CardId | None, Meta(description="This spell is cast at it, by a hero beside it.")] = None

    def problems(self, content: Content) -> Iterable[Problem]:
        if sum(each is not None for each in astuple(self)) != 1:
            keys = ", ".join(f"`{name}`" for name in self.__struct_fields__)
            yield Problem((), f"a step needs exactly one of {keys}", "Write one step for each.")
        if self.card in content and self.card not in content.of(Sorcery):
            message = f"`card` names `{self.card}`, which is not cast"
            yield Problem(("card",), message, "Name a card of type `spell` or `terrain`.")


class HeartsThen(Left, frozen=True, kw_only=True):
    """What is left. Only the keys that are written are compared."""

    move_cost: Annotated[Number | None, Meta(description="What a step costs it.")] = None


class HeartsExample(Example, frozen=True, kw_only=True, tag="hearts"):
    """Does things to one entity of a duel, and looks at its hearts and energy."""

    given: Annotated[HeartsGiven, Meta(description="To whom.")]
    when: Annotated[tuple[HeartsStep, ...], Meta(description="What happens, in order.", max_length=1000)] = ()
    then: Annotated[HeartsThen, Meta(description="What must be left.")]

    def outcome(self, content: Content) -> Part:
        entity = self.given.embodied(content, 2, (4, 4))
        world = alone(self.given.adapted(content), entity)
        for step in self.when:
            if world.alive(entity):
                world.fired = 0
                _do(world, entity, step)
                world.settle()
        cost = world.step_cost(entity)
        return HeartsThen(alive=entity.alive, hearts=entity.hearts, energy=entity.energy, move_cost=cost)


def _do(world: DuelWorld, entity: Entity, step: HeartsStep) -> None:
    """A step that the rules refuse changes nothing."""
    vitals.hurt(world, entity, vitals.damage(world, entity, entity, step.hit or 0, ()))
    vitals.heal(world, entity, step.heal or 0)
    if step.gain:
        vitals.gain(world, entity, step.gain)
    if step.pay and entity.can_pay(step.pay):
        vitals.pay(world, entity, step.pay)
    if step.enter:
        world.lay(entity.cell, step.enter)
        tiles.enter(world, entity)
    for _ in range(step.new_turn or 0):
        _next_turn(world, entity)
    if isinstance(card := world.book.cards.get(step.card or ""), Sorcery):
        seat = 0 if card.aim and card.aim.at == "friend" else 1
        cell, aimed = (entity.cell[0] - 1, entity.cell[1]), entity.cell if card.aim else None
        hero = Entity(id=seat, card="", seat=seat, cell=cell, facing="east", hearts=("red",), energy=0, max_energy=0)
        if not aiming.miss(world, card.aim, hero, aimed):
            cast(world, card.effects, hero, aimed, world.book.causes[card.id])


def _next_turn(world: DuelWorld, entity: Entity) -> None:
    world.fired = 0
    world.announce("turn_end", entity)
    world.settle()
    if world.alive(entity):
        world.state.turn += 2
        world.new_turn()
        world.expire(entity, world.state.turn)
        vitals.refresh(world, entity)
        world.announce("turn_start", entity)
        world.settle()
