from tests.inside import in_godot
from tests.scenes.duel.duellist import Duellist


@in_godot(window=True)
async def test_the_duels_tutorial_is_finished_by_clicking_where_the_arrows_point(root):
    from scenes.settings.current import settings
    from tests.scenes.tutorial.pupil import follow_tutorial

    player = Duellist(root, "--tutorial", "duel_tutorial")
    await player.ready()
    await follow_tutorial(player)
    assert "duel_tutorial" in settings.tutorials_done
    await player.ready()
    assert [each.card for each in player.view.other.lost][:1] == ["tiny_top"] and player.view.state.round == 4
