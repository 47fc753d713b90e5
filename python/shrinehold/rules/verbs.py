"""The effects that mean the same in every mode. A mode lists them among its own, as `Apply[ItsSelector]`."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from shrinehold.content.definition import Text
from shrinehold.content.wording import joined, phrase
from shrinehold.rules import amounts
from shrinehold.rules.amounts import S, Worked, value
from shrinehold.rules.context import Context
from shrinehold.rules.dialect import StatusId
from shrinehold.rules.effects import Targeted
from shrinehold.rules.powers import MOST_STACKS, keyword
from shrinehold.rules.statuses import Duration
from shrinehold.rules.text import Voice
from shrinehold.rules.worth import Judge

Stacks = Annotated[int, Meta(ge=1, le=MOST_STACKS)]


class Apply(Targeted[S], frozen=True, kw_only=True, tag="apply"):
    """Gives a status, with whatever that brings: changes to stats, triggers or auras."""

    status: Annotated[StatusId, Meta(description="Which.")]
    stacks: Annotated[Stacks | Worked[S], Meta(description="How many stacks.")] = 1
    lasts: Annotated[
        Duration | None, Meta(description="How long, in the mode's unit of time. Without it, as the status says.")
    ] = field(default=None, name="for")

    def touch(self, context: Context[Any], it: Any) -> int:
        return int(context.world.give(it, self.status, value(self.stacks, context, it), self.lasts, context.doer))

    def phrase(self, voice: Voice) -> Text:
        if isinstance(self.stacks, int):
            what = keyword(self.status, self.stacks, voice)
        else:
            what = amounts.measure(self.stacks, voice, voice.status(self.status))
        status = voice.content.get(f"{voice.dialect.status_kind}/{self.status}")
        usual = getattr(status, "lasts", None)
        lasts = usual if self.lasts is None else self.lasts
        lasting = () if lasts is None else voice.dialect.lasting(lasts)
        if voice.is_state(self.status) and isinstance(self.stacks, int):
            if self.is_own(voice):
                return self.own(joined([phrase("become {state}", state=what), lasting]), voice)
            return joined([phrase("make {whom} {state}", whom=self.whom(voice), state=what), lasting])
        if getattr(status, "harmful", False) and not self.is_own(voice):
            return joined([phrase("inflict {status} on {whom}", status=what, whom=self.whom(voice)), lasting])
        return self.give(voice, what, lasting)

    def benefit(self, judge: Judge) -> float:
        return judge.status(self.status, judge.amount(self.stacks), self.lasts)


class Remove(Targeted[S], frozen=True, kw_only=True, tag="remove"):
    """Takes statuses away. Their `expired` triggers do not fire, and keywords stay."""

    status: Annotated[StatusId | None, Meta(description="Which. Without it, all that `which` says.")] = None
    which: Annotated[Literal["all", "harmful", "helpful"], Meta(description="Without a `status`, these.")] = "all"
    stacks: Annotated[Stacks | Worked[S] | None, Meta(description="Only this many stacks.")] = None

    def touch(self, context: Context[Any], it: Any) -> int:
        world = context.world
        stacks = MOST_STACKS if self.stacks is None else value(self.stacks, context, it)
        ids = [self.status] if self.status else dict.fromkeys(each.status for each in it.statuses)
        if not self.status and self.which != "all":
            ids = [id for id in ids if world.book.harmful(id) == (self.which == "harmful")]
        return sum([world.take(it, id, stacks) for id in ids])

    def phrase(self, voice: Voice) -> Text:
        every = {"all": phrase("every status"), "harmful": phrase("every ailment"), "helpful": phrase("every boon")}
        what = voice.status(self.status) if self.status else every[self.which]
        if self.stacks is not None:
            what = amounts.measure(self.stacks, voice, what)
        if self.is_own(voice):
            return self.own(phrase("lose {what}", what=what), voice)
        return phrase("remove {what} from {whom}", what=what, whom=self.whom(voice))

    def benefit(self, judge: Judge) -> float:
        if self.status:
            return -0.5 * judge.status(self.status, 1, None)
        return {"all": 0.0, "harmful": 0.7, "helpful": -0.7}[self.which]
