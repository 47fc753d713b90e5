import pytest

from tests.inside import in_godot
from tests.scenes.stray import stray


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_stray_clicks_and_keys_raise_nothing_and_never_stop_a_battle(root):
    await stray(root, "--mode", "battle", "--seed", 5)


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_nor_do_they_when_two_people_share_the_screen(root):
    await stray(root, "--mode", "battle", "--seed", 6, "--opponent", "human", inputs=1500)
