"""Every run that the player has finished."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from shrinehold.content.definition import Definition
from shrinehold.core.formats import MB, Format
from shrinehold.core.game import Game, state_hash
from shrinehold.core.score import score_lines, total
from shrinehold.core.store import Store

Count = Annotated[int, Meta(ge=0)]


class Run(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str  # The same each time that a run ends, as a won siege does again after its endless days.
    hash: str  # Of its last state.
    ended: Annotated[datetime, Meta(tz=True)]
    mode: str
    seed: Count
    difficulty: str
    ladder: Count = 0
    daily: str | None = None
    won: bool
    score: Count
    played_with: tuple[str, ...] = ()  # The names of its commander, hero, realm and the like, in English.
    reached: tuple[str, int] | None = None  # The first line of its score, such as the days held, in English.


class History(Struct, frozen=True):
    """What `runs.json` holds, the oldest first."""

    runs: tuple[Run, ...] = ()

    def of(self, mode: str) -> list[Run]:
        return [each for each in self.runs if each.mode == mode]

    def with_run(self, run: Run) -> "History":
        """A finished game that is loaded again is no second run."""
        if any(each.hash == run.hash for each in self.runs):
            return self
        return History((*(each for each in self.runs if each.id != run.id), run))


HISTORY = Format("shrinehold-runs", History, max_bytes=32 * MB, indented=False)


def history_store(folder: Path, tell: Callable[[str], None]) -> Store[History]:
    return Store(folder / "runs.json", HISTORY, tell)


def run_of(game: Game[Any], id: str) -> Run | None:
    """None for a game that is not over, or is no run."""
    if not (game.over and (lines := score_lines(game))):
        return None
    setup = game.setup
    return Run(
        id=id,
        hash=state_hash(game),
        ended=datetime.now(UTC).replace(microsecond=0),
        mode=setup.mode,
        seed=setup.seed,
        difficulty=setup.difficulty,
        ladder=setup.ladder,
        daily=setup.daily,
        won=game.outcome == "win",
        score=total(lines),
        played_with=tuple(each.name for each in played_with(game)),
        reached=(lines[0].label, lines[0].amount),
    )


def played_with(game: Game[Any]) -> list[Definition]:
    """What the result line says of the setup, where that is the id of something."""
    chosen = game.setup.__struct_fields__
    ids = [value for key, value in game.summary().items() if key in chosen and isinstance(value, str)]
    return [game.content[address] for id in ids for address in game.content.addresses_of(id)[:1]]
