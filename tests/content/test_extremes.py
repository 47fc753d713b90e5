"""Seeded fuzzing of the kingdom, tutorials and sound: whatever passes the check can be played and heard."""

import random

import numpy as np
import pytest

from shrinehold.audio.effects import render_sound
from shrinehold.audio.music import render_piece
from shrinehold.audio.samples import CEILING, peak
from shrinehold.kingdom.mode import MODE as KINGDOM
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.modes import start_match
from shrinehold.tutorial.rehearsal import rehearse
from shrinehold_tools.generate.translating.messages import content_messages
from tests.content.extremes import SEEDS, extreme_definition, game_ids, what_survives

NOTES = ["C0:.01", "B8:8", "Cb0+B#8:.01! r A4:4?", "r", "A4:.01 " * 48]
FIGURES = ["all:.125", "15:16", "C0+B8:16!", "r:16", "1+3+5+8:.33?"]


def odd(checked):
    return [each for each in checked.content if each.id.startswith("odd_")]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_kingdom_of_extremes_can_be_played(tmp_path, seed):
    dice, changed = random.Random(seed), set()
    for _ in range(15 if seed else 3):
        made = {kind: [] for kind in KINGDOM.kinds}
        for kind, listed in made.items():
            # As patches, so that they are sure to come into play. One key to a line, so that a refusal costs only that.
            for id in dice.sample(game_ids()[kind], (len(game_ids()[kind]) + 2) // 3):
                keys = extreme_definition(kind, 0, dice)
                listed += [
                    {"patch": id, key: value} for key, value in keys.items() if key != "id" and dice.random() < 0.4
                ]
            listed += [] if kind == "kingdom_rules" else [extreme_definition(kind, 0, dice)]
        checked = what_survives(made, tmp_path / "odd")
        changed |= {checked.origins[id].kind for id, entry in checked.register.entries.items() if entry.layers[1:]}
        assert all(each.text(checked.content) is not None for each in checked.content)
        assert list(content_messages(checked, checked.mods[1:]))
        match = start_match(checked.content, KingdomSetup(seed=dice.randrange(1000)), dice.choice(["random", "greedy"]))
        for _ in range(150 if seed else 30):
            match.step(1000)
        assert match.moves
    assert len(changed) >= len(KINGDOM.kinds) - 1


@pytest.mark.parametrize("seed", SEEDS)
def test_an_extreme_tutorial_is_rehearsed_or_told_what_is_wrong(tmp_path, seed):
    dice, rehearsed = random.Random(seed), 0
    cards = [None, None, ["watchtower"] * 12]
    given = {
        "difficulty": [None, None, None, "odd"],
        "opponent": [None, "random", "human"],
        "size": [None, None, 7, 1000],
    }
    given |= {"give": cards, "extra_cards": cards, "kind": ["knight_class", "timber_wolf", "goblin"], "skills": [None]}
    given |= {
        "do": [None, None, "start_day", "end_turn", "odd"],
        "event": [None],
        "where": [None],
        "place": [None, [0, 0], [99, 99]],
    }
    for _ in range(6 if seed else 1):
        made = [extreme_definition("scenarios", number, dice, **given) for number in range(20)]
        # Chance hardly ever draws a sound map, so half are left with their setup and their steps.
        plain = ("id", "name", "mode", "setup", "steps")
        made[::2] = [{key: each[key] for key in plain if key in each} for each in made[::2]]
        checked = what_survives({"tutorials": made}, tmp_path / "odd")
        for tutorial in odd(checked):
            assert all(each.message and each.hint for each in rehearse(tutorial, checked.content))
            rehearsed += 1
    assert rehearsed


@pytest.mark.parametrize("seed", SEEDS)
def test_extreme_sounds_and_music_stay_within_the_ceiling(tmp_path, seed):
    dice, heard = random.Random(seed), []
    given = {"instrument": ["odd_instruments_0", "odd_instruments_1"], "notes": NOTES[: 5 if seed else 4]}
    given |= {"ratios": [[0.1, 40], [1, 1]], "levels": [[0, 0], [1, 1]], "form": [["a"]], "chords": ["B#maj7 Cbdim"]}
    given |= {"figure": FIGURES, "tune": [None], "tunes": [None], "lowest": ["C0", "B8"], "during": [None]}
    given |= {
        "file": [None],
        "enters": [0],
        "lines": [[{"instrument": "odd_instruments_0", "figure": each}] for each in FIGURES],
    }
    for _ in range(12 if seed else 2):
        kinds = ("instruments", "sounds", "music")
        made = {kind: [extreme_definition(kind, number, dice, **given) for number in range(6)] for kind in kinds}
        content = what_survives(made, tmp_path / "odd").content
        # One with neither a file nor notes is refused.
        sounds, pieces = ([each for each in content if each.id.startswith(f"odd_{kind}")][:2] for kind in kinds[1:])
        heard += [render_sound(each, content) for each in sounds]
        heard += [loop for each in pieces for loop in render_piece(each, content)]
    assert {each.ndim for each in heard} == {1, 2}
    assert all(np.isfinite(each).all() and peak(each) <= CEILING + 0.01 for each in heard)
    assert any(peak(each) > -40 for each in heard)
