"""Hands this process over to the engine."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

import click

from shrinehold.content.diagnostic_text import print_diagnostics
from shrinehold.content.diagnostics import BrokenContent
from shrinehold.core import places, system
from shrinehold.mods.building.build import ensure_built
from shrinehold_tools.addon import interpreter
from shrinehold_tools.engine.find import Engine, find_engine
from shrinehold_tools.missing import Missing
from shrinehold_tools.workspace import ready_project


def ready_engine() -> Engine:
    """Says what this Python lacks before fetching an engine that could not use it."""
    interpreter.native_library("_native")
    interpreter.libpython()
    return find_engine()


def build_content(out: Path) -> None:
    try:
        ensure_built(out)
    except BrokenContent as broken:
        print_diagnostics(broken.diagnostics, sys.stderr)
        raise click.exceptions.Exit(1) from None


def ready_game(engine: Engine) -> Path:
    build_content(places.generated())
    return ready_project(engine)


def become_engine(engine: Engine, arguments: Sequence[str | Path]) -> NoReturn:
    system.become([str(engine.program), *map(str, arguments)], {**os.environ, **engine.environment})


def start_game(arguments: Sequence[str], headless: bool) -> NoReturn:
    """`arguments` are those of `play`. The game reads them again itself, as it must when exported."""
    if not (headless or system.display()):
        raise Missing(
            "There is no display to open a window on.", "To watch a bot without one, add --bot greedy --headless."
        )
    engine = ready_engine()
    project = ready_game(engine)
    os.environ["SHRINEHOLD_CALLED_FROM"] = os.getcwd()  # The engine changes folder, and the arguments may name files.
    devices = ["--headless"] if headless else ["--audio-driver", system.audio_driver()]
    become_engine(engine, ["--no-header", "--path", project, *devices, "--", *arguments])
