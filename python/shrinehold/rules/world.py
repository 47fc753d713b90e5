"""A game as the language sees it. A mode answers the questions of the first part, and asks those of the others."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from msgspec.structs import replace

from shrinehold.core.game import Outcome
from shrinehold.core.language import tr
from shrinehold.rules.amounts import LARGEST, value
from shrinehold.rules.chance import Roller
from shrinehold.rules.context import Context
from shrinehold.rules.dialect import SHARED_MOMENTS
from shrinehold.rules.effects import perform
from shrinehold.rules.rulebook import LENT, SCRIPT, Listener, Rulebook, Sheet, Shining
from shrinehold.rules.selectors import admits, holds
from shrinehold.rules.statuses import FOR_GOOD, Held

MOST_FIRINGS = 200  # In one chain, so that two triggers that set each other off come to rest.
GROUPS = ("friends", "allies", "enemies", "others", "everyone")

Tallies = dict[str, int]
"""How often triggers with a limit have fired, and moments have happened. It is replaced, and never changed."""


class Thing(Protocol):
    id: int
    statuses: tuple[Held, ...]


T = TypeVar("T", bound=Thing)


class Due(NamedTuple):
    """A trigger that has been set off, and waits for what set it off to finish."""

    listener: Listener
    context: Context[Any]


class World(Generic[T]):
    __slots__ = ("_judging", "book", "due", "fired", "roller")

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.due: list[Due] = []
        self.fired = 0  # The mode sets it back before each action, or each tick.
        self.roller: Roller | None = None  # Stands in for the dice, in a preview.
        self._judging = False  # An aura is being asked, so other auras do not count.

    # What a mode answers

    def everyone(self) -> Sequence[T]:
        """The living, oldest first. That is the order in which their triggers fire."""
        raise NotImplementedError

    def side(self, thing: T) -> int:
        raise NotImplementedError

    def alive(self, thing: T) -> bool:
        raise NotImplementedError

    def wounded(self, thing: T) -> bool:
        raise NotImplementedError

    def place(self, thing: T) -> Any:
        """None, if it is nowhere."""
        raise NotImplementedError

    def distance(self, one: Any, other: Any) -> float:
        """Between two places."""
        raise NotImplementedError

    def ids(self, thing: T) -> tuple[str, ...]:
        """The addresses of the definitions whose powers it has: its card, what it wears, what it stands on."""
        raise NotImplementedError

    def base(self, thing: T, stat: str) -> int:
        """A stat before statuses and auras."""
        raise NotImplementedError

    def deadline(self, bearer: T, giver: T, lasts: float) -> int:
        """When a status that is given now ends, on the clock that the mode passes to `expire`. It is above 0."""
        raise NotImplementedError

    def throw(self, sides: int) -> int:
        """A number below `sides`, from the game's dice."""
        raise NotImplementedError

    @property
    def tallies(self) -> Tallies:
        """They are part of the state."""
        raise NotImplementedError

    @tallies.setter
    def tallies(self, tallies: Tallies) -> None:
        raise NotImplementedError

    def own_group(self, who: str, doer: T) -> Sequence[Any]:
        """Those whom one of the dialect's `own_who` means."""
        raise NotImplementedError

    def anchor(self) -> T | None:
        """Who stands for the player in a scenario's triggers. It is always the same one, and may be dead."""
        raise NotImplementedError

    @property
    def decided(self) -> bool:
        """Whether the game has an outcome."""
        raise NotImplementedError

    def conclude(self, outcome: Outcome) -> None:
        """Ends the game, as a scenario's goal does."""
        raise NotImplementedError

    def status_changed(self, thing: T, status: str, gained: bool) -> None:
        """For telling the player, and for whatever the mode works out from statuses."""

    def fire(self, due: Due) -> None:
        """A mode may wrap it, to tell the player."""
        perform(due.listener.trigger.effects, due.context)

    def watchers(self, moment: str) -> Iterable[T]:
        """All who may listen to another's moment. A mode with a crowd keeps a shorter list."""
        return self.everyone()

    def radiant(self) -> Iterable[T]:
        """All who may have an aura that reaches others. A mode with a crowd keeps a shorter list."""
        return self.everyone()

    def thing(self, id: int) -> T | None:
        return next((each for each in self.everyone() if each.id == id), None)

    # Who is who

    def group(self, who: str, doer: T) -> Sequence[Any]:
        if who not in GROUPS:
            return self.own_group(who, doer)
        return [each for each in self.everyone() if self._in_group(who, each, doer)]

    def among(self, who: str, thing: T, context: Context[Any]) -> bool:
        if who == "self":
            return thing is context.doer
        if who in GROUPS:
            return self._in_group(who, thing, context.doer)
        return any(each is thing for each in context.named(who, context.doer))

    def _in_group(self, who: str, thing: T, doer: T) -> bool:
        if thing is doer:
            return who in ("allies", "everyone")
        return who in ("others", "everyone") or (self.side(thing) == self.side(doer)) != (who == "enemies")

    # Stats and deeds

    def sheet(self, thing: T) -> Sheet:
        return self.book.sheet(self.ids(thing), thing.statuses)

    def stat(self, thing: T, stat: str, other: T | None = None, by: tuple[str, ...] = ()) -> int:
        return self.changed(thing, stat, self.base(thing, stat), other, by)

    def changed(
        self, thing: T, stat: str, number: int, other: T | None = None, by: tuple[str, ...] = (), parts: int = 1
    ) -> int:
        """What statuses and auras make of a number, such as the damage of a blow from `other` that comes `by` fire.

        With `parts`, the number and the answer count that many to a point, so that a percentage of little is kept.
        """
        if stat not in self.book.touched:
            return number
        if stat not in self.book.radiated and (
            (sheet := self.sheet(thing)).added.get(stat) or stat not in sheet.changes
        ):
            return number + parts * sheet.added.get(stat, 0)
        judging = self._judging
        bearing = self._bearing(thing, stat, other, by)
        self._judging = True
        try:
            number += parts * sum([value(aura.adds[stat], at, thing) for aura, at in bearing if stat in aura.adds])
            for aura, at in bearing:
                if stat in aura.scales:
                    number = min(LARGEST, number * max(0, value(aura.scales[stat], at, thing)) // 100)
            for aura, at in bearing:
                if stat in aura.at_least:
                    number = max(number, parts * value(aura.at_least[stat], at, thing))
            for aura, at in bearing:
                if stat in aura.at_most:
                    number = min(number, parts * value(aura.at_most[stat], at, thing))
        finally:
            self._judging = judging
        return number

    def may(self, thing: T, deed: str, other: T | None = None, by: tuple[str, ...] = ()) -> bool:
        if deed not in self.book.forbidden:
            return True
        sheet = self.sheet(thing)
        if deed not in sheet.changes and deed not in self.book.radiated:
            return True
        if deed in sheet.banned:
            return False
        # A stat may have the same name.
        return not any(deed in aura.forbids for aura, _ in self._bearing(thing, deed, other, by))

    def forbidder(self, thing: T, deed: str, other: T | None = None) -> str | None:
        """The id of a status of its own that forbids it, for telling the player why."""
        ids = (id for id in self.sheet(thing).stacks if deed in self.book.statuses[id].forbids)
        return next(ids, None)

    def because(self, thing: T, deed: str, refusal: str) -> str:
        """That refusal, with the name of the status that is behind it."""
        id = self.forbidder(thing, deed)
        return tr("{status}: {refusal}", status=tr(self.book.statuses[id].name), refusal=refusal) if id else refusal

    def stacks(self, thing: T, status: str) -> int:
        own = self.sheet(thing).stacks.get(status, 0)
        if own or LENT not in self.book.radiated:
            return own
        return self.lent(thing).stacks.get(status, 0)

    def tags(self, thing: T) -> Collection[str]:
        own = self.sheet(thing).tags
        return own | self.lent(thing).tags if LENT in self.book.radiated else own

    def shown(self, thing: T) -> dict[str, int]:
        """The stacks of each status that it has: its keywords, those that it was given, and those that auras lend."""
        return self.lent(thing).stacks | self.sheet(thing).stacks

    def lent(self, thing: T) -> Sheet:
        """Of the statuses that auras lend it, and that it does not have already."""
        held: list[Held] = []
        if LENT in self.book.radiated:
            own = self.sheet(thing)
            for shining, at in self.reaching(thing, LENT, None, ()):
                if (id := shining.aura.status) and id not in own.stacks and id not in own.immune:
                    held.append(Held(id, source=at.doer.id if id in self.book.sourced else None))
        return self.book.sheet((), tuple(held))

    def reaching(self, thing: T, name: str, other: T | None, by: tuple[str, ...]) -> list[tuple[Shining, Context[Any]]]:
        """The auras that reach out, touch that stat or deed, and hold for it now."""
        if self._judging:
            return []
        found = []
        self._judging = True
        try:
            for bearer in self.radiant():
                for shining in self.sheet(bearer).auras:
                    aura = shining.aura
                    if aura.status if name == LENT else name in aura.touches:
                        at = self._asking(bearer, shining, other, by)
                        if admits(aura.to or "self", at, thing) and holds(aura.condition, at, thing):
                            found.append((shining, at))
        finally:
            self._judging = False
        return found

    def _bearing(self, thing: T, name: str, other: T | None, by: tuple[str, ...]) -> list[tuple[Any, Context[Any]]]:
        """All that bears on a stat or a deed of it now. While an aura is asked, only what is plain counts."""
        own, found = self.sheet(thing).changes.get(name, []), []
        if name in self.book.radiated:
            own = own + self.lent(thing).changes.get(name, [])
            found = [(shining.aura, at) for shining, at in self.reaching(thing, name, other, by)]
        judging, self._judging = self._judging, True
        try:
            for shining in own:
                aura, at = shining.aura, self._asking(thing, shining, other, by)
                if aura.plain or (not judging and holds(aura.condition, at, thing)):
                    found.append((aura, at))
        finally:
            self._judging = judging
        return found

    def _asking(self, bearer: T, shining: Shining, other: T | None, by: tuple[str, ...]) -> Context[Any]:
        context = Context(self, bearer, () if other is None else (other,), None, by)
        context.stacks, context.source = shining.stacks, shining.source
        return context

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
            self.count(*(f"{during} {moment} {whose}" for during in _SPANS for whose in self._whose(subject)))
        if moment in book.heard:
            self._tell_listeners(moment, subject, other, amount, by)
        if moment in book.script and (anchor := self.anchor()) is not None:
            for listener in book.script[moment]:
                self.set_off(listener, anchor, subject, other, amount, by)

    def _tell_listeners(self, moment: str, subject: T, other: T | None, amount: int, by: tuple[str, ...]) -> None:
        book = self.book
        listening: Iterable[T] = (subject,)
        if moment in book.watched:
            listening = list(self.watchers(moment))
            if not any(each is subject for each in listening):
                listening = [subject, *listening]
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

    # Chance

    def roll(self, sides: int) -> int:
        if sides < 2:
            return 0
        return self.roller.choose((1,) * sides) if self.roller else self.throw(sides)

    def chance(self, percent: int) -> bool:
        if not 0 < percent < 100:
            return percent > 0
        return self.roller.choose((percent, 100 - percent)) == 0 if self.roller else self.throw(100) < percent

    # What has happened

    def happened(self, moment: str, thing: T, during: str | None) -> int:
        return self.tallies.get(f"{during or 'turn'} {moment} {thing.id}", 0)

    def happened_among(self, moment: str, who: str, doer: T, during: str | None) -> int:
        """To any of a group, living or dead."""
        every, own = (self.tallies.get(f"{during or 'turn'} {moment} {each}", 0) for each in self._whose(doer)[1:])
        itself = self.happened(moment, doer, during)
        counts = {"allies": own, "friends": own - itself, "enemies": every - own, "others": every - itself}
        return max(0, counts.get(who, every))

    def new_turn(self) -> None:
        """Forgets what is counted by the turn, or by whatever the dialect's `period` is."""
        if self.tallies:
            self.tallies = {key: count for key, count in self.tallies.items() if not key.startswith("turn")}

    def tallies_known(self, ids: Collection[int], side: int) -> Tallies:
        """For a view that shows only those things, and only that side's own doings."""
        known = {f"side {side}", *map(str, ids), *(f"{id} turns" for id in ids)}
        return {key: count for key, count in self.tallies.items() if key.split(" ", 2)[2] in known}

    def _whose(self, thing: T) -> tuple[object, ...]:
        return thing.id, "all", f"side {self.side(thing)}"

    def count(self, *keys: str) -> None:
        tallies = self.tallies
        self.tallies = tallies | {key: tallies.get(key, 0) + 1 for key in keys}


_SPANS = ("turn", "game")
