import pytest
from msgspec.structs import replace

from shrinehold.content.library import Content
from shrinehold.modes import MODES, start_match
from shrinehold.records import recorder
from shrinehold.records.definitions import basis_for
from shrinehold.records.recorder import Recorder
from shrinehold.records.replays import replay_of, watch
from shrinehold.siege import days
from tests.records.games import replays_alike, setup_for, under_way


def recorded(content, mode, most=400):
    """Its replay in several segments, all its events, and its state after each action."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(recorder, "SEGMENT_BYTES", 0)
        patch.setattr(recorder, "SEGMENT_STATES", 8)
        match, events, states = start_match(content, setup_for(mode, 1), "greedy"), [], {}
        Recorder(match)
        while not match.finished and match.actions < most:
            events += match.step(1)
            states.setdefault(match.actions, match.game.save())
    replay = replay_of(match, basis_for(content))
    assert len(replay.recording.segments) > 2
    return replay, events, states


def watched(playback):
    return [event for _ in iter(lambda: playback.finished, True) for event in playback.step(7)]


@pytest.mark.parametrize("mode", MODES)
def test_watching_shows_the_recorded_events_and_states_without_the_rules_or_todays_content(content, mode, monkeypatch):
    replay, events, states = recorded(content, mode)
    for rule in ("apply", "advance"):
        monkeypatch.setattr(type(watch(content, replay).game), rule, None)
    playback = watch(Content(()), replay)
    assert watched(playback) == events and playback.result() == replay.result
    last = playback.reel.last
    for actions in (last, 1, last - 1, 20, 21, 10**6):
        there = playback.at(actions)
        assert there.held and there.game.save() == states[min(actions, last)]
    there = playback.at(last // 2)
    there.held = False
    there.play_out()
    assert there.game.save() == playback.game.save()


def test_between_the_states_of_a_siege_whose_rules_have_changed_the_enemies_walk_on(content, monkeypatch):
    replay, *_ = recorded(content, "siege")
    exact, coasting = watch(content, replay), watch(content, replay)
    alike = all_seen = 0
    while not exact.finished:
        shown = exact.step(1)
        with monkeypatch.context() as patch:
            patch.setattr(days, "march", lambda _: None)
            assert coasting.step(1) == shown
        seen = [
            {id: (foe.step, each.game.world.along_of(foe)) for id, foe in each.game.world.state.foes.items()}
            for each in (exact, coasting)
        ]
        assert seen[1].keys() <= seen[0].keys()
        alike, all_seen = alike + len(seen[0].items() & seen[1].items()), all_seen + len(seen[0])
    assert alike > 0.8 * all_seen > 400 and coasting.game.save() == exact.game.save()


def test_a_held_replay_stands_still_and_a_step_makes_one_action(content):
    playback = watch(content, replay_of(under_way(content, "siege"), basis_for(content))).at(3)
    assert playback.step(100) == [] and playback.actions == 3
    playback.held, playback.halt_at = False, 4
    playback.play_out()
    assert playback.held and playback.actions == 4


def test_a_game_whose_content_was_edited_has_one_replay_which_waits_at_the_cut(content):
    match = under_way(content, "siege", recorded=True)
    dearer = Content([*content, replace(content["watchtower"], cost={"timber": 9})])
    with match.altering():
        match.game.adopt(dearer)
    match.play_out()
    assert replays_alike(match)
    playback = watch(content, replay_of(match, basis_for(dearer)))
    playback.waits_at_cuts = True
    for _ in range(500):
        playback.step(20)
    assert playback.at_cut and playback.game.content is content
    playback.jump()
    assert playback.game.content["watchtower"].cost == {"timber": 9}
