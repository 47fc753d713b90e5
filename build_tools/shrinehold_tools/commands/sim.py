import json
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from shrinehold.core import system
from shrinehold.launch.mod_option import mod_option
from shrinehold.launch.options import (
    BOT,
    MODE,
    SEED,
    checked_setup,
    refuse_beside_scenario,
    scenario_setup,
)
from shrinehold.launch.setup_flags import setup_options
from shrinehold_tools.simulation.games import Fixture
from shrinehold_tools.simulation.run import check_seeds, run_options, running, table_or_exit
from shrinehold_tools.writing import writing_to

COMMON_KEYS = ("mode", "seed", "outcome", "hash")


@click.command("sim")
@click.argument("mode", type=MODE, metavar="MODE", required=False)
@click.option("--games", type=click.IntRange(1), default=1, metavar="N", help="How many games to play: 1.")
@click.option("--seed", type=SEED, metavar="S", help="Game i uses seed S + i. S is 0, or a scenario's own.")
@click.option("--scenario", metavar="ID", help="Play this authored level. MODE may then be left out.")
@click.option("--bot", type=BOT, default="greedy", help="Who takes the player's seat: greedy.")
@setup_options
@mod_option
@run_options
@click.option(
    "--record", type=click.Path(file_okay=False, path_type=Path), metavar="DIR", help="Write each game's replay here."
)
@click.option("--json", "as_json", is_flag=True, help="Print one result line for each game, and nothing else.")
def command(
    mode: str | None,
    games: int,
    seed: int | None,
    scenario: str | None,
    bot: str,
    mods: tuple[Path, ...],
    jobs: int | None,
    scheduler: str | None,
    record: Path | None,
    as_json: bool,
    **choices: Any,
) -> None:
    """Let a bot play games without the engine. MODE is siege, duel, battle or kingdom."""
    if scenario:
        refuse_beside_scenario(choices)
    elif not mode:
        raise click.UsageError("name a MODE, or a level with --scenario")
    check_seeds(seed or 0, games)
    table = table_or_exit(mods)._replace(record=record is not None)
    if scenario:
        setup = scenario_setup(table.content, scenario, mode, seed)
    else:
        setup = checked_setup(table.content, str(mode), seed or 0, bot, **choices)
    fixtures = (Fixture(replace(setup, seed=each), bot) for each in range(setup.seed, setup.seed + games))
    name = repr(("sim", setup, bot, record and record.resolve())) if games > 1 else None
    outcomes: Counter[str] = Counter()
    if record:
        with writing_to(record, "--record"):
            record.mkdir(parents=True, exist_ok=True)
    with running(table, name, min(games, jobs or system.cores()), scheduler, record) as run:
        for played in run.play(fixtures, games):
            if not played.fault:
                outcomes[played.result["outcome"]] += 1
                run.echo(json.dumps(played.result) if as_json else _in_words(played.result))
    if (ended := outcomes.total()) and not as_json:
        click.echo(f"{bot} won {outcomes['win']} of {ended} ({outcomes['win'] / ended:.0%})")
    if run.faults:
        click.echo(f"{len(run.faults)} of {games} games raised an error.", err=True)
        sys.exit(1)


def _in_words(result: dict[str, Any]) -> str:
    details = ", ".join(f"{key} {value}" for key, value in result.items() if key not in COMMON_KEYS)
    return f"seed {result['seed']}: {result['outcome']} ({details})"
