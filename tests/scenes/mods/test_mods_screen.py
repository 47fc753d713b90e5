"""The mods screen, with real clicks from the title."""

from shrinehold.core import places
from shrinehold.mods.switches import switched_off
from tests.authoring import copy_of_frontier, edit, write_mod, write_zip
from tests.dropping import Drop
from tests.inside import in_godot
from tests.scenes.player import Player, words_in


async def open_mods(player):
    return await player.open(player.main.screen.button("Mods"), player.main.screen)


def states(screen):
    return {row.title.text: row.state.text for row in screen.rows.get_children()}


@in_godot(window=True)
async def test_a_mod_put_into_the_folder_appears_and_can_be_switched_off_and_on(root):
    from scenes.content.shelf import shelf

    player = Player(root, live=True)
    screen = await open_mods(player)
    assert screen.get_node("%Empty").visible
    copy_of_frontier(places.mods())
    await player.until(lambda: states(screen) == {"Frontier": "In play"})
    assert "frontier_raider" in shelf.content and "Siege cards: 3" in screen.get_node("%Facts").text

    await player.click(screen.rows.get_child(0).switch)
    await player.until(lambda: states(screen) == {"Frontier": "Off"})
    assert "frontier_raider" not in shelf.content and switched_off() == {"frontier"}
    await player.click(screen.rows.get_child(0).switch)
    await player.until(lambda: states(screen) == {"Frontier": "In play"})
    assert "frontier_raider" in shelf.content and switched_off() == set()

    await player.click(screen.back)
    await player.until(lambda: not screen)


@in_godot(window=True, errors=[r"unknown key `sped`"])
async def test_a_broken_mod_shows_its_diagnostics_and_loads_once_it_is_mended(root):
    copy_of_frontier(places.mods())
    manifest = "id: marsh\nname: '[b]Marsh[/b] {0}'\nversion: 1.10"
    enemies = "enemies:\n  - id: newt\n    name: Newt\n    sped: 2\n    traits: [frozn]"
    marsh = write_mod(places.mods() / "marsh", {"mod.yaml": manifest, "enemies.yaml": enemies})
    player = Player(root, live=True)
    screen = await open_mods(player)
    assert states(screen) == {"Frontier": "In play", "[b]Marsh[/b] {0}": "2 errors"}
    first, second = screen.diagnostics.get_children()
    assert first.get_node("%Place").text == "Error in marsh/enemies.yaml:4:5"
    assert second.get_node("%Marked").text == "frozn" and "`frozen`?" in second.get_node("%Message").text

    edit(marsh / "enemies.yaml", "sped: 2\n    traits: [frozn]", "speed: 2")
    await player.until(lambda: set(states(screen).values()) == {"In play"})
    await player.press("Escape")
    await player.until(lambda: not screen)


async def drop(player, *files):
    from godot import DisplayServer

    with Drop(DisplayServer.window_get_native_handle(DisplayServer.WINDOW_HANDLE), files) as dropping:
        await player.until(dropping.taken)


@in_godot(window=True)
async def test_a_zip_that_is_dropped_on_the_window_is_installed_and_says_what_it_is(root):
    from scenes.content.shelf import shelf

    manifest = """{id: marsh, name: Salt Marsh, version: 1.2, author: "[b]Me", licence: CC0, game_version: 0.1,
        description: "Newts, and where to find them.", conflicts: [desert<2]}"""
    files = {"marsh/mod.yaml": manifest, "marsh/a.yaml": "enemies: [{id: newt, name: Newt}]"}
    player = Player(root, live=True)
    await drop(player, write_zip(places.data() / "Down loads" / "märsh (1).zip", files))
    await player.until(lambda: "Installed: Salt Marsh" in words_in(player.main))
    assert "newt" in shelf.content and (places.mods() / "marsh.zip").exists()

    screen = await open_mods(player)
    shown = "\n".join(words_in(screen))
    assert all(each in shown for each in ("by [b]Me", "Licence: CC0", "Newts, and", "0.1 or later", "beside desert<2"))

    await drop(player, write_zip(places.data() / "photos.zip", {"a.txt": ""}))
    await player.until(lambda: "photos.zip was not installed" in words_in(player.main))
    assert [each.name for each in places.mods().iterdir()] == ["marsh.zip"]
