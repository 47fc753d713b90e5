"""The findings in words, for the terminal and the report alike."""

from collections.abc import Iterator
from typing import Any

from shrinehold.content.diagnostic_text import counted
from shrinehold.modes import MODES
from shrinehold_tools.lab.benches.bench import Bench
from shrinehold_tools.lab.study import Findings
from shrinehold_tools.lab.survey import CardRecord, Share
from shrinehold_tools.lab.trials import FEWEST_PAIRS, UNDECIDED, WHOLE_MOD, Trial

MOST_NAMED = 20


def headline(findings: Findings) -> str:
    won, setup = findings.survey.first_seat, findings.setup
    against = f" against {setup.opponent}" if MODES[setup.mode].opposed else ""
    draws = f", and drew {findings.survey.draws}" if findings.survey.draws else ""
    return f"In {counted(won.games, 'game')} of {setup.mode}, {findings.bot} won {won.won.percent()}{against}{draws}."


def name(bench: Bench[Any], id: str) -> str:
    return "All changes together" if id == WHOLE_MOD else bench.content[id].name


def evidence(bench: Bench[Any], trial: Trial) -> str:
    effect = (
        f"It changes the win rate by {trial.effect.points()}: over {counted(trial.pairs, 'seed')}, the bot won "
        f"{trial.won_with} with it and {trial.won_without} without."
    )
    if trial.role == "card":
        offered = counted(trial.offered, "game")
        return f"{effect} It was {bench.taken} in {trial.taken} of the {offered} in which it was {bench.offered}."
    return f"{effect} It was met on {counted(trial.offered, 'seed')}." if trial.role == "foe" else effect


def reason(bench: Bench[Any], trial: Trial) -> str:
    points = f"{trial.threshold * 100:g} points"
    if trial.verdict in ("overpowered", "too easy"):
        return f"It adds more than {points}."
    if trial.verdict in ("useless", "too hard"):
        return f"It is almost never {bench.taken}." if trial.never_taken else f"It costs more than {points}."
    if trial.verdict == "fair":
        return f"Its effect is within {points} either way."
    if trial.pinned and trial.pairs >= FEWEST_PAIRS:
        games, way = ("all", "harder") if trial.pinned == "ceiling" else ("no", "easier")
        return f"The bot wins nearly {games} games with it and without. Make them {way}, as with --difficulty or --bot."
    if needed := trial.pairs_needed:
        return f"--games {needed} may settle whether it is within {points}."
    return f"It seems to lie right at the threshold of {points}."


def shunning(bench: Bench[Any], record: CardRecord) -> str:
    doubt = "" if record.surely_shunned else f" ({UNDECIDED})"
    return f"{bench.taken} in {record.taken} of the {record.offered} games in which it was {bench.offered}{doubt}"


def winning(record: CardRecord) -> str:
    doubt = "" if record.surely_wins_more else f" ({UNDECIDED})"
    return f"won {record.won} of {record.taken}, where {record.usual_win_rate:.0%} is usual{doubt}"


def summary(bench: Bench[Any], findings: Findings) -> Iterator[str]:
    survey = findings.survey
    yield headline(findings)
    for trial in findings.trials:
        yield f"\n{trial.card}: {trial.verdict}. {reason(bench, trial)}\n  {evidence(bench, trial)}"
    for each in findings.untried:
        yield f"\n{each.id}: NOT TRIED. {each.reason}"
    if findings.trials:
        return
    lists = {
        "Hero match-ups": [f"{each.hero} against {each.rival}: {_share(each.share)}" for each in survey.match_ups],
        **{
            f"By {key}": [f"{value}: {_share(share)}" for value, share in shares.items()]
            for key, shares in survey.splits.items()
        },
        "Never worth taking": [f"{each.card}: {shunning(bench, each)}" for each in survey.shunned],
        "Winning too often": [f"{each.card}: {winning(each)}" for each in survey.winners],
        f"Hardly ever {bench.offered}, so {UNDECIDED}": [" ".join(each.card for each in survey.unseen)],
    }
    for title, lines in lists.items():
        if any(lines):
            yield f"\n{title}:\n  " + "\n  ".join(lines)
    if survey.winners:
        yield f"\nWinners may just take these cards more often. --card {survey.winners[0].card} tells cause from luck."


def unjudged(findings: Findings) -> Iterator[str]:
    """What a status of 0 does not vouch for."""
    unsettled = [each.card for each in findings.trials if not each.flagged and each.verdict != "fair"]
    for ids, what in ([each.id for each in findings.untried], "could not be tried"), (unsettled, "got no verdict"):
        if ids:
            more = f" and {len(ids) - MOST_NAMED:,} more" if len(ids) > MOST_NAMED else ""
            named = ", ".join(ids[:MOST_NAMED]) + more
            yield f"{counted(len(ids), 'change')} {what}, so --threshold does not vouch for: {named}"


def _share(share: Share) -> str:
    return f"{share.won.percent()} of {share.games}"
