"""Every migration of a stored game: one file for each mode, whose `STEPS` lead from version 1 to today's."""

import copy
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec.msgpack import decode, encode

from shrinehold.records.migrations import battle, duel, kingdom, runs, shared, siege
from shrinehold.records.migrations.step import ByKind, Definitions, Plain, Step

# A mode that has never changed since its release need not be listed.
STEPS: dict[str, Sequence[type[Step]]] = {
    "shared": shared.STEPS,
    "siege": siege.STEPS,
    "duel": duel.STEPS,
    "battle": battle.STEPS,
    "kingdom": kingdom.STEPS,
}
ADDED = Path(__file__).with_name("added")

Versions = dict[str, int]  # By mode. One that is left out is at version 1.


def versions() -> Versions:
    """Today's."""
    return {name: len(steps) + 1 for name, steps in STEPS.items()}


def is_too_new(stored: Mapping[str, int]) -> bool:
    return any(version > versions().get(name, 1) for name, version in stored.items())


class Upgrade:
    """Brings all that was stored with one set of definitions to today's versions. Bad data may raise anything."""

    def __init__(self, stored: Mapping[str, int], definitions: Definitions) -> None:
        due = [
            (name, version, step)
            for name, steps in STEPS.items()
            for version, step in enumerate(steps, start=2)
            if version > stored.get(name, 1)
        ]
        self._steps: dict[str, list[Step]] = defaultdict(list)
        old: dict[object, ByKind] = {}
        for name, version, step in sorted(due, key=lambda each: each[2].release):
            if step.release not in old:
                kept = copy.deepcopy(definitions)
                old[step.release] = {kind: {each["id"]: each for each in listed} for kind, listed in kept.items()}
            self._steps[name].append(made := step(old[step.release]))
            definitions = _with_added(made.definitions(definitions), ADDED / f"{name}_{version}.json")
        self.definitions, self.needed = definitions, bool(due)

    def setup(self, mode: str, setup: Plain) -> Plain:
        for step in self._steps[mode]:
            setup = step.setup(setup)
        return setup

    def state(self, mode: str, saved: bytes) -> bytes:
        if not self.needed:
            return saved
        data = decode(saved)
        for step in self._steps[mode]:
            data = runs.through(step, mode, data)
        if mode == "kingdom":
            kingdom.upgrade_encounter(self, data)
        return encode(data)

    def memory(self, mode: str, memory: bytes) -> bytes:
        if not (self.needed and memory):
            return memory
        data = decode(memory)
        for step in self._steps[mode]:
            if (data := step.memory(data)) is None:
                return b""
        if mode == "kingdom":
            kingdom.upgrade_captain(self, data)
        return encode(data)

    def action(self, mode: str, action: Plain) -> Plain:
        action = copy.deepcopy(action)
        for step in self._steps[mode]:
            action = step.action(action)
        return action

    def events(self, mode: str, events: list[Any]) -> list[Plain]:
        for step in self._steps[mode]:
            events = [new for old in events for new in step.event(old)]
        for event in events if self.needed and mode == "kingdom" else ():
            kingdom.upgrade_encounter_event(self, event)
        return events


def _with_added(definitions: Definitions, file: Path) -> Definitions:
    """Two modes may add the same definition. One of the stored game's own is never replaced."""
    added = msgspec.json.decode(file.read_bytes(), type=Definitions) if file.exists() else {}
    for kind, listed in added.items():
        own = {each["id"] for each in definitions.setdefault(kind, [])}
        definitions[kind] += [each for each in listed if each["id"] not in own]
    return definitions
