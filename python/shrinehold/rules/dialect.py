"""What a mode brings to the rules language: its words, and what each means to a reader and to a bot.

A `worth` is counted in points of health, for whoever has the thing in question.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple

from shrinehold.content.definition import Text, from_dialect, refers_to
from shrinehold.content.wording import phrase
from shrinehold.core.language import later

MomentWord = Annotated[str, from_dialect("moments")]
StatWord = Annotated[str, from_dialect("stats")]
ChangeableStat = Annotated[str, from_dialect("changeable")]
DeedWord = Annotated[str, from_dialect("deeds")]
WhoWord = Annotated[str, from_dialect("who")]
OriginWord = Annotated[str, from_dialect("origins")]
MeasureWord = Annotated[str, from_dialect("measures")]
StatusId = Annotated[str, from_dialect("statuses")]
TagId = Annotated[str, refers_to("tags")]

FRIEND, ENEMY, EITHER = 1, -1, 0


class Moment(NamedTuple):
    """Something that a mode announces. It happens to a subject, and may have another party and an amount."""

    own: str  # How it begins a sentence when the trigger has no `of`: "when struck".
    watched: str  # And when it has: "when {who} is struck".
    past: str  # For `happened`: "was struck".
    other: str | None = None  # What the other party is called, if it has one.
    other_side: int = ENEMY  # The other party's usual side, seen from the subject.
    amount: str | None = None  # What `that_much` is, if anything.
    of: str = "self"  # Whose moment it is when the trigger does not say.
    sorts: tuple[str, ...] = ()  # The sorts of thing to which it can happen. Without any, to all.
    often: float = 1.0  # How many times it happens to one thing in its life, for bots.
    posthumous: bool = False  # The subject's own triggers fire though it is dead.
    aims: bool = True  # Its effects are centred on its target. Otherwise, without `of`, on whoever has the trigger.
    every: str = ""  # How it begins with `every`, if it has words of its own for that: "every {n} seconds".


class Stat(NamedTuple):
    """A number that things have."""

    name: str
    about: str
    worth: float | None = None  # Of one more point. A stat without one can be read, but not changed.
    usual: float = 2.0
    percent: bool = False  # It is itself a percentage, such as a chance.
    one: str = ""  # If it counts things, what one is called: "2 damage per stone heart", "+1 pick".


class Deed(NamedTuple):
    """Something that a status can forbid."""

    forbidden: str  # "cannot move"
    loss: float  # What it costs to be forbidden it. It is below 0 for a protection.


class Who(NamedTuple):
    """A word for whom a selector begins with."""

    about: str
    one: str = ""  # What one is called. The language's own single ones are named by the `Voice`.
    many: str = ""  # A word that has no plural means one thing.
    side: int = EITHER
    usual: float = 1.0  # How many there are, for bots.


SHARED_WHO = {
    "self": Who("Whoever has the trigger, the status or the ability.", side=FRIEND),
    "target": Who("What was aimed at, or the other party of the moment or the blow."),
    "subject": Who("The one to whom a trigger's moment happened."),
    "source": Who("Whoever gave the status."),
    "it": Who("The one who is being judged, or whom the effect is touching."),
    "them": Who("Those whom the last effect touched or made."),
    "friends": Who("Those of its side, but not itself.", later("friend"), later("friends"), FRIEND, 2),
    "allies": Who("Those of its side, and itself.", later("ally"), later("allies"), FRIEND, 3),
    "enemies": Who("Those of other sides.", later("enemy"), later("enemies"), ENEMY, 3),
    "others": Who("All but itself.", later("other"), later("others"), EITHER, 5),
    "everyone": Who("All.", later("unit"), later("units"), EITHER, 6),
}
SHARED_MOMENTS = {
    "applied": Moment(
        later("when it is gained"),
        later("when {who} gains a status"),
        later("gained a status"),
        later("the giver"),
        EITHER,
        later("the stacks"),
    ),
    "expired": Moment(
        later("when it runs out"),
        later("when a status of {who} runs out"),
        later("had a status run out"),
        amount=later("the stacks"),
    ),
}
SHARED_DEEDS = {"use_powers": Deed(later("loses its own keywords, triggers and auras"), 1.0)}


@dataclass(frozen=True, eq=False)
class Dialect:
    mode: str
    own_moments: Mapping[str, Moment]
    stats: Mapping[str, Stat]
    own_deeds: Mapping[str, Deed]
    lasting: Callable[[float], Text]  # The words for a duration: "for 2 turns".
    time: str  # What a duration counts, for the reference.
    lifetime: float  # How long a thing usually lives, in that unit, for bots.
    period: str = later("turn")  # What a trigger's `limit` and `happened` are counted in, as in "once a turn".
    own_side: str = later("your {group}")  # How all of the doer's friends are named.
    fractions: bool = False  # Whether a duration or a distance may have one.
    own_who: Mapping[str, Who] = field(default_factory=dict)
    # What a moment or a blow can be `by`, beside the ids of tags, statuses and cards: each with its words.
    causes: Mapping[str, str] = field(default_factory=dict)
    means: Mapping[str, str] = field(default_factory=dict)  # Other words for a cause, after "hits with" or "hit by".

    @cached_property
    def moments(self) -> Mapping[str, Moment]:
        return {**self.own_moments, **SHARED_MOMENTS}

    @cached_property
    def deeds(self) -> Mapping[str, Deed]:
        return {**self.own_deeds, **SHARED_DEEDS}

    @cached_property
    def who(self) -> Mapping[str, Who]:
        return {**SHARED_WHO, **self.own_who}

    @property
    def status_kind(self) -> str:
        return f"{self.mode}_statuses"

    def stat_words(self, word: str, voice: Any) -> Text:
        """A mode whose content adds stats of its own looks those up through the voice."""
        return phrase(self.stats[word].name)

    def aura_words(self, aura: Any, voice: Any) -> Text:
        """A mode may have a sentence of its own for some auras."""
        return ()

    def declaration_of(self, table: str) -> Any:
        """What an author may write where a field is marked `from_dialect(table)`."""
        if table == "statuses":
            return Annotated[str, refers_to(self.status_kind)]
        tables = {
            "moments": [*self.moments],
            "stats": [*self.stats],
            "changeable": [word for word, stat in self.stats.items() if stat.worth is not None],
            "measures": [*self.stats, "distance"],
            "deeds": [*self.deeds],
            "who": [*self.who],
            "origins": ["aim", *(word for word, who in self.who.items() if not who.many)],
        }
        return Literal[tuple(tables[table])]
