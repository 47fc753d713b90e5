from shrinehold.bots.battle.greedy import GreedyBot
from tests.inside import in_godot
from tests.scenes.battle.commander import Commander


@in_godot(window=True)
async def test_the_tutorial_is_finished_by_clicking_where_the_coach_points(root):
    from scenes.settings.current import settings
    from tests.scenes.tutorial.pupil import follow_tutorial

    player = Commander(root, "--tutorial", "battle_tutorial")
    settings.change(animation_speed=4.0)

    async def play():
        await player.settled()
        await player.make(GreedyBot(0).choose(player.view))

    await follow_tutorial(player, play)
    assert "battle_tutorial" in settings.tutorials_done
    assert [bool(unit.health) for unit in player.view.state.units] == [True, True, False, True]
