from shrinehold.battle.bands.outfitting import Purse
from shrinehold.core.bands import Recruit
from tests.inside import in_godot
from tests.scenes.player import Player, ware_button


@in_godot(window=True)
async def test_outside_a_skirmish_it_charges_each_resource_and_pays_nothing_back(root):
    from scenes.battle.muster.unit_screen import UnitScreen
    from scenes.ui.nodes import make

    player, purse, changes = Player(root), Purse({"timber": 3, "metal": 8}), []
    screen = make(UnitScreen, "battle/muster/unit_screen")
    player.main.screen.add_child(screen)
    screen.changed.connect(lambda recruit: changes.append(recruit.skills))
    screen.present(Recruit(name="[b]Aldric[/b]", kind="knight_class"), purse)
    await player.until(lambda: screen.settled)
    refusals = []
    for id in ("lance_charge", "lance_charge", "cleave"):
        await player.click(ware_button(screen, id))
        refusals.append(screen.get_node("%Refusal").text)
    assert refusals == ["", "What has been learned stays learned.", "You are 1 metal short."]
    assert (changes, purse.stores) == ([("lance_charge",)], {"timber": 0, "metal": 4})
