from tests.inside import in_godot


def pupil(root):
    from tests.scenes.siege.player import SiegePlayer

    return SiegePlayer(root, "--tutorial", "siege_tutorial")


@in_godot(window=True)
async def test_the_tutorial_is_finished_by_clicking_where_the_coach_points(root):
    from scenes.settings.current import settings
    from tests.scenes.tutorial.pupil import follow_tutorial

    player = pupil(root)

    async def watch(coach):
        if player.view.phase == "day":
            assert not any(map(coach.panel.get_global_rect().intersects, player.siege.sights)), "it hides the road"

    await follow_tutorial(player, watch=watch)
    placed = [each.card.id for each in player.view.placed() if each.card.type != "resource"]
    assert placed == ["watchtower", "spike_pit", "veterans_lodge", "hammer_guard", "banner"]
    assert "siege_tutorial" in settings.tutorials_done
    assert player.view.placed("defender")[0].specialties
    await player.click(player.hud.controls.onward)
    assert player.view.phase == "day", "the game goes on without the coach"


@in_godot(window=True)
async def test_a_stray_move_is_refused_and_skipping_leads_to_the_title(root):
    from scenes.settings.current import settings
    from tests.scenes.tutorial.pupil import coach_of

    player = pupil(root)
    coach = coach_of(player)
    await player.until(lambda: coach.visible)
    await player.press("space")
    assert coach.lesson.number == 1 and not player.siege.match.moves
    await player.click(player.hud.controls.onward)
    assert "Follow the arrow" in player.hud.prompt.text and not player.siege.match.moves
    await player.click(coach.skip)
    await player.until(lambda: player.main.screen.name == "Title")
    assert "siege_tutorial" in settings.tutorials_done
