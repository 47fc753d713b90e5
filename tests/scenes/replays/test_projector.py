from shrinehold.core import places
from tests.inside import in_godot


@in_godot(window=True)
async def test_a_replay_of_each_mode_is_paused_stepped_wound_and_sped_up(root):
    from godot import Vector2
    from scenes.content.shelf import shelf
    from scenes.modes import MODES
    from shrinehold.records.definitions import basis_for
    from shrinehold.records.replays import replay_of, watch
    from tests.records.games import under_way
    from tests.scenes.player import Player

    player = Player(root)
    main, bar, folder = player.main, player.main.keeper.projector, places.data() / "replays"
    folder.mkdir(parents=True)
    for mode in MODES:
        replay = replay_of(played := under_way(shelf.content, mode, steps=40), basis_for(shelf.content))
        replay.write(folder / "game.json")
        page = await player.open(main.screen.button("Replays"), main.screen)
        await player.click(page.rows.get_child(0).open)
        await player.until(lambda: main.match and main.match.actions)
        await player.click(bar.pause)
        made = main.match.actions
        await player.frames(40)
        assert main.match.actions == made
        await player.click(bar.forward)
        await player.until(lambda: main.match.held)
        assert main.match.actions == made + 1
        await player.press("comma")
        await player.until(lambda made=made: main.match.actions == made)
        assert main.match.game.save() == watch(shelf.content, replay).at(made).game.save()
        await player.click(bar.slider.get_global_rect().position + bar.slider.size * Vector2(0.85, 0.5))
        await player.until(lambda played=played: main.match.actions > played.actions * 0.7)
        await player.click(bar.speed)
        assert bar.speed.text == "Speed 2×"
        await player.click(bar.pause)
        await player.until(lambda: main.match.finished)
        assert main.match.game.save() == played.game.save()
        main.show_title()
        assert not bar.visible
    assert not (places.data() / "saves").exists()
