"""From the options of `play` and `sim` to a game's setup."""

from typing import Any

import click
from msgspec.structs import replace

from shrinehold.content.library import Content
from shrinehold.core import BadSetup, Setup
from shrinehold.core.mode import MODE_NAMES, setup_of
from shrinehold.core.setup import MAX_SEED
from shrinehold.launch.setup_flags import chosen, warn_of_idle_flags
from shrinehold.modes import BOTS, start_match

MODE = click.Choice(MODE_NAMES)
BOT = click.Choice(BOTS)
SEED = click.IntRange(0, MAX_SEED)


def checked_setup(content: Content, mode: str, seed: int, bot: str | None = None, **choices: Any) -> Setup:
    """A setup that names what the content does not have is a wrong call: status 2."""
    setup = setup_of(mode).heeding({**chosen(choices), "seed": seed})
    try:
        start_match(content, setup, bot)
    except BadSetup as error:
        raise click.UsageError(str(error)) from None
    warn_of_idle_flags(mode, chosen(choices))
    return setup


def scenario_setup(content: Content, id: str, mode: str | None, seed: int | None) -> Setup:
    """With the scenario's own seed, unless one is given."""
    from shrinehold.scenario.scenarios import Scenario, named  # The title does without the rules language.

    try:
        setup = named(content, id, Scenario).game()
    except BadSetup as error:
        raise click.UsageError(str(error)) from None
    if mode not in (None, setup.mode):
        raise click.UsageError(f"the scenario {id!r} is a {setup.mode}, not a {mode}")
    return setup if seed is None else replace(setup, seed=seed)


def refuse_beside_scenario(choices: dict[str, Any]) -> None:
    if chosen(choices):
        raise click.UsageError("a scenario sets up its own game, so --scenario and --tutorial take no setup option")
