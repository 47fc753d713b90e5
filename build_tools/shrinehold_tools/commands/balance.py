import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from shrinehold.content.bundle import kind_of
from shrinehold.content.diagnostics import did_you_mean, quoted
from shrinehold.core import BadSetup, Setup, places
from shrinehold.launch.options import BOT, SEED, checked_setup, mod_option, setup_options
from shrinehold_tools.lab import wording
from shrinehold_tools.lab.benches import BENCHES
from shrinehold_tools.lab.benches.bench import Bench
from shrinehold_tools.lab.report import NO_PLOTS, can_plot, write_report
from shrinehold_tools.lab.study import Study
from shrinehold_tools.loading import load
from shrinehold_tools.missing import get_extra
from shrinehold_tools.simulation.run import check_seeds, run_options, running, table_or_exit
from shrinehold_tools.writing import writing_to

USUAL_THRESHOLD = 10


@click.command("balance")
@click.argument("mode", type=click.Choice(list(BENCHES)), metavar="MODE")
@mod_option
@click.option("--card", "cards", multiple=True, metavar="ID", help="Try this card. May be repeated.")
@click.option(
    "--out", type=click.Path(file_okay=False, path_type=Path), metavar="DIR", help="Where the report goes: the cache."
)
@click.option(
    "--games",
    type=click.IntRange(1, 1_000_000),
    default=400,
    metavar="N",
    help="The games of a survey, or the most pairs of games for each card that is tried: 400.",
)
@click.option(
    "--threshold",
    type=click.FloatRange(0, 100),
    metavar="POINTS",
    help=f"Exit 1 if a card surely moves the win rate by more than this, or is never taken. Without it, cards are "
    f"judged at {USUAL_THRESHOLD} points and the status is 0.",
)
@click.option("--seed", type=SEED, default=0, metavar="S", help="The first seed: 0.")
@click.option("--bot", type=BOT, default="greedy", help="Who takes the player's seat: greedy.")
@setup_options
@run_options
def command(
    mode: str,
    mods: tuple[Path, ...],
    cards: tuple[str, ...],
    out: Path | None,
    games: int,
    threshold: float | None,
    seed: int,
    bot: str,
    jobs: int | None,
    scheduler: str | None,
    **choices: Any,
) -> None:
    """Measure what cards are worth, and write a report.

    It tries each --card, or else each card that the mods add or change, in pairs of bots' games with and without it.
    With neither, it surveys all cards. MODE is siege, duel, battle or kingdom.
    """
    check_seeds(seed, games)
    if threshold is not None and not (cards or mods):
        raise click.UsageError("--threshold judges the cards that are tried, so it needs --card or --mod")
    table = table_or_exit(mods)._replace(watch=BENCHES[mode].watch)
    bench, setup = BENCHES[mode](table.content), checked_setup(table.content, mode, seed, bot, **choices)
    tried = list(dict.fromkeys(cards)) or (_changed_cards(bench) if mods else [])
    _check_cards(bench, setup, tried)
    if mods and not tried:
        click.echo(f"The mods add or change no card of {mode}, so none is tried.", err=True)
    folder = out or places.cache() / "balance" / mode
    with writing_to(folder, "--out"):
        folder.mkdir(parents=True, exist_ok=True)
    with running(table, f"balance {mode}", jobs, scheduler, lasting=True) as run:
        points = USUAL_THRESHOLD if threshold is None else threshold
        findings = Study(bench, run, setup, bot).findings(tried, games, points / 100)
    with writing_to(folder, "--out"):
        report = write_report(bench, findings, folder)
    click.echo("\n".join([*wording.summary(bench, findings), f"\nThe report: {report}"]))
    if not can_plot():
        click.echo(f"{NO_PLOTS}\n{get_extra('reports')}", err=True)
    if findings.faults:
        click.echo(f"{len(findings.faults)} of {findings.games} games raised an error.", err=True)
    if findings.faults or (threshold is not None and any(trial.flagged for trial in findings.trials)):
        sys.exit(1)


def _changed_cards(bench: Bench) -> list[str]:
    unmodded = load()
    return [id for id, card in bench.cards().items() if id not in unmodded or unmodded[id] != card]


def _check_cards(bench: Bench, setup: Setup, cards: Sequence[str]) -> None:
    for card in cards:
        if card not in bench.cards():
            raise click.BadParameter(_why_not(bench, setup.mode, card), param_hint="--card")
        try:
            bench.pair(setup, card)
        except BadSetup as error:
            raise click.UsageError(str(error)) from None


def _why_not(bench: Bench, mode: str, card: str) -> str:
    if card not in bench.content:
        advice = did_you_mean(card, bench.cards()) or ". If it is in a mod, add --mod DIR."
        return f"nothing has the id {quoted(card)}{advice}"
    if modes := [name for name, other in BENCHES.items() if card in other(bench.content).cards()]:
        return f"no player of {mode} can take {quoted(card)}; try it with `balance {modes[0]}`"
    return f"{quoted(card)} is in `{kind_of(bench.content[card])}`, and `balance {mode}` tries only {bench.tries}"
