"""What spare goods can do against a raid that is on its way."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from msgspec import Meta

from shrinehold.content.definition import Definition, Problem, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import joined
from shrinehold.kingdom.definitions.card_effects import Stand
from shrinehold.kingdom.definitions.dialect import DIALECT
from shrinehold.kingdom.definitions.effects import Erect, Fortify
from shrinehold.kingdom.definitions.powers import BattleStatuses, battle_text
from shrinehold.kingdom.definitions.resources import Amounts, unpayable
from shrinehold.kingdom.definitions.works import effects_text
from shrinehold.rules.text import Voice


class Preparation(Definition, frozen=True, kw_only=True):
    """What the player can buy for a tile on which a raid is announced. It needs no plot, and the tile's next defence
    uses it up."""

    fewest: ClassVar[int] = 0

    cost: Annotated[Amounts, Meta(description="What it costs a realm of one tile. It grows as an event's amounts do.")]
    effects: Annotated[
        tuple[Fortify | Erect | Stand, ...], Meta(description="What it adds, as a building would.", max_length=8)
    ] = ()
    in_battle: Annotated[BattleStatuses, Meta(description="Battle statuses that the tile's defenders have.")] = ()
    foes_in_battle: Annotated[BattleStatuses, Meta(description="Those that the raiders have.")] = ()

    def text(self, content: Content) -> Text:
        return joined([battle_text(self, Voice(content, DIALECT)), effects_text(self.effects, content)])

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from unpayable(content, "cost", self.cost)
        if not (self.effects or self.in_battle or self.foes_in_battle):
            yield Problem((), "this preparation does nothing", "Add `effects`, `in_battle` or `foes_in_battle`.")
