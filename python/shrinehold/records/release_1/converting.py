"""Converts a file of 0.1.0: that release's rules play it again, and today's recorder records them as version 1."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.msgpack import decode, encode
from msgspec.structs import replace

from shrinehold.core import BadReplay, Match
from shrinehold.core.basis import Basis, ModStamp
from shrinehold.core.replay import Move
from shrinehold.records import packing
from shrinehold.records.recorder import Recorder, make_again
from shrinehold.records.recording import Recording
from shrinehold.records.reel import blaming_the_file
from shrinehold.records.release_1 import sealed
from shrinehold.records.release_1.files import OldGame, OldReplay, OldSave
from shrinehold.records.snapshot import Snapshot

GAMES = {"siege": "siege.Siege", "duel": "duel.Duel", "battle": "battle.Battle", "kingdom": "campaign.Campaign"}
RULES = "release 1"


def recording_of(replay: OldReplay) -> Recording:
    """Raises BadReplay unless the game goes as the file says."""
    with blaming_the_file():
        content = _unpacked(replay.definitions)
        # A replay of an error ends with the action or the tick that raised, and has no result but its mode and seed.
        crashed = "hash" not in replay.result
        game, recording = _recorded(content, replay, replay.ticks - crashed)
        result = {"outcome": game.outcome, "actions": len(replay.moves), "hash": game.hash(), **game.summary()}
    for key, value in () if crashed else result.items():
        if replay.result.get(key) != value:
            raise BadReplay(f"it records {key!r} as {replay.result.get(key)!r}, but the game gives {value!r}")
    return recording


def snapshot_of(mode: str, basis: Basis, save: OldSave, mods: Sequence[ModStamp], replays: Iterable[Path]) -> Snapshot:
    """Bad data may raise anything."""
    content = _content_for(basis, mods, replays)
    game, recording = _Game(_rules(mode).load(content, save.state)), Recording()
    game.legal(), game.summary()
    with suppress(Exception):  # Then it is recorded from here on.
        again, recorded = _recorded(content, save, game.tick)
        recording = recorded if again.hash() == game.hash() else recording
    return Snapshot(
        versions={},
        actions=len(save.moves),
        definitions=_packed(content),
        state=packing.pack(game.save()),
        memories=[_memory(mode, each) for each in save.memories],
        recording=recording,
        guessed=content.digest != basis.content,
    )


class _Game:
    """One of that release's games, whose `save` adds what a battle then drew again on every load."""

    def __init__(self, game: Any) -> None:
        self._game = game

    def __getattr__(self, name: str) -> Any:
        return getattr(self._game, name)

    content = None

    def hash(self) -> str:
        return hashlib.blake2b(self._game.save(), digest_size=8).hexdigest()

    def save(self) -> bytes:
        game, saved = self._game, self._game.save()
        if game.setup.mode == "battle":
            return _with_drawn(game)
        if game.setup.mode == "kingdom" and game.contest and game.contest.setup.mode == "battle":
            parts = decode(saved, type=dict[str, msgspec.Raw])
            return encode({**parts, "encounter": _with_drawn(game.contest)})
        return bytes(saved)


def _with_drawn(battle: Any) -> bytes:
    terms, state = battle.fight.terms, battle.fight.state
    if [kit.recruit.name for kit in terms.kits] != [unit.name for unit in state.units]:
        raise ValueError("these definitions draw other units for it")
    drawn = {
        "terrain": terms.terrain.id,
        "goal": terms.goal,
        "horoscope": terms.horoscope and terms.horoscope.id,
        "bands": terms.bands,
        "grounds": [each.id for each in terms.field.grounds],
        "banner": terms.field.banner,
    }
    return encode((battle.setup, drawn, state))


def _recorded(content: Any, old: OldGame, ticks: int) -> tuple[_Game, Recording]:
    setup = msgspec.convert(old.setup, sealed.module("core.game").Setup)
    rules = _rules(setup.mode)
    game: Any = _Game(rules.load(content, old.origin) if old.origin else rules.start(content, setup))
    match, moves = Match(game), [each for each in old.moves if each.hash]
    recorder = Recorder(match)
    try:
        for made in make_again(match, (Move(each.tick, each.action) for each in moves), ticks):
            if (game.tick, game.hash()) != (made.tick, moves[match.actions - 1].hash):
                raise BadReplay(f"the game differs from the record after action {match.actions}, at tick {made.tick}")
    except (sealed.module("core.game").Refused, msgspec.ValidationError) as error:
        raise BadReplay(f"action {match.actions + 1} cannot be made: {error}") from None
    recording = recorder.take(lambda _: _packed(content))()
    segments = tuple(replace(each, versions={}, rules=RULES) for each in recording.segments)
    return game, replace(recording, segments=segments)


def _rules(mode: str) -> Any:
    package, name = GAMES[mode].split(".")
    return getattr(sealed.module(f"{package}.game"), name)


def _content_for(basis: Basis, mods: Sequence[ModStamp], replays: Iterable[Path]) -> Any:
    """A save has only their digest. Failing the very definitions, it gets the nearest."""
    nearest = None
    for content in filter(None, _candidates(basis, mods, replays)):
        if content.digest == basis.content:
            return content
        nearest = content
    return nearest


def _candidates(basis: Basis, mods: Sequence[ModStamp], replays: Iterable[Path]) -> Iterator[Any]:
    yield sealed.content()
    # That release wrote a replay of every game that was left, and a replay has its definitions.
    for file in replays:
        content = None
        with suppress(Exception):
            if (replay := sealed.module("core.replay").read_replay(file)).basis.content == basis.content:
                content = _unpacked(replay.basis.definitions)
        yield content
    for known in ({}, {mod.id: mod.folder for mod in mods}):
        folders = [Path(known.get(mod.id, mod.folder)) for mod in basis.mods]
        if folders := [each for each in folders if os.path.isdir(each)]:
            yield sealed.content_with(folders)


def _unpacked(definitions: bytes) -> Any:
    basis = sealed.module("core.basis").Basis(game="", content="", definitions=definitions)
    return sealed.module("records.definitions").unpacked(basis)


def _packed(content: Any) -> bytes:
    packed: bytes = content.once(_pack)
    return packed


def _pack(content: Any) -> bytes:
    by_kind = defaultdict(list)
    for each in content:
        if not each.cosmetic and (kind := sealed.module("content.bundle").kind_of(each)) != "tutorials":
            by_kind[kind].append(each)
    return packing.pack(msgspec.json.encode(by_kind))


def _memory(mode: str, memory: bytes) -> bytes:
    """The battle's bots wrote JSON, where all others wrote MessagePack."""
    if memory and mode == "battle":
        return encode(msgspec.json.decode(memory))
    if memory and mode == "kingdom" and (staff := decode(memory))["encounter"]:
        return encode({**staff, "captain": _memory(staff["encounter"][0], staff["captain"])})
    return memory
