import pytest

from shrinehold.duel.setup import DuelSetup
from tests.inside import in_godot
from tests.scenes.player import Player


@in_godot(window=True)
async def test_a_game_with_a_typed_seed_comes_from_behind_a_curtain(root):
    player = Player(root, live=True)
    main, title = player.main, player.main.screen
    page = await player.open(title.button("Tutorials"), title)
    assert page.plays["siege_tutorial"].has_focus()
    await player.press("Escape")

    await player.click(title.get_node("%Seed"))
    for key in "4x2":
        await player.press(key)
    lobby = await player.open(title.mode_button("siege"), title)
    await player.click(lobby.get_node("%Difficulties/hard"))
    shown = []
    main.child_entered_tree.connect(
        lambda _: shown.append((main.curtain.cloth.modulate.a, main.curtain.progress.value))
    )
    await player.click(lobby.button("Begin"))
    await player.until(lambda: main.match and not main.curtain.cloth.visible)
    assert shown == [(1, pytest.approx(0.5, abs=0.01))], (
        "the screen was made with the curtain down and its bar half full"
    )
    assert (main.match.game.setup.seed, main.match.game.setup.difficulty) == (42, "hard")
    for mode, difficulty in (("siege", "hard"), ("battle", "normal")):
        main.show_title(mode)
        assert main.screen.setup.difficulty == difficulty, "each lobby offers its own mode's last difficulty"


@pytest.mark.slow
@in_godot(window=True)
async def test_every_button_of_the_title_and_of_its_pages_is_reached_by_tab(root):
    from scenes.settings.current import settings
    from scenes.title.title import PAGES

    player = Player(root)
    title = player.main.screen

    async def tab_through(screen):
        usable = screen.find_children("*", "BaseButton", True, False)
        unreached = {each for each in usable if each.is_visible_in_tree() and not each.disabled}
        for _ in range(len(unreached) + 8):
            await player.press("Tab")
            focus = player.window.gui_get_focus_owner()
            assert screen.is_ancestor_of(focus) and focus.has_focus(True)
            unreached.discard(focus)
        assert not [each.name for each in unreached]

    await tab_through(title)
    await player.click(title.button("Everything"))
    await tab_through(title)
    for name in (name for name in PAGES if title.button(name).visible):
        await tab_through(await player.open(title.button(name), title))
        await player.press("Escape")
        assert title.button(name).has_focus()

    before = await player.picture()
    await player.frames(10)
    assert (await player.picture()).get_data() != before.get_data(), "the picture moves"
    settings.change(reduced_motion=True)
    await player.frames(2)
    before = await player.picture()
    await player.frames(10)
    assert (await player.picture()).get_data() == before.get_data()


@in_godot(window=True)
async def test_the_title_can_be_left_with_the_mouse_on_a_button(root):
    import godot

    player = Player(root)
    await player.move(player.main.screen.button("Codex"))
    player.main.start_game(DuelSetup())
    await player.frames(4)
    assert player.main.match and not godot.error_count()
