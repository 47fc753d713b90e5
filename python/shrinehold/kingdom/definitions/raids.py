"""Who raids a kingdom."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Definition, Problem, Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import joined, phrase, sentence
from shrinehold.kingdom.definitions.ids import MonsterId, all_named
from shrinehold.kingdom.definitions.resources import Amounts, spell_out


class RaidKind(Definition, frozen=True, kw_only=True):
    """Raiders, as a battle and as a siege know them."""

    monsters: Annotated[
        tuple[MonsterId, ...],
        Meta(description="Who it is in a battle. Name one twice for more of it.", min_length=1, max_length=12),
    ]
    enemies: Annotated[
        tuple[Annotated[str, refers_to("enemies")], ...],
        Meta(description="Whom the waves favour in a siege.", max_length=12),
    ] = ()
    strength: Annotated[int, Meta(description="In percent of the usual.", ge=25, le=400)] = 100
    weight: Annotated[
        int, Meta(description="How often it comes from the wild. With 0 only rivals and events send it.", ge=0, le=1000)
    ] = 10
    first_round: Annotated[int, Meta(description="The first in which the wild can send it.", ge=1, le=1000)] = 1
    plunder: Annotated[Amounts, Meta(description="What it carries off if it wins, and leaves if it loses.")] = {}

    def text(self, content: Content) -> Text:
        who = all_named(content, dict.fromkeys(self.monsters))
        stakes = (
            phrase("the winner takes {goods} from the loser", goods=spell_out(content, self.plunder))
            if self.plunder
            else ()
        )
        return joined([sentence(phrase("a [raid] of {monsters}", monsters=who)), sentence(stakes)])

    def problems(self, content: Content) -> Iterable[Problem]:
        if content.complete and not any(each.weight for each in content.of(RaidKind).values()):
            yield Problem(
                ("weight",), "no raid has any `weight`, so the wild has none to send", "Raise one's `weight`."
            )
