"""What marches on the shrine."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Annotated, NamedTuple

from msgspec import Meta

from shrinehold.content.definition import Part, Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.resources import Amounts, spell_out
from shrinehold.content.wording import joined, key, phrase, plural, sentence
from shrinehold.core.language import tr
from shrinehold.rules.parts import parts_within
from shrinehold.rules.powers import Powers, stacks_of
from shrinehold.rules.text import Voice
from shrinehold.rules.triggers import Trigger
from shrinehold.siege.definitions.armour import build_phrase, conducts
from shrinehold.siege.definitions.attacks import BaseAttack, SoldierAttack, Strike
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.definitions.dialect import DIALECT, OF_INVADERS
from shrinehold.siege.definitions.effects import SiegeEffect
from shrinehold.siege.definitions.effects.base import texts
from shrinehold.siege.definitions.effects.harming import Destroy, Hit
from shrinehold.siege.definitions.elements import Element
from shrinehold.siege.definitions.fighters import Fighter, Soldier
from shrinehold.siege.definitions.selector import SiegeSelector
from shrinehold.siege.definitions.statuses import SiegeStatus

BOSS_LIVES = 5
# Of all the enemies that come out of one, and out of those in turn.
MOST_GENERATIONS = 50
MOST_DESCENDANTS = 500


class Brood(Part, frozen=True, kw_only=True):
    """Enemies that come out of one that is killed."""

    enemy: Annotated[str, refers_to("enemies"), Meta(description="The id of the enemy that comes out.")]
    count: Annotated[int, Meta(description="How many.", ge=1, le=20)] = 2

    def text(self, content: Content) -> Text:
        name = tr(content[self.enemy].name) if self.enemy in content else self.enemy
        return sentence(phrase("leaves {count} × {enemy}", count=self.count, enemy=name))


class Phase(Part, frozen=True, kw_only=True):
    """A turn in the fight with a boss."""

    name: Annotated[str, Meta(description="What the player sees.", min_length=1, max_length=40)]
    at: Annotated[int, Meta(description="It begins when this percent of its body is left.", ge=1, le=99)] = 50
    effects: Annotated[tuple[SiegeEffect, ...], Meta(description="What happens then.", min_length=1, max_length=8)]

    def trigger(self, number: int) -> Trigger[SiegeSelector, SiegeEffect]:
        this_one = SiegeSelector(amount="that_much", at_least=number, at_most=number)
        return Trigger(when="phase", condition=this_one, effects=self.effects)

    def text(self, content: Content) -> Text:
        heading = phrase("{name}, a [phase] at {percent}%:", name=tr(self.name), percent=self.at)
        return joined([heading, texts(self.effects, Voice(content, OF_INVADERS))])


class Enemy(Fighter, frozen=True, kw_only=True):
    """Something that walks the road to the shrine."""

    sort = "enemy"

    xp: Annotated[int, Meta(description="XP for killing it.", ge=0, le=10_000)] = 1
    treasure: Annotated[Amounts, Meta(description="What it drops when it is killed.")] = {}
    first_day: Annotated[int, Meta(description="The day on which it first comes.", ge=1, le=1000)] = 1
    weight: Annotated[
        int,
        Meta(description="How often waves bring it. With 0, only cards and other enemies do.", ge=0, le=10_000),
    ] = 10
    threat: Annotated[
        Annotated[float, Meta(ge=0.2, le=100_000)] | None,
        Meta(
            description="How much of a wave one of them makes up. Without it, worked out from how hard it is to stop."
        ),
    ] = None
    most: Annotated[
        Annotated[int, Meta(ge=1, le=1000)] | None,
        Meta(description="The most in one wave. They are spread through it, as suits one who helps others."),
    ] = None
    boss: Annotated[
        bool, Meta(description="Comes once, near the end of the wave of its `first_day`, or as its faction says.")
    ] = False
    phases: Annotated[tuple[Phase, ...], Meta(description="In the order in which they begin.", max_length=6)] = ()
    lives: Annotated[
        Annotated[int, Meta(ge=1, le=1000)] | None,
        Meta(description=f"The lives that it takes at the shrine. Without it 1, or {BOSS_LIVES} for a boss."),
    ] = None
    attack: Annotated[Strike | None, Meta(description="How it strikes the buildings and soldiers that it passes.")] = (
        None
    )
    melee: Annotated[
        SoldierAttack | None,
        Meta(
            description="How it fights a soldier who blocks it. Without it, by its `attack`, or else as the rules say."
        ),
    ] = None
    leaves: Annotated[Brood | None, Meta(description="What comes out of it when it is killed.")] = None

    @cached_property
    def powers(self) -> Powers:
        phases = (phase.trigger(number) for number, phase in enumerate(self.phases, 1))
        return Powers(
            self.tags, stacks_of(self.traits) | stacks_of(self.keywords), (*self.triggers, *phases), self.auras
        )

    @property
    def written_powers(self) -> Powers:
        return super().written_powers._replace(triggers=self.triggers)

    @property
    def lives_taken(self) -> int:
        return self.lives or (BOSS_LIVES if self.boss else 1)

    @property
    def heavy(self) -> bool:
        return any("heavy" in layer.types for layer in self.armour)

    def descendants(self, content: Content) -> Iterator[tuple["Enemy", int]]:
        """Each generation that it leaves, with how many there are in it. Checked content has a last one."""
        enemy, number = self, 1
        while enemy.leaves and (child := content.of(Enemy).get(enemy.leaves.enemy)):
            number *= enemy.leaves.count
            enemy = child
            yield enemy, number

    def text(self, content: Content) -> Text:
        drops, lives = spell_out(self.treasure), self.lives_taken
        return joined(
            [
                sentence(joined([key("boss") if self.boss else "", *self.trait_words(content)], ", ")),
                sentence(build_phrase(self.armour, self.body)),
                sentence(phrase("speed {speed}", speed=self.speed)),
                self.arms_text(content),
                self.powers_text(content),
                *(phase.text(content) for phase in self.phases),
                self.leaves.text(content) if self.leaves else "",
                sentence(phrase("drops {treasure}", treasure=drops)) if drops else "",
                sentence(plural("takes {n} life", "takes {n} lives", lives)) if lives > 1 else "",
            ]
        )

    def arms_text(self, content: Content) -> Text:
        voice = Voice(content, DIALECT)
        melee = phrase("In close combat: {attack}", attack=self.melee.text(voice)) if self.melee else ()
        return joined([self.attack.text(voice) if self.attack else (), melee])

    def facets(self) -> dict[str, tuple[str, ...]]:
        return super().facets() | ({"type": ("enemy", "boss")} if self.boss else {})

    def fatal_causes(self, content: Content) -> set[str | None]:
        """What kills it at once, whatever it wears. None stands for any hit."""
        statuses = content.of(SiegeStatus)
        keywords = (statuses[id].powers for id in self.powers.keywords if id in statuses)
        auras = (aura for powers in (self.powers, *keywords) for aura in powers.auras if aura.to in (None, "self"))
        conditions = [aura.condition for aura in auras if "withstand" in aura.forbids]
        return {each and each.by for each in conditions if each is None or each.by}

    def problems(self, content: Content) -> Iterator[Problem]:
        yield from super().problems(content)
        yield from self._brood_problems(content)
        for index in range(1, len(self.phases)):
            if self.phases[index].at >= self.phases[index - 1].at:
                yield Problem(("phases", index, "at"), "`at` must be below that of the phase before", "Swap them.")
        if self.armour and None in self.fatal_causes(content):
            message = "`armour` does nothing here: any hit kills a `flesh` enemy, whatever it wears"
            yield Problem(("armour",), message, "Remove `armour`, or the `flesh` trait.", "warning", "armour-on-flesh")
        if content.complete and not any(weapon.can_kill(self, content) for weapon in content.once(weapons)):
            message = "nothing can hurt this enemy: no card has a hit that gets through its `armour`"
            hint = "Add a card with `heavy` damage, or take `heavy` off a layer."
            yield Problem(("armour",) if self.armour else (), message, hint, code="invulnerable")

    def _brood_problems(self, content: Content) -> Iterator[Problem]:
        chain = list(islice(self.descendants(content), MOST_GENERATIONS + 1))
        ids = [self.id, *(enemy.id for enemy, _ in chain)]
        if self.id in ids[1:]:
            circle = " -> ".join(f"`{id}`" for id in ids[: ids.index(self.id, 1) + 1])
            message = f"`leaves` goes in a circle, so a day would never end: {circle}"
            yield Problem(("leaves", "enemy"), message, "End the chain with an enemy that has no `leaves`.")
        elif len(set(ids)) < len(ids):
            return  # It leads into a circle, whose own enemies say so.
        elif len(chain) > MOST_GENERATIONS or sum(number for _, number in chain) > MOST_DESCENDANTS:
            message = f"`leaves` goes past the limit of {MOST_DESCENDANTS} enemies in {MOST_GENERATIONS} generations"
            yield Problem(("leaves",), message, "Lower a `count`, or shorten the chain.", code="limit")


class Weapon(NamedTuple):
    """What decides whether a hit, repeated for long enough, kills."""

    heavy: bool
    piercing: bool
    element: str | None

    def can_kill(self, enemy: Enemy, content: Content) -> bool:
        if self.heavy or enemy.fatal_causes(content) & {None, self.element}:
            return True
        element = content.of(Element).get(self.element or "")
        walls = [layer for layer in enemy.armour if "heavy" in layer.types]
        while walls and conducts(walls[0].types) and element and element.conducted:
            walls.pop(0)
        return len(walls) <= self.piercing


def weapons(content: Content) -> frozenset[Weapon]:
    cards = [card for card in content.of(SiegeCard).values() if card.weight]
    parts = [part for each in (*cards, *content.of(Soldier).values()) for _, part in parts_within(each)]
    hits = [part.hit if isinstance(part, BaseAttack) else part for part in parts if isinstance(part, BaseAttack | Hit)]
    found = {
        Weapon(hit.direct or "heavy" in hit.kinds, "piercing" in hit.kinds, hit.element) for hit in hits if hit.power
    }
    return frozenset(found | {Weapon(True, False, None) for part in parts if isinstance(part, Destroy)})
