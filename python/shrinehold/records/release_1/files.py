"""Saves and replays of 0.1.0, wrapped unchanged in today's formats. Converting is slow, so it waits for a load."""

from typing import Annotated, Any

from msgspec import Meta

from shrinehold.core.stored import StoredValue
from shrinehold.records.packing import checksum

Tick = Annotated[int, Meta(ge=0, lt=2**31)]


class OldMove(StoredValue, frozen=True):
    tick: Tick
    action: dict[str, Any]
    hash: str  # Of the state after it. The action that made the rules raise has none.


class OldGame(StoredValue, frozen=True, kw_only=True, tag_field="is"):
    setup: dict[str, Any]
    moves: tuple[OldMove, ...]
    origin: bytes = b""  # The state in which the moves begin, if the content changed during the game.


class OldSave(OldGame, frozen=True, kw_only=True, tag="release 1"):
    state: bytes
    memories: Annotated[list[bytes], Meta(min_length=2, max_length=2)]

    def checksum(self) -> str:
        return checksum(self.state, self.origin, *self.memories)


class OldReplay(OldGame, frozen=True, kw_only=True, tag="release 1"):
    ticks: Tick
    result: dict[str, Any]
    definitions: bytes


def wrap_save(data: dict[str, Any]) -> dict[str, Any]:
    game = _taken(data, "setup", "moves", "origin", "state", "memories")
    return {**data, **_header(game["setup"]), "game": game}


def wrap_replay(data: dict[str, Any]) -> dict[str, Any]:
    game = _taken(data, "setup", "moves", "origin", "ticks")
    game |= {"result": data["result"], "definitions": data["basis"].pop("definitions")}
    return {**data, **_header(game["setup"]), "recording": game}


def _taken(data: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {"is": "release 1", **{key: data.pop(key) for key in keys if key in data}}


def _header(setup: dict[str, Any]) -> dict[str, Any]:
    return {"mode": setup.get("mode", "siege"), "seed": setup.get("seed", 0)}
