"""The flags of `play`. The command reads them, and so does the running game, which gets them raw when exported."""

import contextlib
import os
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import click

from shrinehold.core import BadReplay, Replay, Setup, read_replay
from shrinehold.launch.options import BOT, MODE, SEED, mod_option, setup_options

F = TypeVar("F", bound=Callable[..., object])

HELP = "Start the game: at the title screen, or straight in a mode."
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
NEW_FILE = click.Path(dir_okay=False, writable=True, path_type=Path)


@dataclass(frozen=True, kw_only=True)
class Flags:
    setup: Setup
    skips_title: bool
    mods: tuple[Path, ...]
    bot: str | None
    replay: Replay | None
    replay_file: Path | None
    tutorial: str | None
    frames: int | None
    screenshot: Path | None
    headless: bool
    narrate: bool

    @property
    def automatic(self) -> bool:
        """Nobody sits in the player's seat, so the player's own mods and settings play no part."""
        return self.bot is not None or self.replay is not None


class ReplayFault(click.ClickException):
    def __init__(self, file: Path | None, cause: BadReplay) -> None:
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
        setup_options,
        mod_option,
        click.option("--bot", type=BOT, help="Let a bot take the player's seat."),
        click.option("--replay", type=EXISTING_FILE, metavar="FILE", help="Show a recorded game."),
        click.option("--tutorial", metavar="ID", help="Play this tutorial."),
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
    mods: tuple[Path, ...],
    bot: str | None,
    replay: Path | None,
    tutorial: str | None,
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
    setup = Setup(mode=mode or "siege", seed=seed if seed is not None else 0 if bot else fresh_seed(), **choices)
    if replay and (bot or seed is not None or setup != Setup(seed=setup.seed)):
        raise click.UsageError("a replay has its own seed, setup and moves, so --replay takes no --bot or setup option")
    if tutorial and (mode or bot or replay or seed is not None or setup != Setup(seed=setup.seed)):
        raise click.UsageError("a tutorial sets up its own game, so --tutorial takes no --mode, --bot or setup option")
    recorded, mods = _recorded(replay, mods) if replay else (None, mods)
    return Flags(
        setup=recorded.setup if recorded else setup,
        skips_title=bool(mode or bot or replay or tutorial or setup.give or setup.spawn),
        mods=tuple(mod.resolve() for mod in mods),
        bot=bot,
        replay=recorded,
        replay_file=replay,
        tutorial=tutorial,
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


def _recorded(file: Path, mods: tuple[Path, ...]) -> tuple[Replay, tuple[Path, ...]]:
    try:
        replay = read_replay(file)
        mods = replay.mod_folders(mods)
    except BadReplay as error:
        raise ReplayFault(file, error) from None
    return replay, mods
