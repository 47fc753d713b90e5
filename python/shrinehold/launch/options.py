"""The options that set a game up, which `play` and `sim` share."""

from collections.abc import Callable
from typing import Any, TypeVar, get_args

import click
from msgspec.structs import replace

from shrinehold.content.library import Content
from shrinehold.core import BadSetup, Setup
from shrinehold.core.bands import Foes, Goal, TieRule
from shrinehold.core.game import HUMAN, MAX_BUDGET, MAX_DAYS, MAX_SEED
from shrinehold.modes import BOTS, MODES, start_match
from shrinehold.scenario.scenarios import Scenario, named

F = TypeVar("F", bound=Callable[..., object])

MODE = click.Choice(list(MODES))
BOT = click.Choice(BOTS)
SEATS = ("you", "rival")
SEED = click.IntRange(0, MAX_SEED)
# The flags that some modes pass over, with the modes that heed them.
HEEDED_BY = {
    "days": ("siege",),
    "give": ("siege", "duel"),
    "spawn": ("siege",),
    "size": ("duel", "kingdom"),
    "board": ("duel",),
    "hero": ("duel", "kingdom"),
    "rival": ("duel",),
    "first": ("duel",),
    "terrain": ("battle", "siege"),
    "goal": ("battle",),
    "budget": ("battle",),
    "foes": ("battle",),
}


def setup_options(command: F) -> F:
    """Adds the options that are fields of `Setup`, but for the mode and seed. Take them as `**choices`."""
    options = [
        click.option("--difficulty", default="normal", metavar="ID", help="easy, normal (the default) or hard."),
        click.option("--days", type=click.IntRange(1, MAX_DAYS), metavar="N", help="How many days a siege lasts: 20."),
        click.option(
            "--give", multiple=True, metavar="ID", help="Start a siege or a duel with this card. May be repeated."
        ),
        click.option(
            "--spawn", multiple=True, metavar="ID", help="Put this enemy in a siege's first wave. May be repeated."
        ),
        click.option(
            "--opponent",
            type=click.Choice([*BOTS, HUMAN]),
            default="greedy",
            help="Who takes the other seat: greedy. A siege has none.",
        ),
        click.option("--size", type=int, metavar="N", help="Of a world (37, 61, 400 up) or a duel's board (7 or 9)."),
        click.option("--board", metavar="ID", help="A duel's board; unless stated, one of that size from the seed."),
        click.option("--hero", metavar="ID", help="The first seat's hero in a duel; unless stated, from the seed."),
        click.option("--rival", metavar="ID", help="The other seat's hero; unless stated, from the seed."),
        click.option(
            "--first",
            type=click.Choice(SEATS),
            callback=lambda _, __, name: name and SEATS.index(name),
            help="Who moves first in a duel; unless stated, from the seed.",
        ),
        click.option("--terrain", metavar="ID", help="Of a battle or a siege: grassland, woodland or mountain."),
        click.option(
            "--goal", type=click.Choice(get_args(Goal)), help="A battle's goal; unless stated, from the seed."
        ),
        click.option(
            "--budget", type=click.IntRange(1, MAX_BUDGET), metavar="N", help="What a battle's band may cost: 200."
        ),
        click.option(
            "--foes", type=click.Choice(get_args(Foes)), help="Monsters, a rival band, or a copy of your own."
        ),
        click.option(
            "--ties",
            type=click.Choice(get_args(TieRule)),
            default="ask",
            help="Who goes first among your tied units: ask.",
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def checked_setup(content: Content, mode: str, seed: int, bot: str | None = None, **choices: Any) -> Setup:
    """A setup that names what the content does not have is a wrong call: status 2."""
    setup = Setup(mode=mode, seed=seed, **choices)
    try:
        start_match(content, setup, bot)
    except BadSetup as error:
        raise click.UsageError(str(error)) from None
    warn_of_idle_flags(setup)
    return setup


def scenario_setup(content: Content, id: str, mode: str | None, seed: int | None) -> Setup:
    """With the scenario's own seed, unless one is given."""
    try:
        setup = named(content, id, Scenario).game()
    except BadSetup as error:
        raise click.UsageError(str(error)) from None
    if mode not in (None, setup.mode):
        raise click.UsageError(f"the scenario {id!r} is a {setup.mode}, not a {mode}")
    return setup if seed is None else replace(setup, seed=seed)


def refuse_beside_scenario(choices: dict[str, Any]) -> None:
    if Setup(**choices) != Setup():
        raise click.UsageError("a scenario sets up its own game, so --scenario and --tutorial take no setup option")


def warn_of_idle_flags(setup: Setup) -> None:
    """Or else an author would take a game without the card for a game with it."""
    for flag, modes in HEEDED_BY.items():
        if getattr(setup, flag) not in (None, ()) and setup.mode not in modes:
            click.echo(
                f"warning: --{flag} does nothing in a {setup.mode}; it is for a {' or a '.join(modes)}", err=True
            )
