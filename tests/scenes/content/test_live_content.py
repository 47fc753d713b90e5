import tempfile
from pathlib import Path

from tests.authoring import copy_of_frontier, edit
from tests.inside import in_godot
from tests.scenes.player import Player


@in_godot(window=True, errors=[r"cards.yaml:10:7: error: unknown key `rnage`"])
async def test_a_running_siege_takes_up_an_edit_and_keeps_the_last_good_content_through_a_broken_one(root):
    from scenes.content.shelf import shelf

    with tempfile.TemporaryDirectory() as folder:
        cards = copy_of_frontier(Path(folder)) / "cards.yaml"
        flags = ["--mod", cards.parent, "--mode", "siege", "--seed", 1, "--give", "frontier_brazier"]
        player = Player(root, *flags, live=True)
        live, siege = player.main.get_node("LiveContent"), player.main.screen
        await player.until(lambda: live.watch)

        def range_in_hand():
            return siege.view.hand[0].attack.range

        edit(cards, "range: 3", "range: 7")
        await player.until(lambda: range_in_hand() == 7)
        assert live.notice.visible and player.main.screen is siege

        edit(cards, "range: 7", "rnage: 8")
        await player.until(lambda: live.banner.visible)
        assert live.heading.text == "1 error. The last good content stays in play"
        assert live.first_error.get_node("%Place").text == "Error in frontier/cards.yaml:10:7"
        assert live.first_error.get_node("%Marked").text == "rnage" and range_in_hand() == 7
        assert shelf.stamps and player.main.keeper.keeping.basis.mods == tuple(shelf.stamps)

        edit(cards, "rnage", "range")
        await player.until(lambda: range_in_hand() == 8)
        assert not live.banner.visible


@in_godot(errors=[r"unknown key `rnage`"])
async def test_a_named_mod_that_starts_broken_shows_its_error_and_comes_into_play_when_mended(root):
    from scenes.content.shelf import shelf

    with tempfile.TemporaryDirectory() as folder:
        cards = copy_of_frontier(Path(folder)) / "cards.yaml"
        edit(cards, "range", "rnage")
        player = Player(root, "--mod", cards.parent, live=True)
        live = player.main.get_node("LiveContent")
        await player.until(lambda: live.banner.visible)
        assert live.heading.text == "1 error. Left out: Frontier"
        edit(cards, "rnage", "range")
        await player.until(lambda: "frontier_brazier" in shelf.content and not live.banner.visible)
