"""What a mod adds to the kingdom is shown and played with no code of its own."""

from tests.engine import ROOT
from tests.inside import in_godot


@in_godot(window=True)
async def test_a_mods_resource_unlock_status_and_event_are_played_and_shown(root):
    from shrinehold.kingdom.play import incidents
    from tests.scenes.kingdom.ruler import Ruler
    from tests.scenes.player import words_in

    player = Ruler(root, "--mode", "kingdom", "--seed", 5, "--mod", ROOT / "examples/mechanics")
    hud, dialogs, capital = player.hud, player.dialogs, player.view.world.capitals[0]
    with player.screen.match.altering():
        kingdom = player.screen.campaign.kingdom
        kingdom.state.round = 7
        kingdom.add_building(capital, "press_house")
        kingdom.player.stores |= {"lore": 60, "timber": 40}
        kingdom.give(kingdom.tile(capital), "blight", 1, None, kingdom.realm(0))
        kingdom.give(kingdom.realm(0), "golden_age", 1, None, kingdom.realm(0))
        incidents.schedule(kingdom, 0, "tribute_demanded", 1, kingdom.realm(1))

    player.screen.take_up_content()
    await player.choose(capital)
    assert any("Blight, for" in each for each in words_in(hud.tile_panel))
    await player.use(hud.tile_panel.get_node("%Build"))
    await player.build("scriptorium")
    assert {"60", "+6"} <= set(words_in(hud.stores.get_node("%More")))

    await player.use(hud.button("Unlocks"))
    await player.reach(dialogs.unlocking, "%Offers", "field_manual")
    assert player.view.realms()[0].unlocks == ("field_manual",) and "45" in words_in(hud.stores)
    await player.press("Escape")
    await player.use(hud.button("Realm"))
    ability = next(each for each in player.view.abilities() if "press_house" in each.host)
    timber = player.view.stores["timber"]
    await player.take(dialogs.council, "%Decrees", ability.option.action)
    assert player.view.stores["timber"] == timber + 20
    await player.press("Escape")

    await player.use(hud.button("EndRound"))
    rival = player.view.realms()[1].name
    assert any(rival in each for each in words_in(dialogs.dilemma))
    await player.take(dialogs.dilemma, "%Choices", 0)
    assert [each.status for each in player.view.realms()[1].statuses] == ["truce"]
    await _check_that_a_scenario_shows_its_goals_and_land_that_changes(player)


async def _check_that_a_scenario_shows_its_goals_and_land_that_changes(player):
    from tests.scenes.player import words_in

    player.main.start_game(player.view.content["two_fords"].game())
    await player.frames()
    slot, kingdom = player.hud.find_child("GoalsSlot", True, False), player.screen.campaign.kingdom
    await player.until(lambda: slot.visible)
    assert any("Hold Highford and Reedford" in each for each in words_in(slot))
    hex = kingdom.book.scenario.hex((2, 3))
    with player.screen.match.altering():
        kingdom.set_lands({hex: "mountains"})
    player.screen.take_up_content()
    assert player.screen.map.world.land[hex].land == "mountains"
