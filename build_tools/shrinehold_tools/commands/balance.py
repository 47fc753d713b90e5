import os
import sys
from pathlib import Path
from typing import Any

import click

from shrinehold.content.bundle import kind_of
from shrinehold.content.diagnostics import did_you_mean, quoted
from shrinehold.core import BadSetup, places
from shrinehold.launch.mod_option import mod_option
from shrinehold.launch.options import BOT, SEED, checked_setup
from shrinehold.launch.setup_flags import setup_options
from shrinehold_tools.lab import wording
from shrinehold_tools.lab.benches import BENCHES
from shrinehold_tools.lab.benches.bench import Bench
from shrinehold_tools.lab.changes import Changes
from shrinehold_tools.lab.plan import Plan
from shrinehold_tools.lab.report import NO_PLOTS, can_plot, make_room, write_report
from shrinehold_tools.lab.study import Study
from shrinehold_tools.loading import load
from shrinehold_tools.missing import get_extra
from shrinehold_tools.simulation.run import check_seeds, run_options, running, table_or_exit
from shrinehold_tools.writing import writing_to

USUAL_THRESHOLD = 10


@click.command("balance")
@click.argument("mode", type=click.Choice(list(BENCHES)), metavar="MODE")
@mod_option
@click.option("--card", "cards", multiple=True, metavar="ID", help="Try this card, hero or class. May be repeated.")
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
    help="Exit 1 if a change surely moves the win rate by more than this, or a card is never taken. Without it, "
    f"all is judged at {USUAL_THRESHOLD} points and the status is 0.",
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

    It tries each --card, or else each change of the mods by itself and all of them together, in pairs of bots' games
    with and without it. With neither, it surveys all cards. MODE is siege, duel, battle or kingdom.
    """
    check_seeds(seed, games)
    if threshold is not None and not (cards or mods):
        raise click.UsageError("--threshold judges the cards that are tried, so it needs --card or --mod")
    table = table_or_exit(mods)._replace(watch=BENCHES[mode].watch)
    bench, setup = BENCHES[mode](table.content), checked_setup(table.content, mode, seed, bot, **choices)
    if refusal := bench.refusal(setup):
        raise click.UsageError(refusal)
    plan = Plan(bench, Changes(load() if mods else table.content, table.content), setup)
    for card in dict.fromkeys(cards):
        if not plan.can_try(card):
            raise click.BadParameter(_why_not(bench, mode, card), param_hint="--card")
        try:
            plan.add(card)
        except BadSetup as error:
            raise click.UsageError(str(error)) from None
    if mods and not cards:
        plan.add_all_changes()
        if not (plan.cases or plan.untried):
            click.echo("The mods change no rule, so nothing is tried.", err=True)
    folder = out or places.cache() / "balance" / mode
    with writing_to(folder, "--out"):
        make_room(folder)
    with running(table._replace(variants=plan.variants), f"balance {mode}", jobs, scheduler, lasting=True) as run:
        points = USUAL_THRESHOLD if threshold is None else threshold
        findings = Study(plan, run, setup, bot).findings(games, points / 100)
    with writing_to(folder, "--out"):
        report = write_report(bench, findings, folder)
    click.echo("\n".join([*wording.summary(bench, findings), f"\nThe report: {report}"]))
    if not can_plot():
        click.echo(f"{NO_PLOTS}\n{get_extra('reports')}", err=True)
    for warning in wording.unjudged(findings) if threshold is not None else ():
        # GitHub shows such a line on the run's page, where a job that passes is otherwise not read.
        click.echo(f"{'::warning::' if os.environ.get('GITHUB_ACTIONS') else 'WARNING: '}{warning}", err=True)
    if findings.faults:
        click.echo(f"{len(findings.faults)} of {findings.games} games raised an error.", err=True)
    if findings.faults or (threshold is not None and any(trial.flagged for trial in findings.trials)):
        sys.exit(1)


def _chosen(bench: Bench[Any]) -> set[str]:
    return {*bench.cards(), *bench.sides()}


def _why_not(bench: Bench[Any], mode: str, card: str) -> str:
    if card not in bench.content:
        advice = did_you_mean(card, bench.cards()) or ". If it is in a mod, add --mod DIR."
        return f"nothing has the id {quoted(card)}{advice}"
    if modes := [name for name, other in BENCHES.items() if card in _chosen(other(bench.content))]:
        return f"no player of {mode} can take {quoted(card)}; try it with `balance {modes[0]}`"
    return f"{quoted(card)} is in `{kind_of(bench.content[card])}`, and `balance {mode}` tries only {bench.tries}"
