"""A mode's definitions, compiled for the questions that its rules ask all the time."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, get_args

from msgspec import Struct
from msgspec.structs import astuple

from shrinehold.content.definition import Part
from shrinehold.content.library import Content
from shrinehold.core.mode import all_modes
from shrinehold.rules.auras import Aura
from shrinehold.rules.dialect import SHARED_MOMENTS, Dialect
from shrinehold.rules.parts import parts_within
from shrinehold.rules.powers import Powers
from shrinehold.rules.statuses import Held, Status
from shrinehold.rules.triggers import Trigger

SCRIPT = "scenario"  # The host of a scenario's triggers.
LENT = "status"  # Among the things that auras touch: any status at all.


class Listener(Struct, frozen=True):
    trigger: Trigger[Any, Any]
    of: Any  # To whom the moment must happen.
    name: str  # Tells it from its bearer's other triggers.
    host: str  # The address of the definition that has it.
    stacks: int
    source: int | None


class Shining(NamedTuple):
    """An aura, with the stacks and the giver of the status that it belongs to."""

    aura: Aura[Any]
    stacks: int
    source: int | None


class Sheet:
    """All that one thing has from its definitions and its statuses. Things that are alike share one."""

    __slots__ = ("added", "auras", "banned", "changes", "immune", "listeners", "stacks", "tags", "watches")

    def __init__(self) -> None:
        self.tags: set[str] = set()
        self.stacks: dict[str, int] = {}  # Of each status and keyword.
        self.immune: set[str] = set()
        self.changes: dict[str, list[Shining]] = {}  # To itself, by stat or deed.
        # Two short cuts through `changes`: the deeds that are always forbidden, and for each stat to which only
        # fixed numbers are added, their sum.
        self.banned: set[str] = set()
        self.added: dict[str, int] = {}
        self.auras: list[Shining] = []  # Those that reach others, or lend a status.
        self.listeners: dict[str, list[Listener]] = {}  # By moment.
        self.watches: set[str] = set()  # The moments of others that it listens to.


class Rulebook:
    def __init__(
        self, content: Content, dialect: Dialect, hosts: Mapping[str, Powers], script: Sequence[Trigger[Any, Any]] = ()
    ) -> None:
        """`hosts` has the powers of each of the mode's definitions but its statuses, by address.

        `script` has the triggers of the scenario that is played.
        """
        self.content, self.dialect = content, dialect
        kinds = all_modes()[dialect.mode].kinds
        self.statuses: dict[str, Status[Any, Any]] = dict(content.of(kinds[dialect.status_kind]))
        self.hosts = {address: powers for address, powers in hosts.items() if any(powers)}
        every = [*self.hosts.values(), *(each.powers for each in self.statuses.values())]
        auras = [aura for powers in every for aura in powers.auras]
        triggers = [trigger for powers in every for trigger in powers.triggers]
        lent = [self.statuses[aura.status].powers for aura in auras if aura.status in self.statuses]
        # What some aura may bring to a thing that does not have it itself: stats, deeds, moments, and LENT.
        self.radiated = {name for aura in auras if _reaches_out(aura) for name in aura.touches}
        self.radiated |= {name for powers in lent for aura in powers.auras for name in aura.touches}
        self.radiated |= {trigger.when for powers in lent for trigger in powers.triggers} | ({LENT} if lent else set())
        self.touched = {name for aura in auras for name in aura.touches}  # The stats and deeds that anything changes.
        self.forbidden = {deed for aura in auras for deed in aura.forbids}
        self.heard = {trigger.when for trigger in triggers}
        self.watched = {trigger.when for trigger in triggers if self._audience(trigger) != "self"}
        self.script: dict[str, list[Listener]] = {}  # By moment.
        for index, trigger in enumerate(script):
            listener = Listener(trigger, self._audience(trigger), f"{SCRIPT}.{index}", SCRIPT, 1, None)
            self.script.setdefault(trigger.when, []).append(listener)
        self.remembered = _remembered([*script, *_definitions(content, kinds.values())])
        self.noticed = self.heard | self.remembered | self.script.keys()  # Announcing any other moment does nothing.
        # The statuses that ask who gave them. The others forget it, so that their bearers can share a sheet.
        self.sourced = {id for id, status in self.statuses.items() if _asks_source(status)}
        self.sheet = lru_cache(maxsize=4096)(self._timeless_sheet)
        self._shared_sheet = lru_cache(maxsize=2048)(self._sheet)

    def harmful(self, status: str) -> bool:
        return status in self.statuses and self.statuses[status].harmful

    def _timeless_sheet(self, hosts: tuple[str, ...], held: tuple[Held, ...]) -> Sheet:
        return self._shared_sheet(hosts, tuple([(each.status, each.stacks, each.source) for each in held]))

    def _sheet(self, hosts: tuple[str, ...], held: tuple[tuple[str, int, int | None], ...]) -> Sheet:
        """A status that an edit has removed does nothing."""
        sheet, own = Sheet(), [(host, self.hosts[host]) for host in hosts if host in self.hosts]
        sheet.tags.update(tag for _, powers in own for tag in powers.tags)
        if any("use_powers" in self.statuses[id].forbids for id, _, _ in held if id in self.statuses):
            own = []
        innate = [(id, stacks, None) for _, powers in own for id, stacks in powers.keywords.items()]
        statuses = list(self._counting([*innate, *held]))
        sheet.immune.update(id for status, _, _ in statuses for id in status.immune)
        for host, powers in own:
            self._add(sheet, host, powers, 1, None)
        for status, stacks, source in statuses:
            if status.id not in sheet.immune or status.id in status.immune:
                sheet.stacks[status.id] = sheet.stacks.get(status.id, 0) + stacks
                sheet.tags.update(status.tags)
                self._add(sheet, status.address, status.powers, stacks, source)
        for name, changes in sheet.changes.items():
            if any(name in each.aura.forbids and each.aura.condition is None for each in changes):
                sheet.banned.add(name)
            if None not in (numbers := [each.aura.fixed_addition(name, each.stacks) for each in changes]):
                sheet.added[name] = sum(filter(None, numbers))
        return sheet

    def _counting(
        self, held: Iterable[tuple[str, int, int | None]]
    ) -> Iterator[tuple[Status[Any, Any], int, int | None]]:
        """Each status once, but for those whose givings all count separately."""
        merged: dict[object, tuple[Status[Any, Any], int, int | None]] = {}
        for index, (id, stacks, source) in enumerate(held):
            if status := self.statuses.get(id):
                key = index if status.stacking == "separate" else id
                before = merged[key][1] if key in merged else 0
                total = min(status.max_stacks, before + stacks) if status.stacking == "add" else stacks
                if total > before:
                    merged[key] = status, total, source
        yield from merged.values()

    def _add(self, sheet: Sheet, host: str, powers: Powers, stacks: int, source: int | None) -> None:
        for aura in powers.auras:
            if _reaches_out(aura):
                sheet.auras.append(Shining(aura, stacks, source))
            else:
                for name in aura.touches:
                    sheet.changes.setdefault(name, []).append(Shining(aura, stacks, source))
        for index, trigger in enumerate(powers.triggers):
            listener = Listener(trigger, self._audience(trigger), f"{host}.{index}", host, stacks, source)
            sheet.listeners.setdefault(trigger.when, []).append(listener)
            if listener.of != "self":
                sheet.watches.add(trigger.when)

    def _audience(self, trigger: Trigger[Any, Any]) -> Any:
        return trigger.of or self.dialect.moments[trigger.when].of

    def hears_only_itself(self, listener: Listener) -> bool:
        """A status's own `applied` and `expired` are about that status."""
        kind = listener.host.partition("/")[0]
        return listener.trigger.when in SHARED_MOMENTS and not listener.trigger.of and kind == self.dialect.status_kind


def _reaches_out(aura: Aura[Any]) -> bool:
    return aura.to not in (None, "self") or aura.status is not None


def _definitions(content: Content, kinds: Iterable[Any]) -> list[Part]:
    return [each for kind in kinds for sort in get_args(kind) or (kind,) for each in content.of(sort).values()]


def _remembered(own: Iterable[Part]) -> set[str]:
    """Only the moments that something asks about are counted."""
    return {moment for each in own for _, part in parts_within(each) if (moment := getattr(part, "happened", None))}


def _asks_source(status: Status[Any, Any]) -> bool:
    values = (each for _, part in parts_within(status) if part is not status for each in astuple(part))
    return "source" in values
