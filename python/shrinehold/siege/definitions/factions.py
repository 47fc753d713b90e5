"""The armies that lay siege."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Definition, Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.rules.text import Voice, all_of
from shrinehold.siege.definitions.dialect import DIALECT
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.definitions.layouts import Odds

EnemyId = Annotated[str, refers_to("enemies")]


class Faction(Definition, frozen=True, kw_only=True):
    """Who comes in one siege. An enemy that no faction lists comes with all of them."""

    troops: Annotated[
        tuple[EnemyId, ...],
        Meta(
            description="Its ordinary enemies. The seed may shift a `first_day` after the third by one.",
            min_length=1,
            max_length=100,
        ),
    ]
    bosses: Annotated[
        tuple[EnemyId, ...],
        Meta(
            description="They come on the rules' `boss_days`, in an order from the seed, and with more body for each "
            "day after their `first_day`, or less for each before.",
            max_length=30,
        ),
    ] = ()
    lord: Annotated[EnemyId | None, Meta(description="The boss of the last day.")] = None
    waves: Annotated[int, Meta(description="The size of the waves, in percent of the usual.", ge=10, le=1000)] = 100
    weight: Odds = 10

    @property
    def members(self) -> tuple[str, ...]:
        return (*self.troops, *self.bosses, *filter(None, [self.lord]))

    def text(self, content: Content) -> Text:
        title = Voice(content, DIALECT).title
        bosses = phrase("bosses: {names}", names=all_of([*map(title, self.bosses)])) if self.bosses else ()
        lord = phrase("on the last day: {name}", name=title(self.lord)) if self.lord else ()
        return joined(
            map(sentence, [phrase("troops: {names}", names=all_of([*map(title, self.troops)])), bosses, lord])
        )

    def problems(self, content: Content) -> Iterable[Problem]:
        enemies = content.of(Enemy)
        for index, id in enumerate(self.troops):
            if id in enemies and enemies[id].boss:
                yield Problem(("troops", index), f"`{id}` is a boss", "Move it to `bosses`.")
        for path, id in [*((("bosses", n), id) for n, id in enumerate(self.bosses)), (("lord",), self.lord or "")]:
            if id in enemies and not enemies[id].boss:
                yield Problem(path, f"`{id}` is not a boss", "Give it `boss: true`, or move it to `troops`.")
