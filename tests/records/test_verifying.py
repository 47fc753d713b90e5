import re

import pytest
from msgspec.structs import replace

from shrinehold.core import BadReplay, Refused, places
from shrinehold.core.mode import MODE_NAMES
from shrinehold.duel.game import Duel
from shrinehold.records import verifying
from shrinehold.records.definitions import basis_for
from shrinehold.records.packing import checksum
from shrinehold.records.recording import RULES_CODE
from shrinehold.records.replays import replay_of
from shrinehold.records.verifying import verify
from tests.records.games import under_way


@pytest.fixture(scope="module")
def replay(content):
    return replay_of(under_way(content, "duel"), basis_for(content))


def refuse(_):
    raise Refused("No.")


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (lambda _: [], "differs from the record after action 2"),
        (refuse, "action 2 cannot be made: No."),
        (lambda _: 1 / 0, "raise ZeroDivisionError.* after 1 actions"),
    ],
)
def test_a_difference_fails_under_the_same_rules_and_is_only_noted_under_others(
    content, replay, monkeypatch, fault, message
):
    apply, games = Duel.apply, []

    def faulty(game, action):
        games.append(game)
        return fault(action) if games.count(game) == 2 else apply(game, action)

    assert verify(content, replay) is None
    monkeypatch.setattr(Duel, "apply", faulty)
    with pytest.raises(BadReplay, match=message):
        verify(content, replay)
    monkeypatch.setattr(verifying, "rules_digest", lambda: "another")
    assert "the rules have changed since" in verify(content, replay)


def test_a_replay_with_another_ending_is_wrong(content, replay):
    result = {**replay.result, "outcome": "draw"}
    with pytest.raises(BadReplay, match="records 'outcome' as 'draw'"):
        verify(content, replace(replay, result=result, checksum=checksum(result, replay.recording)))


def test_a_change_to_any_package_that_a_game_imports_counts_as_a_change_of_the_rules():
    files = [file for name in (*MODE_NAMES, "campaign", "rules") for file in (places.PACKAGE / name).rglob("*.py")]
    imported = {name for file in files for name in re.findall(r"from shrinehold\.(\w+)", file.read_text("utf-8"))}
    assert "scenario" in imported and imported <= set(RULES_CODE)
