"""Which trials a run holds, and on which content each game of a pair is played."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec import Struct

from shrinehold.content.bundle import kind_of
from shrinehold.content.definition import Definition
from shrinehold.core import BadSetup, Setup
from shrinehold_tools.lab.benches import BENCHES
from shrinehold_tools.lab.benches.bench import Bench
from shrinehold_tools.lab.changes import Changes
from shrinehold_tools.lab.trials import WHOLE_MOD, Role
from shrinehold_tools.simulation.variants import WHOLE, Variants


class Case(NamedTuple):
    """Something to be tried."""

    id: str
    role: Role
    variants: tuple[str, str]  # The content with it, and without.
    pair: Callable[[Bench[Any], Bench[Any], Setup], tuple[Setup, Setup]]  # From the benches of those two contents.


class Untried(Struct):
    id: str
    reason: str


class Plan:
    def __init__(self, bench: Bench[Any], changes: Changes, setup: Setup) -> None:
        self.bench, self.variants = bench, Variants(changes.originals)
        self.cases: list[Case] = []
        self.untried: list[Untried] = []
        self._changes, self._setup = changes, setup
        self._roles: dict[str, Role] = {
            **dict.fromkeys(bench.foes(), "foe"),
            **dict.fromkeys(bench.sides(), "side"),
            **dict.fromkeys(bench.cards(), "card"),
        }
        # What the flags name, such as a mod's own difficulty, is in every game.
        self._given = changes.named_in(setup)
        self._base = self.variants.name(changes.alone(self._given, self._roles))
        self._covered: set[str] = set()

    def can_try(self, id: str) -> bool:
        """There is no game without one of the game's own foes to compare with."""
        return id in self._changes.changed if self._roles.get(id) == "foe" else id in self._roles

    def add(self, id: str) -> None:
        """Raises BadSetup."""
        definition, role = self.bench.content[id], self._roles.get(id, "rule")
        wanted = [*self._given, *([definition] if id in self._changes.changed else [])]
        if role == "card" and self.bench.lister:
            wanted += self._changes.listing(id, self.bench.lister)
        kept = self._changes.alone(wanted, self._roles)
        alone, is_new = self.variants.name(kept), id not in self._changes.game
        others = [each for each in self._given if each is not definition]
        before = self.variants.name(self._changes.alone(others, self._roles))
        if role == "card":
            # Where no seat but the first takes cards, all new cards share their games without.
            shared = is_new and self.bench.one_seat and definition not in self._given

            def pair(now: Bench[Any], _: Bench[Any], setup: Setup) -> tuple[Setup, Setup]:
                return (setup, setup) if shared else now.pair(setup, id)

            case = Case(id, role, (alone, before if shared else alone), pair)
        elif role == "side":
            was = not is_new and id in self._changes.changed
            case = Case(id, role, (alone, before), lambda now, old, setup: now.side_pair(setup, id, old, was=was))
        else:
            case = Case(id, role, (alone, before), lambda now, _, setup: (now.meeting(setup, id),) * 2)
        self._admit(case)
        # A new token or status comes into play only through what names it. One of the game's own does in other ways.
        self._covered |= {id, *(each for each in kept if each not in self._changes.game)}

    def add_all_changes(self) -> None:
        """Each by itself, and then all together. What cannot be tried goes into `untried`."""
        changes, mode = self._changes, self._setup.mode
        own = [address for address, each in changes.changed.items() if _mode_of(each) in (mode, None)]
        for address in sorted(own, key=lambda each: each not in self._roles):
            if address in self._roles or (address not in self._covered and self._shows_by_itself(address)):
                self._try_to(address, partial(self.add, address))
        tried = self._covered | {each.id for each in self.untried}
        self.untried += [
            Untried(address, _why_not(each, mode)) for address, each in changes.changed.items() if address not in tried
        ]
        removed = [address for address in changes.removed if _mode_of(changes.game[address]) in (mode, None)]
        self.untried += [Untried(each, "It is removed, which only the trial of the whole shows.") for each in removed]
        # A campaign holds the games of every other mode.
        bearing = [*changes.originals] if mode == "kingdom" else [*own, *removed]
        if bearing and not (len(self.cases) == 1 and self._covered >= set(bearing)):
            self._try_to(WHOLE_MOD, lambda: self._add_whole(own))

    def benches(self, case: Case) -> tuple[Bench[Any], Bench[Any]]:
        now, old = (type(self.bench)(self.variants.content(self.bench.content, each)) for each in case.variants)
        return now, old

    def _add_whole(self, changed: Sequence[str]) -> None:
        def pair(now: Bench[Any], old: Bench[Any], setup: Setup) -> tuple[Setup, Setup]:
            return now.whole_pair(setup, changed, old)

        self._admit(Case(WHOLE_MOD, "whole", (WHOLE, self._base), pair))

    def _admit(self, case: Case) -> None:
        case.pair(*self.benches(case), self._setup)
        self.cases.append(case)

    def _try_to(self, id: str, add: Callable[[], None]) -> None:
        try:
            add()
        except BadSetup as error:
            self.untried.append(Untried(id, str(error)))

    def _shows_by_itself(self, address: str) -> bool:
        """A rule that binds both seats leaves the win rate as it was, and some never come into play."""
        definition = self._changes.changed[address]
        in_play = kind_of(definition) in self.bench.always_in_play
        return in_play or (self.bench.one_seat and address == self._setup.difficulty and address in self._changes.game)


def _mode_of(definition: Definition) -> str | None:
    """Each mode declares its own kinds. Nothing for one that several share."""
    package = type(definition).__module__.split(".")[1]
    return "scenario" if definition.apart else package if package in BENCHES else None


def _why_not(definition: Definition, mode: str) -> str:
    if (its := _mode_of(definition)) in BENCHES and its != mode:
        return f"It belongs to another mode; `balance {its}` may try it."
    return f"It is in `{kind_of(definition)}`, and `balance {mode}` cannot try it by itself."
