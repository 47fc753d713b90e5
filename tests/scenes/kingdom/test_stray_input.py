import pytest

from tests.inside import in_godot


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_random_clicks_and_keys_raise_nothing_and_never_leave_the_player_stuck(root):
    from tests.scenes.stray import stray

    await stray(root, "--mode", "kingdom", "--seed", 5)
