"""Where a sentence of the language is said: by whom, of whom, and after what."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

if TYPE_CHECKING:
    from shrinehold.rules.world import World

W = TypeVar("W", bound="World[Any]", covariant=True)


class Context(Generic[W]):
    """One casting, one firing of a trigger, or one question put to an aura."""

    __slots__ = (
        "by",
        "cause",
        "doer",
        "killed",
        "last",
        "measure",
        "place",
        "skipped",
        "source",
        "stacks",
        "subject",
        "targets",
        "that_much",
        "them",
        "world",
    )

    def __init__(
        self, world: W, doer: Any, targets: Sequence[Any] = (), place: Any = None, by: tuple[str, ...] = ()
    ) -> None:
        self.world, self.doer, self.targets = world, doer, targets
        self.place = place  # Where it was aimed, if anywhere.
        self.by = by  # What is behind it, such as the card, or the elements of a blow.
        self.cause = by  # What its own effects come of. In a trigger, that is whatever has the trigger.
        self.measure = 0  # What the effect's `measured` comes to, for the one whom it is touching.
        self.subject = doer
        self.that_much = 0
        # Of the status whose trigger or aura this is.
        self.stacks = 1
        self.source: int | None = None
        # Of the last effect.
        self.them: Sequence[Any] = ()
        self.last = 0
        self.killed = self.skipped = False

    @property
    def centre(self) -> Any:
        """Where it was aimed, or else where the doer is."""
        return self.world.place(self.doer) if self.place is None else self.place

    def named(self, who: str, it: Any) -> Sequence[Any]:
        """Those whom a word means. One who is named alone may be dead."""
        world, doer = self.world, self.doer
        if who == "target":
            return self.targets
        if who == "self":
            return (doer,)
        if who == "it":
            return (it,)
        if who == "subject":
            return (self.subject,)
        if who == "them":
            return self.them
        if who == "source":
            source = None if self.source is None else world.thing(self.source)
            return () if source is None else (source,)
        return world.group(who, doer)

    def origin(self, word: str, it: Any) -> Any:
        """The place that a word means, or None if nobody is there."""
        if word == "aim" or (word == "target" and not self.targets):
            return self.centre
        named = self.named(word, it)
        return self.world.place(named[0]) if named else None
