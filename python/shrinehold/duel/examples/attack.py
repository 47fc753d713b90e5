"""Worked examples of one entity attacking another."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Part, Problem
from shrinehold.content.library import Content
from shrinehold.duel.definitions.cards import WeaponCard
from shrinehold.duel.definitions.terms import CardId, Facing
from shrinehold.duel.definitions.weapons import Weapon
from shrinehold.duel.examples.subjects import Left, Number, Subject, alone
from shrinehold.duel.play import attacks
from shrinehold.rules.examples import Example

Coordinate = Annotated[int, Meta(ge=0, le=15)]


class Combatant(Subject, frozen=True, kw_only=True):
    """One side of an attack: a real card's entity, one described here, or a card's with changes."""

    at: Annotated[tuple[Coordinate, Coordinate], Meta(description="`[x, y]`: x grows east, y south.")]
    facing: Annotated[Facing, Meta(description="Which way it looks.")] = "south"
    weapon: Annotated[Weapon | None, Meta(description="Its weapon.")] = None
    arms: Annotated[CardId | None, Meta(description="The id of a weapon card that it has been given.")] = None

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        if self.arms in content and self.arms not in content.of(WeaponCard):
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


class AttackExample(Example, frozen=True, kw_only=True, tag="attack"):
    """Lets one entity of a duel attack another, and looks at both."""

    given: Annotated[AttackGiven, Meta(description="Who attacks whom.")]
    when: Annotated[tuple[AttackStep, ...], Meta(description="What happens, in order.", max_length=1000)] = ()
    then: Annotated[AttackThen, Meta(description="What must be left.")]

    def outcome(self, content: Content) -> Part:
        sides = (self.given.attacker, self.given.target)
        attacker, target = pair = [side.embodied(content, id, side.at) for id, side in enumerate(sides, 2)]
        world = alone(sides[0].adapted(sides[1].adapted(content)), *pair)
        for entity, side in zip(pair, sides, strict=True):
            entity.facing = side.facing
            if side.weapon:
                entity.weapon, entity.uses = side.weapon, side.weapon.durability
            if side.arms:
                attacks.arm(world, entity, side.arms)
        for _ in range(sum(step.attack for step in self.when)):
            if not attacks.possible(world, attacker, target):
                break
            world.fired = 0
            attacks.attack(world, attacker, target)
        left = [
            CombatantLeft(alive=e.alive, hearts=e.hearts, energy=e.energy, armed=e.weapon is not None) for e in pair
        ]
        return AttackThen(attacker=left[0], target=left[1])
