import pytest
from msgspec.structs import replace

from shrinehold.bots.siege.greedy import GreedyBot
from shrinehold.bots.siege.styles import PLANS
from shrinehold.core import Match
from shrinehold.core.dice import Dice
from shrinehold.modes import start_match
from shrinehold.siege.actions import Cast
from shrinehold.siege.game import Siege
from shrinehold.siege.setup import SiegeSetup
from tests.siege.arena import Arena, card, enemy, game_content


def wins(matches):
    count = 0
    for match in matches:
        match.play_out()
        count += match.game.outcome == "win"
    return count


def test_it_picks_a_card_that_it_has_never_seen_for_what_it_does():
    strong, weak = (card(id, "defender", attack={"cooldown": cooldown}) for id, cooldown in [("a", 0.2), ("b", 9)])
    for cards in ([strong, weak], [replace(strong, id="b"), replace(weak, id="a")]):
        arena = Arena(*cards)
        arena.state.offer = ["a", "b"]
        play = GreedyBot().choose(arena.view)
        assert play.card == cards[0].id and abs(play.cell[1] - 8) <= 2


def test_it_answers_the_armour_in_the_forecast():
    tanks = [enemy(f"tank_{n}", armour=[{"types": ["heavy"], "pieces": n}]) for n in range(1, 5)]
    maul = card("maul", "defender", attack={"damage": "heavy", "cooldown": 1.4})
    picks = []
    for spawn in ((), tuple(each.id for each in tanks)):
        arena = Arena(maul, *tanks, spawn=spawn)
        arena.state.offer = ["tower", "maul"]
        picks.append(GreedyBot().choose(arena.view).card)
    assert picks == ["tower", "maul"]


def test_it_keeps_a_spell_until_the_shrine_is_in_danger():
    arena = Arena()
    arena.state.hand = ["zap"]
    arena.start()
    arena.stand("walker", 12)
    assert GreedyBot().choose(arena.view) is None
    arena.stand("walker", 26)
    assert GreedyBot().choose(arena.view) == Cast("zap", (26, 8))


def test_what_is_hidden_does_not_change_its_move():
    game = Siege.start(game_content(), SiegeSetup(seed=4))
    other = game.copy()
    other.world.state.dice = Dice(1)
    assert game.legal() == other.legal()
    assert GreedyBot().choose(game.view()) == GreedyBot().choose(other.view())


def test_it_outlasts_random_play():
    greedy, random = (
        wins(start_match(game_content(), SiegeSetup(seed=seed, days=12), bot) for seed in range(8))
        for bot in ("greedy", "random")
    )
    assert greedy >= 6 and random <= 3


@pytest.mark.slow
@pytest.mark.parametrize(("bot", "fewest", "most"), [("random", 0, 9), ("greedy", 35, 55)])
def test_at_normal_difficulty_each_bot_wins_its_share(bot, fewest, most):
    """The balance table's games. A hundred would leave ten points of doubt either way."""
    won = wins(start_match(game_content(), SiegeSetup(seed=seed), bot) for seed in range(3000, 3400))
    assert fewest <= 100 * won / 400 <= most


@pytest.mark.slow
def test_each_difficulty_costs_at_least_ten_more_games_of_a_hundred():
    easy, normal, hard = (
        wins(
            start_match(game_content(), SiegeSetup(seed=seed, difficulty=each), "greedy") for seed in range(2000, 2100)
        )
        for each in ("easy", "normal", "hard")
    )
    assert easy - 10 >= normal >= hard + 10


@pytest.mark.slow
@pytest.mark.parametrize("plan", PLANS)
def test_each_of_three_plans_can_win(plan):
    games = (Siege.start(game_content(), SiegeSetup(seed=seed)) for seed in range(50))
    assert wins(Match(game, GreedyBot(style=PLANS[plan])) for game in games) >= 3
