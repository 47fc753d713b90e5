from itertools import count

import pytest

from tests.inside import in_godot

CARDS = ["fireball", "fireball", "mend", "sun_temple", "oracle", "drill", "fork", "royal_charter", "caltrops", "cannon"]
INPUTS, DAYS = 5000, (1, 6, 12, 17, 20)


def mornings(content, setup):
    """The greedy bot's saves on each of `DAYS`. It is given lives, so that it gets there at any balance."""
    from shrinehold.bots.siege.greedy import GreedyBot
    from shrinehold.core import Match
    from shrinehold.siege.game import Siege

    match, saves = Match(Siege.start(content, setup), GreedyBot()), {}
    for day in DAYS:
        while match.view().day < day:
            match.game.world.state.lives = 1000
            match.step(20)
        match.game.world.state.lives = match.view().max_lives
        saves[day] = match.game.save()
    return saves


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_five_thousand_stray_clicks_and_keys_early_and_late_raise_nothing_and_the_siege_goes_on(root):
    """Stray input alone seldom outlives a few days, so each fifth of it begins on a later morning of a bot's siege."""
    from shrinehold.core import Match
    from shrinehold.siege.game import Siege
    from tests.scenes.stray import stray

    saves, inputs, fought = {}, count(), set()

    def each(screen, dice):
        game, view, day = screen.match.game, screen.view, DAYS[next(inputs) * len(DAYS) // INPUTS]
        saves.update(saves or mornings(game.content, game.setup))
        screen._hurried = dice.random() < 0.03
        if view.day < day:  # It has also come to this if it has started the siege anew.
            screen.get_parent().show_match(Match(Siege.load(game.content, saves[day])))
        elif view.column[0]:
            fought.add(day)

    gifts = (word for id in CARDS for word in ("--give", id))
    await stray(root, "--mode", "siege", "--seed", 5, *gifts, inputs=INPUTS, each=each)
    assert fought == set(DAYS), "in each part, stray input started a day and went on with enemies on the road"


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_stray_input_in_the_tutorial_raises_nothing(root):
    from tests.scenes.stray import stray

    await stray(root, "--tutorial", "siege_tutorial", inputs=600)
