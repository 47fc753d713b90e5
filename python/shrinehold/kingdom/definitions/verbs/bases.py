"""What the kingdom's verbs share."""

from typing import TYPE_CHECKING, Annotated, ClassVar, TypeAlias

from msgspec import Meta

from shrinehold.content.definition import Text
from shrinehold.content.wording import phrase
from shrinehold.kingdom.definitions.resources import MOST_STORED, ResourceId
from shrinehold.kingdom.definitions.selectors import KingdomSelector
from shrinehold.rules.amounts import Worked
from shrinehold.rules.context import Context
from shrinehold.rules.dialect import WhoWord
from shrinehold.rules.effects import Targeted
from shrinehold.rules.text import Voice

if TYPE_CHECKING:
    from shrinehold.kingdom.things import Thing
    from shrinehold.kingdom.world import KingdomWorld

At: TypeAlias = "Context[KingdomWorld]"
Whom = WhoWord | KingdomSelector
Goods = Annotated[
    dict[ResourceId, Annotated[int, Meta(ge=0, le=MOST_STORED)] | Worked[KingdomSelector]], Meta(description="What.")
]
Percent = Annotated[int, Meta(ge=-100, le=100)] | Worked[KingdomSelector]
A_RAID = 20  # What bots take one to cost.


class Verb(Targeted[KingdomSelector], frozen=True, kw_only=True):
    # The sorts of thing that it can be done to. It passes over any other.
    sorts: ClassVar[tuple[str, ...]] = ()

    def touch(self, context: At, it: "Thing") -> int:
        return self.affect(context, it) if it.sort in self.sorts else 0

    def affect(self, context: At, it: "Thing") -> int:
        raise NotImplementedError


class RealmVerb(Targeted[KingdomSelector], frozen=True, kw_only=True):
    """It is done to the realm that each of its recipients belongs to."""

    to: Annotated[Whom, Meta(description="To whose realm: a word or a selector.")] = "realm"

    def touch(self, context: At, it: "Thing") -> int:
        realm = context.world.side(it)
        return self.affect(context, realm, it) if realm >= 0 else 0

    def affect(self, context: At, realm: int, it: "Thing") -> int:
        raise NotImplementedError

    def words(self, voice: Voice) -> Text:
        raise NotImplementedError

    def phrase(self, voice: Voice) -> Text:
        if self.to == "realm":
            return self.words(voice)
        return phrase("for {whom}, {doing}", whom=self.whom(voice), doing=self.words(voice))
