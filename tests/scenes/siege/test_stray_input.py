import pytest

from tests.inside import in_godot

CARDS = ["fireball", "fireball", "mend", "sun_temple", "oracle", "drill", "fork", "royal_charter", "caltrops", "cannon"]


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_five_thousand_stray_clicks_and_keys_raise_nothing_and_the_siege_goes_on(root):
    from tests.scenes.stray import stray

    days = set()

    def each(screen, dice):
        screen._hurried = dice.random() < 0.03
        days.add(screen.view.day)

    await stray(root, "--mode", "siege", "--seed", 5, *(word for id in CARDS for word in ("--give", id)), each=each)
    assert max(days) >= 3


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_stray_input_in_the_tutorial_raises_nothing(root):
    from tests.scenes.stray import stray

    await stray(root, "--tutorial", "siege_tutorial", inputs=600)
