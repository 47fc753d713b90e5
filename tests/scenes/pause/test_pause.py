import json

import pytest

from shrinehold.core import places
from shrinehold.core.game import state_hash
from tests.inside import in_godot
from tests.languages import STRETCHED, stretched_mod
from tests.scenes.player import Player, words_in


@in_godot(window=True)
async def test_the_menu_stops_the_game_works_by_keys_and_leaving_loses_nothing(root):
    from shrinehold.siege.actions import StartDay

    player = Player(root, "--mode", "siege", "--seed", 3)
    main, pause, menu = player.main, player.main.pause, player.main.pause.menu
    game = main.match.game
    while not game.running:
        legal = game.legal()
        main.match.apply(next((each for each in legal if isinstance(each, StartDay)), legal[-1]))
    main.show_match(main.match)
    await player.until(lambda: game.tick > 5)

    await player.press("Escape")
    tick = game.tick
    await player.until(lambda: menu.settled)
    assert menu.get_node("%Setup").text.endswith("Seed 3") and "Start the day, or pause it" in words_in(menu)
    await player.press("x")
    await player.press("Down")
    assert menu.ways.button("Save").has_focus(True), "the focus is on Save, and shows"
    await player.press("Return")
    assert pause.toast.visible
    for key in ("Down", "Down", "Return"):
        await player.press(key)
    assert pause.page.name == "Settings" and not menu.visible
    await player.press("Escape")
    await player.until(lambda: menu.ways.button("Settings").has_focus())
    assert game.tick == tick

    await player.press("Escape")
    await player.until(lambda: game.tick > tick)
    await player.press("F1")
    assert pause.page.name == "Codex" and pause.page.get_node("%Name").text == "Siege" and player.tree.paused
    await player.press("Escape")
    assert not menu.visible and not player.tree.paused

    await player.press("Escape")
    await player.until(lambda: menu.settled)
    await player.click(menu.ways.button("Restart"))
    assert main.match.game is game and menu.ways.button("Restart").text == "Start over?"
    left_at = state_hash(game)
    await player.click(menu.ways.button("Leave"))
    assert main.screen.button("Continue").text == "Continue: Siege, day 1" and not player.tree.paused
    loaded = []
    main.keeper.loaded.connect(lambda match: loaded.append(state_hash(match.game)))
    await player.press("Return")
    assert loaded == [left_at] and main.match.game.setup.seed == 3


@pytest.mark.slow
@in_godot(window=True)
async def test_a_new_language_and_a_new_key_reach_the_game_under_the_menu(root):
    player = Player(root, "--mode", "duel", "--seed", 3, "--opponent", "human", "--mod", stretched_mod(places.data()))
    main, pause, match = player.main, player.main.pause, player.main.match
    await player.frames(5)
    assert "End turn" in words_in(main.screen) and "Space" in words_in(main.screen)
    pause.open()
    await player.until(lambda: pause.menu.settled)
    page = await player.open(pause.menu.ways.button("Settings"), pause)
    await player.click(page.get_node("%Languages").button(STRETCHED))
    assert not {"Settings", "Done", "Very fast"} & set(words_in(page))
    await player.click(page.get_node("%Tabs").button("%Keys"))
    await player.click(page.keys.button("onward"))
    await player.press("j")
    await player.press("Escape")
    await player.frames(5)
    assert main.match is match and not player.tree.paused
    assert "End turn" not in words_in(main.screen) and "J" in words_in(main.screen)

    for mode in ("fullscreen", "windowed"):
        await player.press("F11")
        assert json.loads((places.data() / "settings.json").read_text()).get("window_mode", "windowed") == mode
