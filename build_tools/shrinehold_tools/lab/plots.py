"""The report's plots, as SVG. Text stays text in them, so the browser draws every script and nothing is parsed."""

import io
import warnings
from collections.abc import Iterator, Sequence
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from shrinehold_tools.lab import wording
from shrinehold_tools.lab.benches.bench import Bench
from shrinehold_tools.lab.study import Findings
from shrinehold_tools.lab.survey import FEWEST, RARE, MatchUp, Survey
from shrinehold_tools.lab.trials import Trial

PAPER, MUTED, GRID = "#f8ecd0", "#b9b2d6", "#4a4370"
GOLD, BLUE, ORANGE = "#ffc845", "#6cb8f0", "#ff8a5c"
VERDICTS = {"overpowered": (ORANGE, "^"), "useless": (BLUE, "v"), "fair": ("#8fd694", "o")}
VERDICTS |= {"too easy": VERDICTS["overpowered"], "too hard": VERDICTS["useless"]}
LONGEST_NAME = 24
MOST_LABELS = 8
STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "shrinehold",
    "text.parse_math": False,
    "font.size": 11,
    "text.color": PAPER,
    "axes.labelcolor": MUTED,
    "axes.edgecolor": GRID,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "grid.color": GRID,
    "grid.linewidth": 0.5,
}


def plots(bench: Bench[Any], findings: Findings) -> dict[str, bytes]:
    with matplotlib.rc_context(STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph .* missing")
        return {name: _svg(axes) for name, axes in _drawn(bench, findings)}


def _drawn(bench: Bench[Any], findings: Findings) -> Iterator[tuple[str, Axes]]:
    if findings.trials:
        yield "effects", _effects(bench, findings.trials)
    yield "cards", _cards(bench, findings.survey)
    if findings.survey.match_ups:
        yield "match_ups", _match_ups(bench, findings.survey.match_ups)
    if findings.survey.losses:
        yield "losses", _losses(bench, findings.survey.losses)


def _effects(bench: Bench[Any], trials: Sequence[Trial]) -> Axes:
    axes, threshold = _axes(1 + 0.45 * len(trials)), 100 * trials[0].threshold
    axes.axvspan(-threshold, threshold, color=PAPER, alpha=0.08, linewidth=0)
    axes.axvline(0, color=MUTED, linewidth=1)
    for row, trial in enumerate(trials):
        colour, marker = VERDICTS.get(trial.verdict, (MUTED, "o"))
        axes.plot([100 * trial.effect.low, 100 * trial.effect.high], [row, row], color=colour, linewidth=3)
        axes.plot(100 * trial.effect.value, row, marker, color=colour, markersize=11)
    axes.set_yticks(range(len(trials)), [_name(bench, trial.card) for trial in trials], color=PAPER)
    axes.set(ylim=(len(trials) - 0.4, -0.6), xlabel="Points of win rate that it adds")
    axes.grid(axis="x")
    return axes


def _cards(bench: Bench[Any], survey: Survey) -> Axes:
    axes, seen = _axes(4.8), [each for each in survey.cards if each.taken >= FEWEST and not each.shunned]
    axes.axhline(0, color=MUTED, linewidth=1)
    axes.axvspan(0, RARE, color=BLUE, alpha=0.15, linewidth=0)
    most = max((each.taken for each in seen), default=1)
    for each in seen:
        colour, marker = (ORANGE, "^") if each.wins_too_often else (GOLD, "o")
        size = 20 + 130 * each.taken / most
        axes.scatter(each.pick_rate.value, 100 * each.lift, size, colour, marker=marker, alpha=0.8, linewidths=0)
    for each in survey.shunned:
        axes.scatter(each.pick_rate.value, 0, 70, BLUE, marker="v", linewidths=0, clip_on=False)
    reach = max((abs(each.lift) for each in seen), default=1)
    labelled: list[tuple[float, float]] = []
    for each in sorted(seen, key=lambda each: -abs(each.lift) * each.taken**0.5)[:MOST_LABELS]:
        x, y = each.pick_rate.value, each.lift
        if all(abs(x - other_x) > 0.2 or abs(y - other_y) > reach / 10 for other_x, other_y in labelled):
            labelled.append((x, y))
            offset, side = ((-9, -3), "right") if x > 0.5 else ((9, -3), "left")
            axes.annotate(_name(bench, each.card), (x, 100 * y), offset, textcoords="offset points", ha=side)
    axes.set(xlim=(0, 1.03), xlabel=f"Share of games in which it was {bench.taken}, if {bench.offered}")
    axes.set_ylabel("Points of win rate above the usual")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.grid()
    return axes


def _match_ups(bench: Bench[Any], match_ups: Sequence[MatchUp]) -> Axes:
    axes = _axes(1 + 0.36 * len(match_ups))
    axes.axvspan(0.4, 0.6, color=PAPER, alpha=0.08, linewidth=0)
    axes.axvline(0.5, color=MUTED, linewidth=1)
    for row, each in enumerate(match_ups):
        axes.plot([each.share.won.low, each.share.won.high], [row, row], color=GOLD, linewidth=2)
        axes.plot(each.share.won.value, row, "o", color=GOLD, markersize=8, clip_on=False)
    names = [f"{_name(bench, each.hero)} against {_name(bench, each.rival)}" for each in match_ups]
    axes.set_yticks(range(len(names)), names, color=PAPER)
    axes.set(xlim=(0, 1), ylim=(len(names) - 0.4, -0.6), xlabel="Won by the hero who is named first")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="x")
    return axes


def _losses(bench: Bench[Any], losses: dict[int, int]) -> Axes:
    axes = _axes(2.8)
    axes.bar(list(losses), list(losses.values()), color=GOLD)
    axes.set(xlim=(0.4, max(losses) + 0.6), xlabel=str(bench.stage).capitalize(), ylabel="Games lost")
    axes.xaxis.set_major_locator(MaxNLocator(20, integer=True))
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    axes.grid(axis="y")
    return axes


def _axes(height: float) -> Axes:
    return Figure((9.5, height), layout="constrained").subplots()


def _name(bench: Bench[Any], id: str) -> str:
    name = " ".join("".join(each if each.isprintable() else " " for each in wording.name(bench, id)).split())
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def _svg(axes: Axes) -> bytes:
    figure, file = axes.get_figure(root=True), io.BytesIO()
    assert figure
    figure.savefig(file, format="svg", transparent=True, metadata={"Date": None})
    return file.getvalue()
