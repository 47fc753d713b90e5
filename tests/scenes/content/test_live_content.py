import tempfile
import time
from pathlib import Path

import godot
from tests.authoring import copy_of_frontier, edit
from tests.inside import in_godot


async def until(root, happened):
    deadline = time.monotonic() + 60
    while not happened():
        assert time.monotonic() < deadline
        await root.get_tree().create_timer(0.05).timeout


@in_godot(errors=[r"cards.yaml:10:7: error: unknown key `rnage`"])
async def test_an_edit_is_taken_up_and_a_broken_one_shows_its_error_and_keeps_the_last_good_content(root):
    from scenes.content.shelf import shelf

    with tempfile.TemporaryDirectory() as folder:
        cards = copy_of_frontier(Path(folder)) / "cards.yaml"
        shelf.open([cards.parent])
        live = godot.load("res://scenes/content/live_content.tscn").instantiate()
        root.add_child(live)
        ranges = []
        live.changed.connect(lambda: ranges.append(shelf.content["frontier_brazier"].attack.range))
        await until(root, lambda: live.watch)

        edit(cards, "range: 3", "range: 7")
        await until(root, lambda: ranges)
        assert ranges == [7] and live.notice.visible and "Range 7" in shelf.resource("frontier_brazier").text

        edit(cards, "range: 7", "rnage: 8")
        await until(root, lambda: live.banner.visible)
        assert live.heading.text == "1 error. The last good content stays in play"
        assert live.first_error.get_node("%Place").text == "Error in frontier/cards.yaml:10:7"
        assert live.first_error.get_node("%Marked").text == "rnage"
        assert ranges == [7] and shelf.content["frontier_brazier"].attack.range == 7

        edit(cards, "rnage", "range")
        await until(root, lambda: len(ranges) == 2)
        assert ranges == [7, 8] and not live.banner.visible
