"""How a stored game is described in a list, and on the Continue button."""

from datetime import datetime
from typing import Any

from scenes.modes import MODES
from shrinehold.core.language import later, tr, trn
from shrinehold.records.header import Header
from shrinehold.records.saves import Save

OUTCOMES = {"win": later("won"), "loss": later("lost"), "draw": later("drawn")}


def mark(stored: Header) -> str:
    return MODES[stored.mode].icon if stored.mode in MODES else "warning"


def caption(save: Save) -> str:
    return standing(save, save.summary)


def has_ended(save: Save) -> bool:
    return str(save.summary.get("outcome")) in OUTCOMES


def standing(stored: Header, summary: dict[str, Any]) -> str:
    """Such as "Siege, day 4". The summary is the file's, and may hold anything."""
    parts = [tr(MODES[stored.mode].label) if stored.mode in MODES else stored.mode[:30]]
    if stored.mode == "duel" and isinstance(beaten := summary.get("beaten"), int):
        parts = [tr(MODES["duel"].run), trn("{n} rival beaten", "{n} rivals beaten", beaten)]
    if stored.mode == "battle" and isinstance(won := summary.get("battles_won"), int):
        parts = [tr(MODES["battle"].run), trn("{n} battle won", "{n} battles won", won)]
    if isinstance(day := summary.get("day"), int):
        parts.append(tr("day {n}", n=day))
    if isinstance(number := summary.get("round"), int):
        parts.append(tr("round {n}", n=number))
    if outcome := OUTCOMES.get(str(summary.get("outcome"))):
        parts.append(tr(outcome))
    return ", ".join(parts)


def particulars(when: datetime, stored: Header) -> str:
    parts = [when.astimezone().strftime("%Y-%m-%d %H:%M"), tr("seed {seed}", seed=stored.seed)]
    if stored.basis.mods:
        parts.append(tr("with {mods}", mods=", ".join(mod.name for mod in stored.basis.mods)[:120]))
    return ", ".join(parts)
