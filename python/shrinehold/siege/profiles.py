"""What a thing's definitions, its statuses and the auras round it come to. Things that are alike share one."""

from collections.abc import Collection, Iterable
from typing import Any

from shrinehold.rules.rulebook import Sheet
from shrinehold.siege.clock import TICKS_PER_SECOND

Lent = tuple[str, int]  # A status that an aura lends, and the id of its bearer.
Glow = tuple[str, int, int]  # The name of an aura that changes stats or forbids, its stacks, and the id of its bearer.
ANYONE = -1  # For the id of a bearer that makes no difference.

# The names of the world's indexes, beside those of the moments that are watched.
RADIANT, LIT, RESTLESS, PULSING, PRIORITY = "radiant", "lit", "restless", "pulsing", "has priority"
ROVING = "roving"  # Those with an aura that may reach others from one beat to the next.

_PULSES = tuple(f"{PULSING} {tick}" for tick in range(TICKS_PER_SECOND))
_GUARDS = {"be_hurt", "withstand", "damage_taken", "hits_taken", "die"}
CONTESTS = {"attack", "attacked", "accuracy", "dodge"}
HURTS = {"strike", "struck", "damaged", "armour_broken"}


def pulse_of(number: int) -> str:
    """The index of those whose `second` falls on the same tick as an id's, which spreads the work."""
    return _PULSES[number % TICKS_PER_SECOND]


class Profile:
    """Its flags let a crowd that has nothing special skip every question."""

    __slots__ = (
        "answers",
        "arms",
        "caused",
        "contested",
        "element",
        "evasive",
        "guarded",
        "hears",
        "impacts",
        "indexes",
        "mighty",
        "own",
        "paced",
        "sheet",
        "shown",
        "touched",
        "varying",
        "watchful",
    )

    def __init__(
        self,
        own: Sheet,
        sheet: Sheet,
        touched: Collection[str] = (),
        varying: Collection[str] = (),
        hears: Collection[str] = (),
        indexes: Iterable[str] = (),
    ) -> None:
        self.own, self.sheet = own, sheet  # Without the statuses that auras lend, and with them.
        self.touched = frozenset(touched)  # The stats and deeds on which anything bears,
        self.varying = frozenset(varying)  # and those of them that depend on more than the cause of a blow.
        self.hears = frozenset(hears)  # The moments of its own that it or a scenario listens to, or that count.
        self.indexes = tuple(indexes)
        self.guarded = not _GUARDS.isdisjoint(touched)
        self.mighty = "damage_dealt" in touched or "attack" in touched
        self.paced = "speed" in touched or "move" in touched
        self.evasive = "be_aimed_at" in touched
        self.contested = not (CONTESTS.isdisjoint(touched) and CONTESTS.isdisjoint(hears))
        self.watchful = not HURTS.isdisjoint(hears)
        self.element: str | None = None  # Of its attacks, if a status says.
        self.shown = 0  # The place of its statuses in the rulebook's `shown`.
        # For each stat or deed that does not vary. Profiles on which the same auras bear share them.
        self.answers: dict[str, dict[object, Any]] = {}
        self.caused: Collection[str] = ()  # Those whose answers depend on the cause.
        self.arms: dict[object, Any] = {}  # Kept by `attacks`,
        self.impacts: dict[object, Any] = {}  # and by `hits`.


BLANK = Profile(Sheet(), Sheet())
