"""How a stored game is described in a list, and on the Continue button."""

from datetime import datetime
from typing import Any

from scenes.modes import MODES
from shrinehold.core import Setup
from shrinehold.core.basis import Basis
from shrinehold.core.language import later, tr
from shrinehold.records.saves import Save

OUTCOMES = {"win": later("won"), "loss": later("lost"), "draw": later("drawn")}


def mark(setup: Setup) -> str:
    return MODES[setup.mode].icon if setup.mode in MODES else "warning"


def caption(save: Save) -> str:
    return standing(save.setup, save.summary)


def standing(setup: Setup, summary: dict[str, Any]) -> str:
    """Such as "Siege, day 4". The summary is the file's, and may hold anything."""
    parts = [tr(MODES[setup.mode].label) if setup.mode in MODES else setup.mode[:30]]
    if isinstance(day := summary.get("day"), int):
        parts.append(tr("day {n}", n=day))
    if isinstance(number := summary.get("round"), int):
        parts.append(tr("round {n}", n=number))
    if outcome := OUTCOMES.get(str(summary.get("outcome"))):
        parts.append(tr(outcome))
    return ", ".join(parts)


def particulars(when: datetime, setup: Setup, basis: Basis) -> str:
    parts = [when.astimezone().strftime("%Y-%m-%d %H:%M"), tr("seed {seed}", seed=setup.seed)]
    if basis.mods:
        parts.append(tr("with {mods}", mods=", ".join(mod.name for mod in basis.mods)[:120]))
    return ", ".join(parts)
