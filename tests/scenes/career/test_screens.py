"""The daily run's preview and the records, as a lobby opens them."""

from tests.inside import in_godot
from tests.scenes.player import start, until, words_in


async def opened_from_lobby(root, button):
    main = start(root, "--headless", "--frames", 10**9, "--seed", 3)
    main.screen.open_lobby("siege")
    lobby = main.screen.page
    await until(root.get_tree(), lambda: lobby.settled)
    lobby.options.button(button).pressed.emit()
    page = lobby.get_child(lobby.get_child_count() - 1)
    await until(root.get_tree(), lambda: page.settled)
    return main, page


@in_godot
async def test_the_daily_run_names_what_it_is_played_with_before_it_begins(root):
    main, page = await opened_from_lobby(root, "Daily")
    told = words_in(page)
    assert main.match is None and "You have not played it yet." in told
    page.button("Begin").pressed.emit()
    view = main.screen.view
    assert main.match.game.setup.daily and {each.name for each in (view.commander, view.faction, view.layout)} <= {
        *told
    }


@in_godot
async def test_the_records_say_how_far_a_run_got_and_how_near_each_unlock_is(root):
    from scenes.career.current import has_history
    from scenes.content.shelf import shelf
    from shrinehold.career.history import History, history_store, run_of
    from shrinehold.core import places
    from shrinehold.siege.game import Siege
    from shrinehold.siege.setup import SiegeSetup

    shelf.open(personal=False)
    game = Siege.start(shelf.today, SiegeSetup(seed=3))
    game.world.state.day, game.world.state.lives, game.world.state.stage = 8, 0, "lost"
    assert not has_history()
    history_store(places.data(), print).write(History((run := run_of(game, "first"),)))
    assert has_history()

    _, page = await opened_from_lobby(root, "Records")
    assert {"Defeat · Days held: 7 · Normal", f"{run.score} points"} <= set(words_in(page))
    page.show_list("unlocks")
    assert {"Unlocked", "1 of 2"} <= set(words_in(page))
