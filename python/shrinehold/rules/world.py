"""A game as the language sees it, with its triggers and its statuses. Each mode's world derives from it.

A mode answers the questions of `Things`, and asks those of `Stats`.
"""

from typing import Any, NamedTuple

from msgspec.structs import replace

from shrinehold.rules.context import Context
from shrinehold.rules.dialect import SHARED_MOMENTS
from shrinehold.rules.effects import perform
from shrinehold.rules.rulebook import SCRIPT, Listener, Rulebook
from shrinehold.rules.selectors import admits
from shrinehold.rules.statuses import FOR_GOOD, Held
from shrinehold.rules.tallies import Tallying
from shrinehold.rules.things import T

MOST_FIRINGS = 200  # In one chain, so that two triggers that set each other off come to rest.


class Due(NamedTuple):
    """A trigger that has been set off, and waits for what set it off to finish."""

    listener: Listener
    context: Context[Any]


class World(Tallying[T]):
    __slots__ = ("due", "fired")

    def __init__(self, book: Rulebook) -> None:
        super().__init__(book)
        self.due: list[Due] = []
        self.fired = 0  # The mode sets it back before each action, or each tick.

    # Statuses

    def give(self, thing: T, id: str, stacks: int, lasts: float | None, giver: T) -> int:
        """Gives the stacks that it gained."""
        status = self.book.statuses.get(id)
        if status is None or stacks < 1 or id in self.sheet(thing).immune or id in self.lent(thing).immune:
            return 0
        lasts = status.lasts if lasts is None else lasts
        until = FOR_GOOD if lasts is None else self.deadline(thing, giver, lasts)
        stacks = min(stacks, status.max_stacks)
        source = giver.id if id in self.book.sourced else None
        thing.statuses = status.stacked(thing.statuses, Held(id, stacks, until, source))
        self.status_changed(thing, id, True)
        self.announce("applied", thing, giver, stacks, (id,))
        return stacks

    def take(self, thing: T, id: str, stacks: int) -> int:
        """Gives the stacks that it lost."""
        kept, left = [], stacks
        for held in thing.statuses:
            lost = min(held.stacks, max(0, left)) if held.status == id else 0
            left -= lost
            if lost < held.stacks:
                kept.append(replace(held, stacks=held.stacks - lost))
        if left != stacks:
            thing.statuses = tuple(kept)
            self.status_changed(thing, id, False)
        return stacks - left

    def expire(self, thing: T, now: int) -> None:
        """Ends each status whose deadline is `now` or earlier."""
        if ended := [each for each in thing.statuses if FOR_GOOD < each.until <= now]:
            for held in ended:
                self.announce("expired", thing, None, held.stacks, (held.status,))
            thing.statuses = tuple([each for each in thing.statuses if not FOR_GOOD < each.until <= now])
            for held in ended:
                self.status_changed(thing, held.status, False)

    # Triggers

    def announce(
        self, moment: str, subject: T, other: T | None = None, amount: int = 0, by: tuple[str, ...] = ()
    ) -> None:
        """Sets off the triggers that listen to it. They wait for `settle`."""
        book = self.book
        if moment not in book.noticed:
            return
        if moment in book.remembered:
            self.remember(moment, subject)
        if moment in book.heard:
            self._tell_listeners(moment, subject, other, amount, by)
        if moment in book.script and (anchor := self.anchor()) is not None:
            for listener in book.script[moment]:
                self.set_off(listener, anchor, subject, other, amount, by)

    def _tell_listeners(self, moment: str, subject: T, other: T | None, amount: int, by: tuple[str, ...]) -> None:
        book = self.book
        listening = [subject]
        if moment in book.watched:
            listening = list(self.watchers(moment))
            if id(subject) not in map(id, listening):
                listening.insert(0, subject)
        for bearer in listening:
            listeners = self.sheet(bearer).listeners.get(moment, ())
            if moment in book.radiated:
                listeners = [*listeners, *self.lent(bearer).listeners.get(moment, ())]
            for listener in listeners:
                if bearer is subject or listener.of != "self":
                    self.set_off(listener, bearer, subject, other, amount, by)

    def set_off(
        self, listener: Listener, bearer: T, subject: T, other: T | None, amount: int, by: tuple[str, ...]
    ) -> None:
        if context := self.firing(listener, bearer, subject, other, amount, by):
            self.due.append(Due(listener, context))

    def firing(
        self, listener: Listener, bearer: T, subject: T, other: T | None, amount: int, by: tuple[str, ...]
    ) -> Context[Any] | None:
        """Where the trigger's effects are to happen, if this moment sets it off. That counts against its limit."""
        trigger = listener.trigger
        if (
            trigger.when in SHARED_MOMENTS
            and self.book.hears_only_itself(listener)
            and listener.host.partition("/")[2] not in by
        ):
            return None
        # A moment that usually has another party, such as damage, may come without one.
        target = other if self.book.dialect.moments[trigger.when].other else subject
        context = Context(self, bearer, () if target is None else (target,), None, by)
        context.cause = (listener.host.rpartition("/")[2],)
        context.subject, context.that_much = subject, amount
        context.stacks, context.source = listener.stacks, listener.source
        if not (bearer is subject if listener.of == "self" else admits(listener.of, context, subject)):
            return None
        if trigger.condition is not None and not trigger.condition.holds(context, bearer):
            return None
        if trigger.every:
            self.count(turns := f"game {listener.name} {bearer.id} turns")
            if self.tallies[turns] % trigger.every:
                return None
        if trigger.limit:
            if self.tallies.get(fired := f"{trigger.per or 'turn'} {listener.name} {bearer.id}", 0) >= trigger.limit:
                return None
            self.count(fired)
        return context

    def settle(self) -> None:
        """Lets the triggers that are due happen, in the order in which they were set off."""
        while self.due:
            listener, context = due = self.due.pop(0)
            moment = self.book.dialect.moments[listener.trigger.when]
            posthumous = moment.posthumous and context.subject is context.doer
            scripted = listener.host == SCRIPT
            # A goal counts even in a chain that has been cut short.
            counted = scripted and listener.trigger.per == "game"
            if counted or (self.fired < MOST_FIRINGS and (posthumous or scripted or self.alive(context.doer))):
                self.fired += not counted
                aimed = (context.targets or (context.subject,)) if moment.aims or listener.trigger.of else ()
                context.place = self.place(aimed[0] if aimed else context.doer)
                self.fire(due)

    def fire(self, due: Due) -> None:
        """A mode may wrap it, to tell the player."""
        perform(due.listener.trigger.effects, due.context)
