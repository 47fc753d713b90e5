import pytest

from tests.inside import in_godot


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_stray_clicks_and_keys_raise_nothing_and_never_stop_a_battle(root):
    from tests.scenes.stray import stray

    await stray(root, "--mode", "battle", "--seed", 5)


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_nor_do_they_when_two_people_share_the_screen(root):
    from tests.scenes.stray import stray

    await stray(root, "--mode", "battle", "--seed", 6, "--opponent", "human", inputs=1500)


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_nor_on_a_runs_road_and_in_its_camp(root):
    from tests.scenes.stray import stray

    await stray(root, "--mode", "battle", "--seed", 7, "--run", inputs=600)
