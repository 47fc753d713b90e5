"""Who is in a game, as the language asks it of a mode, and the game's dice."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, Protocol, TypeVar

from shrinehold.core.game import Outcome
from shrinehold.rules.chance import Roller
from shrinehold.rules.context import Context
from shrinehold.rules.rulebook import Rulebook
from shrinehold.rules.statuses import Held

GROUPS = ("friends", "allies", "enemies", "others", "everyone")


class Thing(Protocol):
    id: int
    statuses: tuple[Held, ...]


T = TypeVar("T", bound=Thing)


class Things(Generic[T]):
    __slots__ = ("book", "roller")

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.roller: Roller | None = None  # Stands in for the dice, in a preview.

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

    # Chance

    def roll(self, sides: int) -> int:
        if sides < 2:
            return 0
        return self.roller.choose((1,) * sides) if self.roller else self.throw(sides)

    def chance(self, percent: int) -> bool:
        if not 0 < percent < 100:
            return percent > 0
        return self.roller.choose((percent, 100 - percent)) == 0 if self.roller else self.throw(100) < percent
