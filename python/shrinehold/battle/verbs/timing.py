"""Verbs that change when a unit acts, and how much it can do."""

from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.battle.definitions.selector import BattleContext, BattleSelector
from shrinehold.battle.events import Delayed, Refreshed
from shrinehold.battle.state import LATEST, Unit
from shrinehold.battle.verbs.base import UnitVerb
from shrinehold.content.definition import Text
from shrinehold.content.wording import phrase
from shrinehold.core.language import later
from shrinehold.rules import amounts
from shrinehold.rules.amounts import Worked, value
from shrinehold.rules.text import Voice
from shrinehold.rules.worth import Judge

Time = Annotated[
    Annotated[int, Meta(ge=1, le=1000)] | Worked[BattleSelector], Meta(description="By how much. A usual wait is 100.")
]

_REGAINED = {
    "interaction": later("another [interaction]"),
    "moves": later("its moves again"),
    "skills": later("its resting skills back"),
    "reaction": later("its [reaction] back"),
}


class Delay(UnitVerb, frozen=True, kw_only=True, tag="delay"):
    """Puts the target's next turn off."""

    hostile = True

    time: Time

    def touch(self, context: BattleContext, it: Unit) -> int:
        return _shift(context, it, max(0, min(LATEST - it.due, value(self.time, context, it))))

    def phrase(self, voice: Voice) -> Text:
        bare, named = later("add {time} to its [wait]"), later("add {time} to the [wait] of {whom}")
        several = later("add {time} to their [wait]")
        return self.worded(voice, bare, named, bare, several, time=amounts.words(self.time, voice))

    def benefit(self, judge: Judge) -> float:
        return -0.05 * judge.amount(self.time)


class Hurry(UnitVerb, frozen=True, kw_only=True, tag="hurry"):
    """Brings the target's next turn nearer, but never to the present time, so that time always passes."""

    time: Time

    def touch(self, context: BattleContext, it: Unit) -> int:
        world = context.world
        if world.kits[it.id].structure == "inert":
            return 0
        left = it.due - world.state.clock.now + (world.wait(it) if it.id == world.state.active else 0)
        return _shift(context, it, -max(0, min(left - 1, value(self.time, context, it))))

    def phrase(self, voice: Voice) -> Text:
        bare, named = later("take {time} off its [wait]"), later("take {time} off the [wait] of {whom}")
        several = later("take {time} off their [wait]")
        return self.worded(voice, bare, named, bare, several, time=amounts.words(self.time, voice))

    def benefit(self, judge: Judge) -> float:
        return 0.05 * min(100, judge.amount(self.time))


class Refresh(UnitVerb, frozen=True, kw_only=True, tag="refresh"):
    """Gives back something that is spent. Only the unit that is taking its turn can have an interaction or moves."""

    what: Annotated[
        Literal["interaction", "moves", "skills", "reaction"],
        Meta(description="One more `interaction`, all its `moves`, all its resting `skills`, or its `reaction`."),
    ]

    def touch(self, context: BattleContext, it: Unit) -> int:
        state = context.world.state
        if self.what == "skills" and it.resting:
            it.resting = ()
        elif self.what == "reaction" and not it.charged:
            it.charged = True
        elif self.what == "moves" and it.id == state.active and state.moved:
            state.moved = 0
        elif self.what == "interaction" and it.id == state.active:
            state.interactions += 1
        else:
            return 0
        context.world.events.append(Refreshed(it.id, self.what))
        return 1

    def phrase(self, voice: Voice) -> Text:
        return self.give(voice, phrase(_REGAINED[self.what]))

    def benefit(self, judge: Judge) -> float:
        return 5 if self.what == "interaction" else 1.5


def _shift(context: BattleContext, unit: Unit, time: int) -> int:
    if time:
        unit.due += time
        context.world.events.append(Delayed(unit.id, time))
    return abs(time)
