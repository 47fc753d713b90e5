"""Random definitions that `check` passes, played in a real siege."""

import pytest

from shrinehold.bots.siege.greedy import GreedyBot
from shrinehold.bots.siege.random import RandomBot
from shrinehold.content.definition import plain
from shrinehold.content.library import Content
from shrinehold.siege.actions import Cast, UseAbility
from shrinehold.siege.game import Siege
from shrinehold.siege.setup import SiegeSetup
from shrinehold.siege.views.preview import result_of
from tests.rules.grammar import Drawer
from tests.siege.arena import game_content

TYPES = ("defender", "defender", "trap", "temple", "town", "pillage", "spell", "spell", "spell")
LONGEST_DAY = 40_000  # ticks
SIEGE = Content(each for each in game_content() if ".siege." in type(each).__module__ or each.namespace == "tags")


def drawn(seed):
    drawer = Drawer(SIEGE, seed, often=("effects", "attack", "soldiers", "keywords"), never=("leaves", "influence"))
    for number in range(3):
        drawer.definition("siege_statuses", f"drawn_status_{number}")
    drawer.definition("soldiers", "drawn_soldier")
    for number in range(3):
        drawer.definition("enemies", f"drawn_enemy_{number}", speed=1.5, body=12, lives=1, boss=False, xp=8)
    for number, type in enumerate(TYPES):
        drawer.definition("siege_cards", f"drawn_card_{number}", type=type, cost={}, weight=100, first_day=1)
    drawer.definition("bonuses", "drawn_bonus", weight=1000)
    return drawer.content


def use(game, action):
    """What happens is among what was foreseen, unless there were more ways than a preview lists."""
    foreseen = game.view().foresee(action)
    result = result_of(game.apply(action))
    assert result in [each.result for each in foreseen] or sum(each.odds for each in foreseen) < 0.999


def play(seed):
    content = drawn(seed)
    for each in content:
        assert plain(each.text(content)) or not each.id.startswith("drawn")
    cards = tuple(f"drawn_card_{number}" for number in range(len(TYPES)))
    enemies = tuple(f"drawn_enemy_{number % 3}" for number in range(9))
    game, bot = (
        Siege.start(content, SiegeSetup(seed=seed, difficulty="easy", give=cards, spawn=enemies)),
        RandomBot(seed),
    )
    while game.view().day < 3 and not game.over:
        assert game.tick < LONGEST_DAY * game.view().day
        if game.view().phase in ("morning", "level_up") and game.view().picks < 2:
            assert not game.view().refusal(GreedyBot().choose(game.view()))
        if isinstance(action := bot.choose(game.view()), Cast | UseAbility):
            use(game, action)
        elif action:
            game.apply(action)
        twin = game.copy() if game.tick % 200 == 0 else None
        events = game.advance(10)
        game.view().crowd(), game.view().guards()
        if twin:
            assert twin.advance(10) == events and twin.save() == game.save()
    game.view().placed(), game.view().report()


@pytest.mark.parametrize("seed", range(4))
def test_nothing_raises_or_loops_previews_are_right_and_a_save_goes_on_the_same(seed):
    play(seed)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4, 100))
def test_the_same_holds_of_many_more(seed):
    play(seed)
