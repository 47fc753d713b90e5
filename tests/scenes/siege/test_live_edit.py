import shutil
import tempfile
from pathlib import Path

from tests.inside import in_godot


@in_godot
async def test_a_running_siege_takes_up_an_edit_to_a_card_in_the_hand(root):
    from tests.scenes.player import start, words_in

    with tempfile.TemporaryDirectory() as folder:
        mod = shutil.copytree(Path(__file__).parents[2] / "samples/frontier", Path(folder, "frontier"))
        main = start(root, "--mod", mod, "--give", "frontier_brazier")
        fan = main.screen.hud.hand.fan
        await root.get_tree().process_frame
        await root.get_tree().process_frame
        assert "Frontier Brazier" in words_in(fan)
        cards = mod / "cards.yaml"
        cards.write_text(cards.read_text().replace("Frontier Brazier", "'[b]Bonfire'").replace("range: 3", "range: 9"))
        while "[b]Bonfire" not in words_in(fan):
            await root.get_tree().process_frame
        assert "Range 9" in " ".join(words_in(fan.cards[0])) and main.screen.view.hand[0].attack.range == 9
