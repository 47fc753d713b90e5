"""What an entity in a duel can have for a while, or from the start."""

from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import Text, refers_to
from shrinehold.duel.definitions.abilities import Ability
from shrinehold.duel.definitions.dialect import DIALECT
from shrinehold.duel.definitions.selectors import DuelSelector
from shrinehold.duel.definitions.verbs import DuelEffect
from shrinehold.rules.statuses import Status
from shrinehold.rules.text import Voice


class DuelStatus(Status[DuelSelector, DuelEffect], frozen=True, kw_only=True):
    """A status or a keyword of the duel. What bears on a player, such as the cost of cards, is given to the hero."""

    namespace = "duel_statuses"
    dialect = DIALECT

    ability: Annotated[Ability | None, Meta(description="Its bearer has this ability, in place of its own.")] = None
    hovers: Annotated[bool, Meta(description="Its bearer's figure floats above the board.")] = False
    covers: Annotated[bool, Meta(description="Its picture is drawn over its bearer's figure, and not as a badge.")] = (
        False
    )
    sound: Annotated[Annotated[str, refers_to("sounds")] | None, Meta(description="Heard when it is given.")] = None

    def own_text(self, voice: Voice) -> Text:
        return self.ability.text(voice.content, voice.explains) if self.ability else ()
