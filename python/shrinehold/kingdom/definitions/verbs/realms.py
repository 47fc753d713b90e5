"""Verbs for a realm's stores, mood and fate."""

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from shrinehold.content.definition import Text, refers_to
from shrinehold.content.wording import joined, phrase, plural
from shrinehold.kingdom.definitions.ids import UnlockId
from shrinehold.kingdom.definitions.resources import in_order, so_much
from shrinehold.kingdom.definitions.verbs.bases import At, Goods, Percent, RealmVerb, Whom
from shrinehold.rules import amounts
from shrinehold.rules.amounts import select, value
from shrinehold.rules.text import Voice
from shrinehold.rules.worth import Judge

if TYPE_CHECKING:
    from shrinehold.kingdom.things import Thing


class GoodsVerb(RealmVerb, frozen=True, kw_only=True):
    goods: Goods

    def worked_out(self, context: At, it: "Thing") -> dict[str, int]:
        return {id: max(0, value(amount, context, it)) for id, amount in self.goods.items()}

    def spelled(self, voice: Voice) -> Text:
        def one(id: str) -> Text:
            amount = self.goods[id]
            fixed = so_much(voice.content, id, amount) if isinstance(amount, int) else None
            return amounts.measure(amount, voice, voice.stat(id), fixed)

        return joined([one(id) for id in in_order(self.goods) if self.goods[id]], ", ") or phrase("nothing")

    def total(self, judge: Judge) -> float:
        return sum(map(judge.amount, self.goods.values()))


class Gain(GoodsVerb, frozen=True, kw_only=True, tag="gain"):
    """Adds to the stores."""

    def affect(self, context: At, realm: int, it: "Thing") -> int:
        return context.world.gain(realm, self.worked_out(context, it))

    def words(self, voice: Voice) -> Text:
        return phrase("gain {goods}", goods=self.spelled(voice))

    def benefit(self, judge: Judge) -> float:
        return self.total(judge)


class Lose(GoodsVerb, frozen=True, kw_only=True, tag="lose"):
    """Takes from the stores, as far as they go. A `gain` of `last` after it makes it a theft."""

    def affect(self, context: At, realm: int, it: "Thing") -> int:
        return context.world.pay(realm, self.worked_out(context, it))

    def words(self, voice: Voice) -> Text:
        return phrase("lose up to {goods}", goods=self.spelled(voice))

    def benefit(self, judge: Judge) -> float:
        return -self.total(judge)


class Mood(RealmVerb, frozen=True, kw_only=True, tag="mood"):
    """Changes happiness at once."""

    happiness: Annotated[Percent, Meta(description="By how much.")]

    def affect(self, context: At, realm: int, it: "Thing") -> int:
        return abs(context.world.cheer(realm, value(self.happiness, context, it)))

    def words(self, voice: Voice) -> Text:
        if isinstance(self.happiness, int):
            return phrase("{change:+} [happiness]", change=self.happiness)
        return phrase("gain {goods}", goods=amounts.measure(self.happiness, voice, phrase("[happiness]")))

    def benefit(self, judge: Judge) -> float:
        return judge.amount(self.happiness) / 4


class Schedule(RealmVerb, frozen=True, kw_only=True, tag="event"):
    """An event befalls the player in a later round, if its `if` then holds. With `weight: 0` it comes only so."""

    event: Annotated[str, refers_to("events"), Meta(description="Which.")]
    after: Annotated[int, Meta(description="In how many rounds.", ge=1, le=100)] = 1
    about: Annotated[
        Whom | None, Meta(description="Its `target`. Without it, the one that the event's own `about` finds.")
    ] = None

    def affect(self, context: At, realm: int, it: "Thing") -> int:
        from shrinehold.kingdom.play import incidents

        about = select(self.about, context, context.doer) if self.about else ()
        return incidents.schedule(context.world, realm, self.event, self.after, about[0] if about else None)

    def words(self, voice: Voice) -> Text:
        return plural(
            "{event} follows in {n} round", "{event} follows in {n} rounds", self.after, event=voice.title(self.event)
        )

    def benefit(self, judge: Judge) -> float:
        return 0


class GrantUnlock(RealmVerb, frozen=True, kw_only=True, tag="unlock"):
    """Gives an unlock for nothing, whatever it needs."""

    unlock: Annotated[UnlockId, Meta(description="Which.")]

    def affect(self, context: At, realm: int, it: "Thing") -> int:
        from shrinehold.kingdom.realm import unlocking

        return unlocking.grant(context.world, realm, self.unlock)

    def words(self, voice: Voice) -> Text:
        return phrase("unlock {name}", name=voice.title(self.unlock))

    def benefit(self, judge: Judge) -> float:
        return 15


class Win(RealmVerb, frozen=True, kw_only=True, tag="win"):
    """The realm wins the campaign. If that is a rival, the player loses."""

    def affect(self, context: At, realm: int, it: "Thing") -> int:
        from shrinehold.kingdom.war import conquest

        return conquest.triumph(context.world, realm)

    def words(self, voice: Voice) -> Text:
        return phrase("win the campaign")

    def benefit(self, judge: Judge) -> float:
        return 1000
