import pytest
from msgspec.structs import replace

from shrinehold.core import BadReplay, Match, Refused, Setup
from shrinehold.core.dice import Dice
from shrinehold.modes import start_match
from shrinehold.records.definitions import basis_for
from shrinehold.records.replaying import Reel, verify
from shrinehold.siege.actions import NextMorning, Play, StartDay
from tests.siege.arena import game_content

SETUP = Setup(seed=7, days=6, give=("fireball", "sun_temple", "arrow_rain"), difficulty="hard")


def played(bot):
    match = start_match(game_content(), SETUP, bot)
    match.play_out()
    return match


@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_s1_pause_speed_and_frame_rate_never_change_the_result(bot):
    whole, dice = played(bot), Dice.seeded(1)
    assert any(move.action["do"] in ("cast", "use_ability") for move in whole.moves)
    for match in (
        start_match(game_content(), SETUP, bot),
        Reel(game_content(), whole.record(basis_for(game_content()))).start(),
    ):
        while not match.finished:
            match.step(dice.below(9))
        assert match.result_line() == whole.result_line()


def test_a_persons_game_is_recorded_to_the_tick_even_if_left_midway_through_endless_play():
    match = start_match(game_content(), Setup(days=1, difficulty="easy"))
    with pytest.raises(Refused):
        match.apply(Play("watchtower", (0, 0)))
    match.apply(StartDay())
    match.step(10_000)
    match.apply(NextMorning())
    match.apply(StartDay())
    match.step(33)
    assert match.result()["actions"] == 3
    assert verify(game_content(), match.record(basis_for(game_content()))).result() == match.result()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"action": {"do": "pass", "resource": "metal"}}, "differs from the record after action 2"),
        ({"action": {"do": "next_morning"}}, "action 2 cannot be made: The day is not over"),
        ({"action": {"do": "dance"}}, "action 2 cannot be made"),
        ({"tick": 5}, "action 2 was made at tick 5"),
    ],
)
def test_a_replay_is_stopped_at_the_first_action_that_differs(change, message):
    replay = played("random").record(basis_for(game_content()))
    first, second, *rest = replay.moves
    with pytest.raises(BadReplay, match=message):
        verify(game_content(), replace(replay, moves=(first, replace(second, **change), *rest)))


def test_a_replay_with_another_ending_is_wrong():
    replay = played("random").record(basis_for(game_content()))
    with pytest.raises(BadReplay, match="records 'outcome' as 'draw'"):
        verify(game_content(), replace(replay, result={**replay.result, "outcome": "draw"}))
    with pytest.raises(BadReplay, match="the record ends at tick"):
        verify(game_content(), replace(replay, ticks=10**12))


class Gambler:
    def __init__(self):
        self.rolls = 0

    def ponder(self, view):
        self.rolls += 1
        yield
        return StartDay()

    def memory(self):
        return b"%d" % self.rolls

    def recall(self, memory):
        self.rolls = int(memory)


def test_a_thought_that_is_dropped_and_begun_again_rolls_the_same_dice():
    match = Match(start_match(game_content(), SETUP).game, bot=Gambler())
    next(match.ponder())
    list(match.ponder())
    match.step(1)
    assert len(match.moves) == 1 and match.memories() == [b"1", b""]
