"""The stored files of each release. As a program, run before a release, it writes those that are missing.

A sample stands for what players have on their disks, so it stays for good, and so do its figures.
"""

import json
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from scenes.settings.current import SETTINGS, Preferences
from shrinehold import __version__
from shrinehold.battle.setup import BattleSetup
from shrinehold.career.history import HISTORY, History, Run
from shrinehold.duel.profile import PROFILE, Career, Deck, Record
from shrinehold.duel.setup import DuelSetup
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.modes import start_match
from shrinehold.mods.basis import basis_of
from shrinehold.mods.loading import examine
from shrinehold.mods.switches import SWITCHES, Switches
from shrinehold.records.recorder import Recorder
from shrinehold.records.replays import REPLAY, replay_of
from shrinehold.records.saves import SAVE, save_of
from shrinehold.scenario.victories import VICTORIES, Victories
from shrinehold.siege.setup import SiegeSetup
from tests.records.figures import figures

FOLDER = Path(__file__).parents[1] / "samples/stored"
MOD = FOLDER / "old_guard"
FORMATS = (SAVE, REPLAY, PROFILE, SETTINGS, SWITCHES, VICTORIES, HISTORY)
MOST_TRIES = 40
LONG = ("globe", "kingdom", "gauntlet", "march")
FIGURES = json.loads((FOLDER / "figures.json").read_text(encoding="utf-8"))

SIMPLE = {
    PROFILE: Record(
        heroes={"mage": Career(xp=250, decks=[Deck("Glaçon", ("spark", "wisp"))], chosen="Glaçon")}, last_hero="mage"
    ),
    SETTINGS: Preferences(
        music_volume=35, interface_scale=90, reduced_motion=True, keys={"onward": ("Enter",)}, ties="dice"
    ),
    SWITCHES: Switches(["frontier"]),
    VICTORIES: Victories({"ford": [0, 2], "gate": []}),
    HISTORY: History(
        (
            Run(
                id="siege-1",
                hash="0123456789abcdef",
                ended=datetime(2026, 12, 31, 9, 30, tzinfo=UTC),
                mode="siege",
                seed=7,
                difficulty="normal",
                ladder=2,
                won=True,
                score=4200,
                played_with=("Twin Gates",),
            ),
        )
    ),
}


def samples_of(format):
    return sorted(FOLDER.glob(f"{format.name}-v*.json"))


def _shows(key, things):
    return lambda seen: any(each[key] for each in seen[things])


def _inside(key, test):
    return lambda seen: seen["line"]["round"] > 3 and key in (seen["encounter"] or ()) and test(seen["encounter"])


def _fought(seen, key):
    return seen["encounter"]["line"][key] if seen["encounter"] else 0


def _crowded(day):
    return lambda seen: seen["line"]["day"] >= day and sum(seen["enemies"].values()) > 8


# Each game, whether it has the mod, and the moments at which it is saved: the first at which its figures pass the test.
GAMES = {
    "siege": (
        SiegeSetup(seed=1, days=12),
        False,
        {
            "by-day": lambda seen: _crowded(10)(seen) and seen["slowed"],
            "morning": lambda seen: seen["line"]["day"] >= 7 and seen["offer"],
        },
    ),
    "duel": (
        DuelSetup(seed=1, hero="mage", give=("spider_web", "blinding_dust")),
        False,
        {
            "late": lambda seen: seen["line"]["round"] >= 9 and len(seen["fighters"]) > 3,
            "webbed": _shows("webbed", "fighters"),
            "blind": _shows("blind", "sides"),
        },
    ),
    "gauntlet": (
        DuelSetup(seed=1, gauntlet=True),
        False,
        {
            "draft": lambda seen: seen["phase"] == "draft" and seen["deck"],
            "in-duel": lambda seen: (
                seen["line"]["relics"] and seen["encounter"] and seen["encounter"]["line"]["round"] > 3
            ),
        },
    ),
    "march": (
        BattleSetup(seed=1, run=True),
        False,
        {
            "reward": lambda seen: len(seen["path"]) > 1 and seen["rewards"],
            "in-battle": lambda seen: len(seen["path"]) > 2 and _fought(seen, "time"),
        },
    ),
    "battle": (
        BattleSetup(seed=0, foes="wild", goal="hold"),
        False,
        {"late": lambda seen: seen["line"]["time"] > 150 and sum(len(each["statuses"]) for each in seen["units"]) > 2},
    ),
    "kingdom": (
        KingdomSetup(seed=1),
        False,
        {
            "in-battle": _inside("units", _shows("statuses", "units")),
            "in-siege": _inside("enemies", _crowded(2)),
            "in-duel": _inside("fighters", lambda seen: seen["line"]["round"] > 5),
            "late": lambda seen: seen["line"]["round"] >= 12 and not seen["encounter"],
        },
    ),
    "globe": (KingdomSetup(seed=2, size=400), False, {"late": lambda seen: seen["line"]["round"] >= 7}),
    "modded-siege": (SiegeSetup(seed=3, days=5, give=("old_guard_post",)), True, {"by-day": _crowded(4)}),
    "modded-battle": (
        BattleSetup(seed=2, foes="wild"),
        True,
        {"late": lambda seen: seen["line"]["time"] > 100},
    ),
}


def _files(name, setup, modded, moments):
    """Of the first game, from that seed on, that comes to all the moments."""
    for seed in range(setup.seed, setup.seed + MOST_TRIES):
        if len(files := list(_played(name, replace(setup, seed=seed), modded, moments))) > len(moments):
            return files
    raise AssertionError(f"no {name} came to all of {list(moments)}")


def _played(name, setup, modded, moments):
    """A long game is recorded only up to its last save."""
    checked, moments = examine([MOD] * modded), dict(moments)
    match, basis = start_match(checked.content, setup, "greedy"), basis_of(checked)
    basis = replace(basis, mods=tuple(replace(mod, folder=f"/mods/{mod.id}") for mod in basis.mods))
    Recorder(match)
    while not match.finished and (moments or name not in LONG):
        match.step(13)
        seen = {"actions": match.actions, **figures(match.game)}
        for moment in [each for each, test in moments.items() if test(seen)]:
            del moments[moment]
            yield SAVE, f"{name}-{moment}", save_of(match, basis), seen
    seen = {"actions": match.actions, **figures(match.game), "result": match.result()}
    yield REPLAY, f"{name}-whole", replay_of(match, basis), seen


if __name__ == "__main__":
    for format, value in SIMPLE.items():
        if not (path := FOLDER / f"{format.name}-v{format.version}.json").exists():
            path.write_bytes(format.encode(value))
    for name, game in GAMES.items():
        for format, label, value, seen in _files(name, *game):
            if not (path := FOLDER / f"{format.name}-v{format.version}-{label}-{__version__}.json").exists():
                path.write_bytes(format.encode(value))
                FIGURES[path.name] = seen
                print(path)
    lines = (f"{json.dumps(name)}: {json.dumps(seen)}" for name, seen in FIGURES.items())
    (FOLDER / "figures.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")
