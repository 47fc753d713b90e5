import pickle

import pytest
from msgspec.structs import replace

from shrinehold.core.mode import setup_of
from shrinehold.modes import start_match
from shrinehold_tools.lab.benches import BENCHES
from shrinehold_tools.lab.changes import Changes
from shrinehold_tools.lab.plan import Plan
from shrinehold_tools.lab.trials import WHOLE_MOD
from shrinehold_tools.loading import load
from tests.authoring import write_mod

MOD = """
siege_cards:
  - {id: tower_a, name: A, extends: watchtower}
  - {id: tower_b, name: B, extends: watchtower}
  - {patch: watchtower, flavour: Only its story is new.}
enemies:
  - {id: egg, name: Egg, weight: 0}
  - {id: hen, name: Hen, leaves: {enemy: egg, count: 1}}
duel_cards: [{id: twin, name: Twin, extends: archer}, {patch: archer, mana: 1}]
heroes: [{patch: warrior, weapon: {attack: 7}}]
skills: [{id: feint_a, name: A, extends: SKILL}, {id: feint_b, name: B, extends: SKILL}]
classes:
  - {patch: knight_class, health: 40, skills: {add: [feint_a, feint_b]}}
  - {id: page_class, name: Page, extends: knight_class, skills: [SKILL]}
monsters: [{patch: timber_wolf, health: 30}]
boards: [{patch: BOARD, remove: true}]
"""


@pytest.fixture(scope="module")
def changes(tmp_path_factory):
    game = load()
    board = next(each.id for each in game if type(each).__name__ == "Board")
    text = MOD.replace("SKILL", game["knight_class"].skills[0]).replace("BOARD", board)
    return Changes(game, load([write_mod(tmp_path_factory.mktemp("plan") / "m", {"a.yaml": text})]))


def docket_of(changes, mode):
    plan = Plan(BENCHES[mode](changes.modded), changes, setup_of(mode)())
    plan.add_all_changes()
    return plan


def what_differs(changes, plan, id):
    """From the game's own content, in each arm."""
    benches = plan.benches(next(case for case in plan.cases if case.id == id))
    return [sorted(Changes(changes.game, bench.content).originals) for bench in benches]


def test_each_change_is_played_with_what_it_needs_and_nothing_else(changes):
    siege, duel = docket_of(changes, "siege"), docket_of(changes, "duel")
    assert [case.id for case in siege.cases] == ["egg", "hen", "tower_a", "tower_b", WHOLE_MOD]
    assert what_differs(changes, siege, "tower_a") == [["tower_a"], []]
    assert what_differs(changes, siege, "hen") == [["egg", "hen"], []]
    assert what_differs(changes, siege, WHOLE_MOD) == [sorted(changes.originals), []]
    assert what_differs(changes, duel, "twin") == [["twin"], ["twin"]]
    assert what_differs(changes, duel, "warrior") == [["warrior"], []]


def test_a_new_skill_is_tried_on_its_class_as_that_was(changes):
    plan = docket_of(changes, "battle")
    content = plan.benches(next(case for case in plan.cases if case.id == "feint_a"))[0].content
    old = changes.game["knight_class"]
    assert content["knight_class"] == replace(old, skills=(*old.skills, "feint_a")) and "feint_b" not in content


@pytest.mark.parametrize("mode", BENCHES)
def test_every_change_is_tried_or_said_not_to_be_and_every_game_of_a_trial_starts(changes, mode):
    plan = docket_of(changes, mode)
    assert {each.id for each in (*plan.cases, *plan.untried)} >= {*changes.changed, WHOLE_MOD}
    sent = pickle.loads(pickle.dumps(plan.variants))
    for case in plan.cases:
        for seed in range(1 if mode in ("siege", "kingdom") else 6):
            pair = case.pair(*plan.benches(case), setup_of(mode)(seed=seed))
            for setup, variant in zip(pair, case.variants, strict=True):
                assert start_match(sent.content(changes.modded, variant), setup, "random").game.legal()
