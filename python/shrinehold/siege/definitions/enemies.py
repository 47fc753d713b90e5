"""What marches on the shrine."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Annotated, NamedTuple

from msgspec import Meta

from shrinehold.content.definition import Definition, Part, Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.resources import Amounts, spell_out
from shrinehold.content.wording import joined, key, phrase, plural, sentence
from shrinehold.core.language import tr
from shrinehold.siege.definitions.armour import Body, Layers, Traits, build_phrase
from shrinehold.siege.definitions.attacks import Strike
from shrinehold.siege.definitions.card import SiegeCard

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


class Enemy(Definition, frozen=True, kw_only=True):
    """Something that walks the road to the shrine."""

    speed: Annotated[float, Meta(description="In cells a second.", ge=0.1, le=10)] = 1
    armour: Layers = ()
    body: Body = 1
    traits: Traits = ()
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
    boss: Annotated[bool, Meta(description="Comes once, at the end of the wave of its `first_day`.")] = False
    lives: Annotated[
        Annotated[int, Meta(ge=1, le=1000)] | None,
        Meta(description=f"The lives that it takes at the shrine. Without it 1, or {BOSS_LIVES} for a boss."),
    ] = None
    attack: Annotated[Strike | None, Meta(description="How it strikes the buildings that it passes.")] = None
    leaves: Annotated[Brood | None, Meta(description="What comes out of it when it is killed.")] = None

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
                sentence(joined([key("boss") if self.boss else "", *map(key, self.traits)], ", ")),
                sentence(build_phrase(self.armour, self.body)),
                sentence(phrase("speed {speed}", speed=self.speed)),
                self.attack.text() if self.attack else "",
                self.leaves.text(content) if self.leaves else "",
                sentence(phrase("drops {treasure}", treasure=drops)) if drops else "",
                sentence(plural("takes {n} life", "takes {n} lives", lives)) if lives > 1 else "",
            ]
        )

    def facets(self) -> dict[str, tuple[str, ...]]:
        worn = dict.fromkeys(each for layer in self.armour for each in layer.types)
        return {"type": ("enemy", "boss") if self.boss else ("enemy",), "trait": self.traits, "armour": tuple(worn)}

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from self._brood_problems(content)
        if self.armour and "flesh" in self.traits:
            message = "`armour` does nothing here: any hit kills a `flesh` enemy, whatever it wears"
            yield Problem(("armour",), message, "Remove `armour`, or the `flesh` trait.", "warning", "armour-on-flesh")
        if content.complete and not any(weapon.can_kill(self) for weapon in content.once(weapons)):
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

    def can_kill(self, enemy: Enemy) -> bool:
        doused = self.element == "water" and ("burning" in enemy.traits or "electric" in enemy.traits)
        if self.heavy or doused or "flesh" in enemy.traits:
            return True
        walls = [layer for layer in enemy.armour if "heavy" in layer.types]
        while walls and walls[0].conducts and self.element == "electric":
            walls.pop(0)
        return len(walls) <= self.piercing


def weapons(content: Content) -> frozenset[Weapon]:
    hits = (hit for card in content.of(SiegeCard).values() if card.weight for hit in card.hits())
    return frozenset(Weapon("heavy" in hit.kinds, "piercing" in hit.kinds, hit.element) for hit in hits)
