import pytest

from shrinehold.core import Match, Refused
from shrinehold.core.dice import Dice
from shrinehold.modes import start_match
from shrinehold.records.definitions import basis_for
from shrinehold.records.recorder import Recorder
from shrinehold.records.replays import replay_of
from shrinehold.siege.actions import NextMorning, Play, Power, StartDay
from shrinehold.siege.setup import SiegeSetup
from tests.records.games import replays_alike
from tests.siege.arena import game_content

SETUP = SiegeSetup(seed=7, days=6, give=("fireball", "sun_temple", "arrow_rain"), difficulty="hard")


def played(bot):
    match = start_match(game_content(), SETUP, bot)
    match.play_out()
    return match


@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_pause_speed_and_frame_rate_never_change_the_result(bot):
    whole, dice = played(bot), Dice.seeded(1)
    assert any(isinstance(move.action, Power) for move in whole.moves)
    match = start_match(game_content(), SETUP, bot)
    Recorder(match)
    while not match.finished:
        match.step(dice.below(9))
    assert match.result_line() == whole.result_line()
    assert replay_of(match, basis_for(game_content())) == replay_of(whole, basis_for(game_content()))


def test_a_persons_game_is_recorded_to_the_tick_even_if_left_midway_through_endless_play():
    match = start_match(game_content(), SiegeSetup(days=1, strength=10, difficulty="easy"))
    with pytest.raises(Refused):
        match.apply(Play("watchtower", (0, 0)))
    match.apply(StartDay())
    match.step(10_000)
    match.apply(NextMorning())
    match.apply(StartDay())
    match.step(33)
    assert match.result()["actions"] == 3
    assert replays_alike(match)


def test_a_game_that_is_not_recorded_never_encodes_its_state(monkeypatch):
    match = start_match(game_content(), SETUP, "random")
    monkeypatch.setattr(type(match.game), "save", None)
    match.play_out()
    assert match.finished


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
