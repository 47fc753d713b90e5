"""The example mod, by the rules alone. tests/tools/export/test_a_dropped_mod.py plays it in the exported game."""

import pytest

from shrinehold.duel.actions import Attack, EndTurn, Play
from shrinehold.modes import start_match
from shrinehold_tools.loading import load
from tests.authoring import ROOT, command

MARSH = ROOT / "examples/lantern_marsh"
LIGHT, STRIKE = Play("marsh_wisp", (3, 4)), Attack(0, (3, 3))


@pytest.fixture(scope="module")
def marsh():
    return load([MARSH])


def test_it_passes_its_checks_and_its_example():
    assert "0 errors, 0 warnings" in command("check", MARSH).stdout
    assert command("try", MARSH).stdout == "1 passed, 0 failed\n"


@pytest.mark.parametrize(
    ("id", "actions", "outcome"),
    [
        ("marsh_reeds", [LIGHT, STRIKE, STRIKE], "win"),
        ("marsh_reeds", [STRIKE, STRIKE, EndTurn()], "loss"),
        ("marsh_throne", [LIGHT, STRIKE, STRIKE, Attack(2, (3, 3))], "win"),
    ],
)
def test_its_duels_are_won_by_dazzling_first(marsh, id, actions, outcome):
    match = start_match(marsh, marsh[id].game())
    for action in actions:
        match.apply(action)
    assert match.game.outcome == outcome


def test_a_bot_wins_its_siege(marsh):
    match = start_match(marsh, marsh["marsh_night"].game(), "greedy")
    while not match.finished:
        match.step(1000)
    assert match.game.outcome == "win"
