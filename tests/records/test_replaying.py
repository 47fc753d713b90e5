import zlib

import pytest
from msgspec.structs import replace

from shrinehold.content.library import Content
from shrinehold.core import BadReplay
from shrinehold.core.game import state_hash
from shrinehold.core.pondering import concluded
from shrinehold.records.definitions import MAX_BYTES, basis_for
from shrinehold.records.replaying import Reel, verify
from shrinehold.siege.game import Siege
from tests.records.games import under_way


@pytest.fixture(scope="module")
def replay(content):
    match = under_way(content, "siege")
    match.play_out()
    return match.record(basis_for(content))


def wound(reel, actions):
    return concluded(reel.wind(actions))


def test_a_replay_outlives_a_release_that_changes_or_drops_its_cards(content, replay):
    later = Content(each for each in content if each.id != "watchtower")
    assert verify(later, replay).result() == replay.result


def test_a_reel_winds_to_any_action_in_any_order_and_plays_on_from_there(content, replay):
    reel, last = Reel(content, replay), len(replay.moves)
    for actions in (last, 1, last - 1, 20, 21):
        match = wound(reel, actions)
        assert match.held and state_hash(match.game) == replay.moves[actions - 1].hash
    match.held = False
    match.play_out()
    assert match.result() == replay.result


@pytest.mark.parametrize("fault", ["differs", "raise"])
def test_a_reel_that_cannot_be_wound_further_has_said_how_far_it_holds(content, replay, monkeypatch, fault):
    first, *rest = replay.moves
    reel, made = Reel(content, replace(replay, moves=(replace(first, hash="wrong"), *rest))), []
    if fault == "raise":
        monkeypatch.setattr(Siege, "apply", lambda *_: 1 / 0)
    with pytest.raises(BadReplay, match=fault):
        made.extend(reel.wind(5))
    assert made[-1] == 0 and wound(reel, 0).held


def test_a_held_replay_stands_still_and_a_step_makes_one_action(content, replay):
    match = wound(Reel(content, replay), 3)
    assert match.step(100) == [] and len(match.moves) == 3
    match.held, match.halt_at = False, 4
    match.play_out()
    assert match.held and len(match.moves) == 4


@pytest.mark.parametrize("definitions", [b"", b"junk", zlib.compress(b" " * (MAX_BYTES + 1) + b"{}", 1)], ids=len)
def test_definitions_that_are_damaged_or_unpack_past_the_limit_are_refused(content, replay, definitions):
    with pytest.raises(BadReplay, match="damaged"):
        verify(content, replace(replay, basis=replace(replay.basis, content="other", definitions=definitions)))
