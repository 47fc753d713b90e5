"""The findings as one HTML file that needs nothing else, and as JSON."""

import base64
import errno
import importlib.util
import os
import re
from pathlib import Path
from typing import Any

import msgspec

from shrinehold.content.definition import plain
from shrinehold.core.files import write_whole
from shrinehold.mods.building.rendering import render
from shrinehold_tools.lab import wording
from shrinehold_tools.lab.benches.bench import Bench
from shrinehold_tools.lab.study import Findings
from shrinehold_tools.lab.survey import FEWEST, RARE

NO_PLOTS = "The report has no plots, as they need matplotlib, which comes with shrinehold[reports]."
# How each file of a report starts.
_STARTS = {
    "index.html": re.compile(r"\s*<!doctype html>.*<title>Balance of \w+ · Shrinehold</title>", re.DOTALL),
    "findings.json": re.compile(r'\{\s*"setup": \{.*?\},\s*"bot": "\w+",\s*"games": \d+,\s*"survey": \{', re.DOTALL),
}


def make_room(folder: Path) -> None:
    """Raises OSError unless a report can go there without replacing anything but an earlier one."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, start in _STARTS.items():
        if os.path.lexists(file := folder / name) and not (file.is_file() and start.match(_head(file))):
            raise FileExistsError(errno.EEXIST, f"its {name} is not a report of `balance`; name another folder")


def _head(file: Path) -> str:
    with open(file, encoding="utf-8", errors="replace") as opened:
        return opened.read(20_000)


def can_plot() -> bool:
    return importlib.util.find_spec("matplotlib") is not None


def write_report(bench: Bench[Any], findings: Findings, folder: Path) -> Path:
    """Raises OSError."""
    make_room(folder)
    data = msgspec.to_builtins(findings)
    for trial, plain_trial in zip(findings.trials, data["trials"], strict=True):
        plain_trial["verdict"] = trial.verdict
    write_whole(folder / "findings.json", msgspec.json.format(msgspec.json.encode(data)) + b"\n")
    write_whole(folder / "index.html", _page(bench, findings))
    return folder / "index.html"


def _page(bench: Bench[Any], findings: Findings) -> bytes:
    return render(
        "report.html.j2",
        Path(__file__).parent / "templates",
        bench=bench,
        content=bench.content,
        findings=findings,
        survey=findings.survey,
        wording=wording,
        rules_text=lambda id: plain(bench.content[id].text(bench.content)) if id in bench.content else "",
        plots=_plots(bench, findings) if can_plot() else {},
        no_plots=NO_PLOTS,
        fewest=FEWEST,
        rare=RARE,
    )


def _plots(bench: Bench[Any], findings: Findings) -> dict[str, str]:
    from shrinehold_tools.lab.plots import plots

    drawn = plots(bench, findings)
    return {name: "data:image/svg+xml;base64," + base64.b64encode(svg).decode() for name, svg in drawn.items()}
