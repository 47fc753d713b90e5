"""The flags of `play`. The command reads them, and so does the running game, which gets them raw when exported."""

import contextlib
import os
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from shrinehold.career.daily import daily_choices, today
from shrinehold.core import BadReplay
from shrinehold.core.formats import Unreadable
from shrinehold.launch.mod_option import mod_option
from shrinehold.launch.options import BOT, MODE, SEED, refuse_beside_scenario
from shrinehold.launch.setup_flags import chosen, setup_options

if TYPE_CHECKING:
    from shrinehold.records.replays import Replay
    from shrinehold.records.saves import Save

F = TypeVar("F", bound=Callable[..., object])

HELP = "Start the game: at the title screen, or straight in a mode."
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
NEW_FILE = click.Path(dir_okay=False, writable=True, path_type=Path)


@dataclass(frozen=True, kw_only=True)
class Flags:
    choices: dict[str, Any]  # Fields of a setup, with its seed. They may be for any mode.
    skips_title: bool
    mods: tuple[Path, ...]
    bot: str | None
    replay: "Replay | None"
    save: "Save | None"
    file: Path | None  # Of the replay or the save.
    scenario: str | None
    mode: str | None  # These two as they were typed, for a scenario.
    seed: int | None
    frames: int | None
    screenshot: Path | None
    headless: bool
    narrate: bool

    @property
    def first_mode(self) -> str:
        """Of the game that begins if the title is skipped."""
        return self.mode or "siege"

    @property
    def sets_up(self) -> bool:
        """A seed or a setup option was typed, which is of use only in a lobby or a game."""
        return self.seed is not None or len(self.choices) > 1

    @property
    def automatic(self) -> bool:
        """Nobody sits in the player's seat, so the player's own mods and settings play no part."""
        return self.bot is not None or self.replay is not None

    @property
    def stored_mods(self) -> list[Path]:
        """Those of a replay's mods that are still where they were. It takes only pictures and sounds from them."""
        folders = [Path(mod.folder) for mod in self.replay.basis.mods] if self.replay and not self.mods else []
        return [each for each in folders if os.path.exists(each)]


class FileFault(click.ClickException):
    def __init__(self, file: Path | None, cause: object) -> None:
        super().__init__(f"{file}: error: {cause}")

    def show(self, file: Any = None) -> None:
        click.echo(self.message, err=True)


def fresh_seed() -> int:
    """Short enough to read off the end screen and type again."""
    return secrets.randbelow(1_000_000)


def play_options(command: F) -> F:
    """Adds every flag. Pass them all on to `gather`."""
    options: list[Callable[[F], F]] = [
        click.option("--mode", type=MODE, help="Go straight into this mode."),
        click.option("--seed", type=SEED, metavar="N", help="Fixes the map and the cards: a new one, or 0 for a bot."),
        click.option("--daily", is_flag=True, help="With --mode, play today's daily run."),
        setup_options,
        mod_option,
        click.option("--bot", type=BOT, help="Let a bot take the player's seat."),
        click.option("--replay", type=EXISTING_FILE, metavar="FILE", help="Show a recorded game."),
        click.option("--load", type=EXISTING_FILE, metavar="FILE", help="Take up a saved game."),
        click.option("--scenario", "--tutorial", metavar="ID", help="Play this authored level or tutorial."),
        click.option("--frames", type=click.IntRange(1), metavar="N", help="Stop after N frames of 1/30 s each."),
        click.option("--screenshot", type=NEW_FILE, metavar="PNG", help="With --frames, save the last frame."),
        click.option("--headless", is_flag=True, help="Play without a window, at full speed; print the result line."),
        click.option("--narrate", is_flag=True, help="Print how each day went."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def gather(
    mode: str | None,
    seed: int | None,
    daily: bool,
    mods: tuple[Path, ...],
    bot: str | None,
    replay: Path | None,
    load: Path | None,
    scenario: str | None,
    frames: int | None,
    screenshot: Path | None,
    headless: bool,
    narrate: bool,
    **choices: Any,
) -> Flags:
    """Raises a ClickException, with its exit status, where the flags make no sense together."""
    if screenshot and (headless or frames is None):
        raise click.UsageError("--screenshot needs --frames N and a window, so not --headless")
    if screenshot and not screenshot.resolve().parent.is_dir():
        raise click.BadParameter(f"there is no folder {str(screenshot.parent)!r}", param_hint="--screenshot")
    if headless and not (bot or replay or frames):
        raise click.UsageError("nobody can play without a window: add --bot greedy, --replay FILE or --frames N")
    typed = chosen(choices)
    if daily and (typed or scenario or seed is not None or not mode):
        raise click.UsageError("the daily run is the same for everyone, so --daily takes --mode and no setup option")
    if daily and mode:
        typed = daily_choices(mode, today())
    if replay and (bot or scenario or seed is not None or typed):
        raise click.UsageError("a replay has its own seed, setup and moves, so --replay takes no --bot or setup option")
    if scenario:
        refuse_beside_scenario(choices)
    if load and (mode or replay or scenario or seed is not None or typed):
        raise click.UsageError("a save has its own mode and setup, so --load takes no --mode, --seed or setup option")
    recorded = _recorded(replay) if replay else None
    return Flags(
        choices={"seed": seed if seed is not None else 0 if bot else fresh_seed()} | typed,
        skips_title=bool(mode or bot or replay or load or scenario or "give" in typed or "spawn" in typed),
        mods=tuple(mod.resolve() for mod in mods),
        bot=bot,
        replay=recorded,
        save=_saved(load) if load else None,
        file=replay or (load and load.resolve()),
        scenario=scenario,
        mode=mode,
        seed=seed,
        frames=frames,
        screenshot=screenshot.resolve() if screenshot else None,
        headless=headless,
        narrate=narrate,
    )


def read_flags(arguments: Sequence[str]) -> Flags:
    """For the running game. Raises a ClickException, or click's Exit once it has answered `--help`."""
    settings = {"help_option_names": ["-h", "--help"]}
    command = click.command("shrinehold", help=HELP, context_settings=settings)(play_options(lambda **_: None))
    # The engine has left the folder in which the arguments were typed.
    with contextlib.chdir(os.environ.get("SHRINEHOLD_CALLED_FROM", ".")):
        context = command.make_context("shrinehold", list(arguments))
        flags: Flags = context.invoke(gather, **context.params)
        return flags


def _recorded(file: Path) -> "Replay":
    from shrinehold.records.replays import read_replay

    try:
        return read_replay(file)
    except BadReplay as error:
        raise FileFault(file, error) from None


def _saved(file: Path) -> "Save":
    from shrinehold.records.saves import SAVE

    try:
        return SAVE.read(file)
    except OSError as error:
        raise FileFault(file, f"cannot read it: {error.strerror}") from None
    except Unreadable as error:
        raise FileFault(file, error) from None
