"""Worked examples of hearts and attacks, run through the code that a duel uses."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta
from msgspec.structs import astuple

from shrinehold.content.definition import Part, Problem, refers_to
from shrinehold.content.library import Content
from shrinehold.core.grid import Cell
from shrinehold.duel import attacks, hearts, tiles, vitals
from shrinehold.duel.arena import Arena
from shrinehold.duel.casting import cast, settle
from shrinehold.duel.definitions.cards import Arms, Creature, Sorcery
from shrinehold.duel.definitions.fighters import Weapon
from shrinehold.duel.definitions.terms import MAX_HEARTS, Facing, FullHeart, Heart, Hearts, Tile
from shrinehold.duel.rulebook import Rulebook
from shrinehold.duel.state import Entity, Side, State
from shrinehold.duel.summoning import embody
from shrinehold.rules.examples import Example

SIZE = 33  # Larger than any board, so that an example can stand where it likes, and not on the middle.
Number = Annotated[int, Meta(ge=0, le=1000)]
Coordinate = Annotated[int, Meta(ge=0, le=15)]
CardId = Annotated[str, refers_to("duel_cards")]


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
            entity = embody(content.once(Rulebook).fighters[self.card], id, cell)
        for name in ("hearts", "energy", "max_energy", "flying"):
            if (value := getattr(self, name)) is not None:
                setattr(entity, name, value)
        return entity


class HeartsGiven(Subject, frozen=True, kw_only=True):
    """An entity that is no hero, on a plain tile: a real card's, one described here, or a card's with changes."""


class HeartsStep(Part, frozen=True, kw_only=True):
    """One thing that happens to it."""

    hit: Annotated[Number | None, Meta(description="It takes this much damage.")] = None
    heal: Annotated[Number | None, Meta(description="It is healed by this much.")] = None
    gain: Annotated[FullHeart | None, Meta(description="It gains this heart.")] = None
    pay: Annotated[Number | None, Meta(description="It pays this much energy, if it can.")] = None
    enter: Annotated[Tile | None, Meta(description="It enters this tile, at no cost, and stays there.")] = None
    new_turn: Annotated[Number | None, Meta(description="This many of its owner's turns start.")] = None
    card: Annotated[CardId | None, Meta(description="This spell is cast at it, by a hero beside it.")] = None

    def problems(self, content: Content) -> Iterable[Problem]:
        if sum(each is not None for each in astuple(self)) != 1:
            keys = ", ".join(f"`{name}`" for name in self.__struct_fields__)
            yield Problem((), f"a step needs exactly one of {keys}", "Write one step for each.")
        if self.card in content and self.card not in content.of(Sorcery):
            message = f"`card` names `{self.card}`, which is not cast"
            yield Problem(("card",), message, "Name a card of type `spell` or `terrain`.")


class Left(Part, frozen=True, kw_only=True):
    alive: Annotated[bool | None, Meta(description="Whether it lives.")] = None
    hearts: Annotated[
        Annotated[tuple[Heart, ...], Meta(max_length=MAX_HEARTS)] | None, Meta(description="Its hearts.")
    ] = None
    energy: Annotated[Number | None, Meta(description="Its energy.")] = None


class HeartsThen(Left, frozen=True, kw_only=True):
    """What is left. Only the keys that are written are compared."""

    move_cost: Annotated[Number | None, Meta(description="What a step costs it.")] = None


class Combatant(Subject, frozen=True, kw_only=True):
    """One side of an attack: a real card's entity, one described here, or a card's with changes."""

    at: Annotated[tuple[Coordinate, Coordinate], Meta(description="`[x, y]`: x grows east, y south.")]
    facing: Annotated[Facing, Meta(description="Which way it looks.")] = "south"
    weapon: Annotated[Weapon | None, Meta(description="Its weapon.")] = None
    arms: Annotated[CardId | None, Meta(description="The id of a weapon card that it has been given.")] = None

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        if self.arms in content and self.arms not in content.of(Arms):
            yield Problem(("arms",), f"`arms` names `{self.arms}`, which is no weapon", "Name a card of type `weapon`.")


class AttackGiven(Part, frozen=True, kw_only=True):
    """Two enemies on plain tiles."""

    attacker: Annotated[Combatant, Meta(description="Who attacks.")]
    target: Annotated[Combatant, Meta(description="Who is attacked.")]

    def problems(self, content: Content) -> Iterable[Problem]:
        if self.attacker.at == self.target.at:
            yield Problem(("target", "at"), "both stand `at` the same cell", "Move one of them.")


class AttackStep(Part, frozen=True, kw_only=True):
    """Some attacks."""

    attack: Annotated[Number, Meta(description="How many times it tries.")]


class CombatantLeft(Left, frozen=True, kw_only=True):
    """What is left of one side. Only the keys that are written are compared."""

    armed: Annotated[bool | None, Meta(description="Whether it has a weapon.")] = None


class AttackThen(Part, frozen=True, kw_only=True):
    """What is left of the two."""

    attacker: Annotated[CombatantLeft | None, Meta(description="Of the attacker.")] = None
    target: Annotated[CombatantLeft | None, Meta(description="Of the target.")] = None


def run_hearts(given: HeartsGiven, steps: Iterable[HeartsStep], content: Content) -> HeartsThen:
    entity = given.embodied(content, 2, (4, 4))
    arena = _arena(content, entity)
    for step in steps:
        if entity.alive:
            _do(arena, entity, step)
            settle(arena)
    cost = hearts.step_cost(entity.hearts)
    return HeartsThen(alive=entity.alive, hearts=entity.hearts, energy=entity.energy, move_cost=cost)


def run_attack(given: AttackGiven, steps: Iterable[AttackStep], content: Content) -> AttackThen:
    sides = (given.attacker, given.target)
    attacker, target = pair = [side.embodied(content, id, side.at) for id, side in enumerate(sides, 2)]
    arena = _arena(content, *pair)
    for entity, side in zip(pair, sides, strict=True):
        entity.facing = side.facing
        if side.weapon:
            entity.weapon, entity.uses = side.weapon, side.weapon.durability
        if side.arms:
            attacks.arm(arena, entity, content.of(Arms)[side.arms])
    for step in steps:
        for _ in range(step.attack):
            if not attacks.possible(attacker, target):
                break
            arena.fired = 0
            attacks.attack(arena, attacker, target)
    left = [CombatantLeft(alive=e.alive, hearts=e.hearts, energy=e.energy, armed=e.weapon is not None) for e in pair]
    return AttackThen(attacker=left[0], target=left[1])


def _arena(content: Content, *entities: Entity) -> Arena:
    plain: tuple[Tile] = ("default",)
    state = State(size=SIZE, tiles=plain * SIZE**2, entities=[*entities], sides=(Side(hero=""), Side(hero="")))
    return Arena(content.once(Rulebook), state, quiet=True)


def _do(arena: Arena, entity: Entity, step: HeartsStep) -> None:
    arena.fired = 0
    vitals.hurt(arena, entity, step.hit or 0)
    vitals.heal(arena, entity, step.heal or 0)
    if step.gain:
        vitals.gain(arena, entity, step.gain)
    if step.pay and entity.can_pay(step.pay):
        vitals.pay(arena, entity, step.pay)
    if step.enter:
        arena.state.lay(entity.cell, step.enter)
        tiles.enter(arena, entity)
    for _ in range(step.new_turn or 0):
        if entity.alive:
            entity.has_bathed = False
            vitals.refresh(arena, entity)
            arena.set_off("turn_start", entity)
            settle(arena)
    if isinstance(card := arena.book.cards.get(step.card or ""), Sorcery):
        seat = 0 if card.aim and card.aim.at == "friend" else 1
        cell = (entity.cell[0] - 1, entity.cell[1])
        hero = Entity(id=seat, card="", seat=seat, cell=cell, facing="east", hearts=("red",), energy=0, max_energy=0)
        cast(arena, card.effects, hero, entity.cell if card.aim else None)


class HeartsExample(Example, frozen=True, kw_only=True, tag="hearts"):
    """Does things to one entity of a duel, and looks at its hearts and energy."""

    given: Annotated[HeartsGiven, Meta(description="To whom.")]
    when: Annotated[tuple[HeartsStep, ...], Meta(description="What happens, in order.", max_length=1000)] = ()
    then: Annotated[HeartsThen, Meta(description="What must be left.")]

    def outcome(self, content: Content) -> Part:
        return run_hearts(self.given, self.when, content)


class AttackExample(Example, frozen=True, kw_only=True, tag="attack"):
    """Lets one entity of a duel attack another, and looks at both."""

    given: Annotated[AttackGiven, Meta(description="Who attacks whom.")]
    when: Annotated[tuple[AttackStep, ...], Meta(description="What happens, in order.", max_length=1000)] = ()
    then: Annotated[AttackThen, Meta(description="What must be left.")]

    def outcome(self, content: Content) -> Part:
        return run_attack(self.given, self.when, content)


RULES = [HeartsExample, AttackExample]
