"""Seeded fuzzing: no content gives a traceback, and whatever passes the check builds and plays."""

import random
import re
from pathlib import Path

import pytest

from shrinehold.battle.setup import BattleSetup
from shrinehold.bots.battle.greedy import GreedyBot
from shrinehold.bots.battle.random import RandomBot
from shrinehold.content import sound
from shrinehold.content.bundle import unpack
from shrinehold.content.diagnostic_text import as_text
from shrinehold.content.diagnostics import has_errors
from shrinehold.content.kinds import KINDS
from shrinehold.content.reading.text import decode
from shrinehold.core import Setup, places
from shrinehold.kingdom.mode import MODE as KINGDOM
from shrinehold.modes import start_match
from shrinehold.mods.building.build import build
from shrinehold.mods.loading import examine, examine_media
from shrinehold.siege.setup import SiegeSetup
from shrinehold_tools.diagnostic_formats import as_github, as_json, as_sarif
from shrinehold_tools.examples import read_examples
from tests.authoring import FRONTIER, SQUARE, files_of, write_mod
from tests.battle.arena import Arena, unit
from tests.content.extremes import SEEDS, extreme_definition, what_survives

MORE = """\
siege_cards:
  - &base {id: a, extends: [frontier_beacon, watchtower], art: a.svg, cost: {metal: null}}
  - <<: *base
    id: b
    flavour: |
      Two
      lines.
  - patch: watchtower
    attack: {effects: [{do: slow, percent: 10}]}
enemies:
  - {id: c, extends: frontier_raider, leaves: {enemy: goblin}, name: "C \\u00e9"}
examples:
  - {name: E, rule: armour, given: {enemy: c}, when: [card: a, wait: 1], then: {alive: true}}
"""
MARKS = [
    *"[]{}:,-?&*!|>'\"%@`#\\\t\n\0 \ufeff\u2028🔥",
    ": ",
    "- ",
    "\n---\n",
    "<<: ",
    "&x ",
    "*x",
    "!!",
    "%TAG ",
    "\\U",
]
VALUES = [
    "null",
    "",
    "[]",
    "{}",
    "[[]]",
    "[null]",
    "{a: b}",
    "{1: 2}",
    "0",
    "-1",
    "1e400",
    ".nan",
    "9" * 5000,
    "true",
    "''",
]
VALUES += [
    "a",
    "b",
    "goblin",
    "watchtower",
    "frontier",
    "shrinehold",
    "spell",
    "hit",
    "*base",
    "../a.svg",
    "1000",
    "0.05",
]
KEYS = ["id", "extends", "patch", "type", "do", "art", "<<", "requires", "examples", "enemies", "0", "''", "attack"]


def mangled(text, dice):
    lines = text.split("\n")
    spot, line = dice.randrange(len(text) + 1), dice.randrange(len(lines))
    match dice.randrange(8):
        case 0:
            return text[:spot] + dice.choice(MARKS) + text[spot:]
        case 1:
            return text[:spot] + text[spot + dice.choice([1, 1, 5, 9999]) :]
        case 2:
            lines.insert(dice.randrange(len(lines)), lines[line] if dice.random() < 0.5 else lines.pop(line))
        case 3:
            lines[line] = " " * dice.randrange(9) + lines[line].lstrip()
        case 4:
            return swapped(text, r"\w+(?=:)", KEYS, dice)
        case _:
            return swapped(text, r"(?<=: )[\w.]+|(?<=: )\[.*?\]|(?<=: )\{.*?\}", VALUES, dice)
    return "\n".join(lines)


def swapped(text, pattern, choices, dice):
    start, end = dice.choice([found.span() for found in re.finditer(pattern, text)] or [(0, 0)])
    return text[:start] + dice.choice(choices) + text[end:]


def builds_and_plays(checked, out, dice):
    build(checked, out, on_top_of={}, borrow_from=[places.generated()])
    content = unpack((out / "bundle.json").read_bytes())
    new = {
        kind: [
            id for id, origin in checked.origins.items() if origin.kind == kind and origin.mod is not checked.mods[0]
        ]
        for kind in KINDS
    }
    setup = SiegeSetup(
        seed=dice.randrange(1000),
        days=2,
        give=tuple(new["siege_cards"]),
        spawn=tuple(new["enemies"]),
        difficulty=dice.choice([*new["difficulties"], "normal"]),
    )
    match = start_match(content, setup, dice.choice(["random", "greedy"]))
    match.play_out()
    assert match.result()["outcome"] in ("win", "loss")
    if new["classes"]:
        fights_a_battle(content, new, dice)


def fights_a_battle(content, new, dice):
    """With the real rules on units that have all that is new, whether or not a class could buy it."""
    held = {"skills": tuple(new["skills"]), "items": tuple(new["items"]), "equipment": tuple(new["equipment"])}
    kinds = [*new["classes"], *new["monsters"]]
    sides = [
        [
            unit(kind, column, row, reaction=min(new["reactions"], default=None), **held)
            for row, kind in enumerate(kinds)
        ]
        for column in (4, 6)
    ]
    arena, bots = (
        Arena(content, *sides, horoscope=min(new["horoscopes"], default=None), limit=200),
        (GreedyBot(0), RandomBot(0)),
    )
    while not arena.game.over:
        arena.do(bots[arena.game.seat].choose(arena.view))
    start_match(content, BattleSetup(seed=dice.randrange(1000), terrain=min(new["terrains"], default=None)))


@pytest.mark.parametrize("seed", SEEDS)
def test_mangled_files_get_placed_diagnostics_or_build_and_play(tmp_path, seed):
    dice, refused, played = random.Random(seed), 0, set()
    whole = {name: data.decode() for name, data in files_of(FRONTIER).items()} | {"more.yaml": MORE, "a.svg": SQUARE}
    for _ in range(500 if seed else 80):
        files = dict(whole)
        for _ in range(dice.choice([1, 2, 2, 4])):
            name = dice.choice([*sorted(whole), "more.yaml", "more.yaml", "cards.yaml"])
            files[name] = mangled(files[name], dice)
        mod = write_mod(tmp_path / "frontier", {name: text.encode() for name, text in files.items()})
        checked = examine_media(examine([mod]))
        trials = [each for file, listed in checked.register.examples for each in read_examples(file, listed, checked)]
        for trial in trials:
            trial.run(checked.content)
        found = [*checked.diagnostics, *(each for trial in trials for each in trial.diagnostics)]
        for report in (as_text, as_json, as_github, as_sarif):
            report(found).encode()
        for each in found:
            assert each.message and each.hint and each.column >= 1
            assert 1 <= each.line <= decode(Path(each.file).read_bytes(), "replace").count("\n") + 2
        if has_errors(checked.diagnostics):
            refused += 1
        elif checked.content.digest not in played:
            played.add(checked.content.digest)
            builds_and_plays(checked, tmp_path / "out", dice)
    assert refused > 40 and len(played) > 1


@pytest.mark.parametrize("seed", SEEDS)
def test_definitions_at_the_limits_of_what_is_allowed_build_and_play(tmp_path, seed):
    dice = random.Random(seed)
    kinds = [kind for kind in KINDS if kind not in {*KINGDOM.kinds, *sound.KINDS, "scenarios"}]
    for _ in range(25 if seed else 4):
        made = {
            kind: [extreme_definition(kind, n, dice) for n in range(4 if kind == "siege_cards" else 1)]
            for kind in kinds
        }
        checked = what_survives(made, tmp_path / "odd")
        assert any(each.id.startswith("odd_") for each in checked.content)
        builds_and_plays(checked, tmp_path / "out", dice)
        for mode in ("duel", "battle"):
            start_match(checked.content, Setup(mode=mode, seed=dice.randrange(1000)), "random").play_out()
