"""Short ways to give the game's own statuses. Each is `apply` with a status of a fixed id."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta

from shrinehold.battle.definitions.dialect import lasting
from shrinehold.battle.definitions.selector import BattleContext
from shrinehold.battle.definitions.stats import change_phrase
from shrinehold.battle.events import Cleansed
from shrinehold.battle.state import Unit
from shrinehold.battle.verbs.base import Health, UnitVerb
from shrinehold.content.definition import Text
from shrinehold.content.wording import joined, phrase, say
from shrinehold.core.language import later, tr
from shrinehold.rules import amounts
from shrinehold.rules.amounts import Amount
from shrinehold.rules.text import Voice
from shrinehold.rules.worth import Judge

Given = Sequence[tuple[str, "Amount[Any]"]]

# For each key of `boost`, the status that raises that number and the one that lowers it.
_BOOSTS = {"might": ("mighty", "weakened"), "guard": ("guarded", "sundered"), "move": ("swift", "slowed")}
# Those that a verb gives without naming them.
SHORT_STATUSES = ("haste", "poison", "regrowth", "rooted", "silenced", "mending", *sum(_BOOSTS.values(), ()))


class Cleanse(UnitVerb, frozen=True, kw_only=True, tag="cleanse"):
    """Ends every harmful status."""

    def touch(self, context: BattleContext, it: Unit) -> int:
        world, told = context.world, len(context.world.events)
        ailments = [each for each in it.statuses if world.book.harmful(each.status)]
        for each in ailments:
            world.take(it, each.status, each.stacks)
        if ailments:
            world.events[told:] = [Cleansed(it.id)]
        return len(ailments)

    def phrase(self, voice: Voice) -> Text:
        bare = later("end every ailment")
        return self.worded(voice, bare, later("end every ailment of {whom}"), bare)

    def benefit(self, judge: Judge) -> float:
        return 1.5


class Lasting(UnitVerb, frozen=True, kw_only=True):
    turns: Annotated[int, Meta(description="For how many of the target's own turns.", ge=1, le=20)] = 2

    def given(self) -> Given:
        """The statuses, each with its stacks."""
        raise NotImplementedError

    def touch(self, context: BattleContext, it: Unit) -> int:
        give, doer = context.world.give, context.doer
        return sum([give(it, id, amounts.value(stacks, context, it), self.turns, doer) for id, stacks in self.given()])

    def phrase(self, voice: Voice) -> Text:
        what = phrase("{status} {lasting}", status=self.gift(voice), lasting=lasting(self.turns))
        return what if self.is_implied(voice) else self.give(voice, what)

    def gift(self, voice: Voice) -> Text:
        ((id, _),) = self.given()
        return voice.status(id)

    def benefit(self, judge: Judge) -> float:
        return sum(judge.status(id, judge.amount(stacks), self.turns) for id, stacks in self.given())


class Stacking(Lasting, frozen=True, kw_only=True):
    amount: Health

    def gift(self, voice: Voice) -> Text:
        status = super().gift(voice)
        return amounts.measure(self.amount, voice, status, fixed=say(status, f" {self.amount}"))


class Haste(Lasting, frozen=True, kw_only=True, tag="haste"):
    """Gives `haste`, which halves the target's speed value and what is left of its wait. It does not stack."""

    def given(self) -> Given:
        return (("haste", 1),)


class Poison(Stacking, frozen=True, kw_only=True, tag="poison"):
    """Gives `poison`, which takes health at the end of each of the target's turns. Nothing lessens it."""

    hostile = True

    def given(self) -> Given:
        return (("poison", self.amount),)


class Regrow(Stacking, frozen=True, kw_only=True, tag="regrow"):
    """Gives `regrowth`, which heals at the end of each of the target's turns."""

    def given(self) -> Given:
        return (("regrowth", self.amount),)


class Root(Lasting, frozen=True, kw_only=True, tag="root"):
    """Gives `rooted`, which keeps the target from moving and leaping."""

    hostile = True

    def given(self) -> Given:
        return (("rooted", 1),)


class Silence(Lasting, frozen=True, kw_only=True, tag="silence"):
    """Gives `silenced`, which keeps the target from using skills that are spells."""

    hostile = True

    def given(self) -> Given:
        return (("silenced", 1),)


class Boost(Lasting, frozen=True, kw_only=True, tag="boost"):
    """Raises or lowers the target's numbers for a while. Of two raises of one number, the greater counts."""

    might: Annotated[int, Meta(description="Added to each blow: `mighty` or `weakened`.", ge=-99, le=99)] = 0
    guard: Annotated[int, Meta(description="Taken off physical blows: `guarded` or `sundered`.", ge=-99, le=99)] = 0
    move: Annotated[int, Meta(description="Added to its move allowance: `swift` or `slowed`.", ge=-9, le=9)] = 0

    def changes(self) -> list[tuple[str, int]]:
        return [(key, by) for key in _BOOSTS if (by := getattr(self, key))]

    def given(self) -> Given:
        return [(_BOOSTS[key][by < 0], abs(by)) for key, by in self.changes()]

    def phrase(self, voice: Voice) -> Text:
        text = super().phrase(voice)
        return phrase("give {what}", what=text) if self.is_implied(voice) else text

    def gift(self, voice: Voice) -> Text:
        return joined([change_phrase(key, by) for key, by in self.changes()], ", ") or say(tr("nothing"))
