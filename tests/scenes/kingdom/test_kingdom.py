"""The campaign's screen, in a real window."""

import json

import pytest

from tests.engine import shrinehold
from tests.inside import in_godot
from tests.scenes.player import ware_button


@in_godot(window=True)
async def test_the_tutorial_is_finished_by_clicking_where_it_points_and_never_hides_the_odds(root):
    from shrinehold.battle.bands.outfitting import owned
    from tests.scenes.kingdom.ruler import Ruler
    from tests.scenes.player import words_in
    from tests.scenes.tutorial.pupil import coach_of, follow_tutorial

    player = Ruler(root, "--tutorial", "kingdom_tutorial")
    hud, dialogs, founders, odds = player.hud, player.dialogs, player.view.units(), []

    async def watch(coach):
        step, panel = coach.lesson.step, coach.panel.get_global_rect()
        if step.event:
            await player.rest()
            assert f"{player.view.state.encounter.odds}%" in words_in(dialogs.muster)
            await player.use(coach.boxes()[0].get_center())
            await player.use(dialogs.outcome.button("Done"))
        if step.do == "deploy":
            odds.append(player.view.raids()[0].defences[0].odds)
        if dialogs.top is dialogs.posting:
            away = dialogs.posting.get_node("%Away")
            odds.append(int(words_in(away)[0].rstrip("%")))
            assert not panel.intersects(away.get_global_rect())
        if step.do == "attack":
            targets = [box for badge, box in hud.lookout.badges.written if badge.hex in player.view.targets()]
            assert targets and not any(map(panel.intersects, targets))

    await follow_tutorial(player, watch=watch)
    assert not coach_of(player).visible and odds[1] > odds[0]
    units, capital = player.view.units(), player.view.world.capitals[0]
    assert {"farmstead", "smithy"} <= set(player.screen.map.buildings[capital]) and len(units) > len(founders)
    assert len(owned(units[0].recruit)) > len(owned(founders[0].recruit))
    assert f"{player.view.income().total['food']:+}" in words_in(hud.stores.get_node("%Food"))
    assert "Round 2" in words_in(hud.get_node("%Calendar"))


@pytest.mark.slow
@in_godot(window=True, timeout=900)
async def test_the_rest_of_the_orders_can_be_given_with_clicks(root):
    from shrinehold.battle.bands.outfitting import owned
    from tests.scenes.kingdom.ruler import Ruler

    player = Ruler(root, "--mode", "kingdom", "--seed", 5, "--difficulty", "easy")
    hud, dialogs, capital = player.hud, player.dialogs, player.view.world.capitals[0]

    await player.use(hud.button("Build"))
    await player.build("marketplace")
    await player.use(hud.button("Undo"))
    assert "marketplace" not in player.screen.map.buildings[capital]
    await player.use(hud.button("Build"))
    await player.build("marketplace")

    await player.use(hud.button("Realm"))
    await player.use(dialogs.council.get_node("%Policies").button("balanced"))
    before = dict(player.view.stores)
    await player.use(dialogs.council.get_node("%Trades").get_child(0))
    assert player.view.state.steward == "balanced"
    assert player.view.stores["food"] < before["food"] and player.view.stores["timber"] > before["timber"]
    await player.use(dialogs.council.button("Done"))

    await player.use(hud.get_node("%Units").get_child(2))
    unit = player.view.units()[1]
    ware = player.view.advised_ware(unit.id)
    await player.use(dialogs.roster.button("Advise"))
    assert ware in owned(player.view.units()[1].recruit) and ware_button(dialogs.roster, ware).stock.state
    worth = sum(each.strength for each in player.view.units())
    await player.use(dialogs.roster.button("AdviseAll"))
    assert sum(each.strength for each in player.view.units()) > worth
    await player.use(dialogs.roster.button("Dismiss"))
    assert unit.id in [each.id for each in player.view.units()]
    await player.use(dialogs.roster.button("Dismiss"))
    assert unit.id not in [each.id for each in player.view.units()]
    await player.press("Escape")

    await player.choose(capital)
    await player.use(hud.tile_panel.get_node("%Garrison"))
    await player.take(dialogs.posting, "%Units", player.view.units()[0].id)
    assert player.view.tile(capital).garrison == (player.view.units()[0].id,)
    await player.press("Escape")

    await player.use(hud.tile_panel.get_node("%Build"))
    for _ in range(2):
        await player.use(dialogs.building.get_node("%Standing").get_child(1))
    assert "marketplace" not in player.view.tile(capital).buildings


@pytest.mark.slow
@in_godot(window=True, timeout=900)
async def test_a_realm_and_a_globe_are_chosen_in_the_lobby_and_the_globe_is_turned_and_clicked(root):
    from godot import Vector2
    from tests.scenes.kingdom.ruler import Ruler

    player = Ruler(root, "--seed", 2)
    await player.click(player.screen.mode_button("kingdom"))
    lobby = player.screen.page
    await player.click(lobby.get_node("%Sizes").button(400))
    await player.click(
        next(each for each in lobby.get_node("%Realms").get_children() if each.realm.id == "greenwood_pact")
    )
    shown = lobby.map.world
    await player.click(lobby.get_node("%Begin"))
    await player.until(lambda: player.main.match)
    world_map, capital = player.screen.map, shown.capitals[0]
    assert world_map.world == shown and shown.wraps and player.view.realms()[0].played_as == "greenwood_pact"

    home, turn = world_map.on_screen(capital), world_map.places.girth * world_map.camera.zoom
    for _ in range(5):
        await player.drag(Vector2(900, 300), Vector2(900 - round(turn / 5), 300))
    assert world_map.on_screen(capital).distance_to(home) < 4
    await player.click(home)
    assert player.screen.seat.chosen == capital

    chart, rival = player.hud.get_node("%Overview"), shown.capitals[2]
    await player.click(chart.global_position + chart.to_chart(world_map.places.of(rival)))
    assert world_map.camera.room.has_point(world_map.on_screen(rival))

    await player.click(player.hud.button("Globe"))
    await player.until(lambda: not world_map.camera.gliding)
    assert world_map.camera.bend == 1 and world_map.get_node("Planet").visible
    await player.move(middle := world_map.camera.room.get_center())
    before = world_map.on_screen(rival)
    await player.drag(middle, middle + Vector2(60, 0))
    assert world_map.on_screen(rival).x > before.x + 20
    await player.click(world_map.on_screen(rival))
    assert player.screen.seat.chosen == rival


@pytest.mark.slow
@pytest.mark.parametrize(("bot", "seed"), [("greedy", 1), ("random", 2)])
def test_a_bot_gets_the_same_result_through_the_scenes_as_without_them(bot, seed):
    played = shrinehold("play", "--mode", "kingdom", "--seed", seed, "--bot", bot, "--headless", timeout=1500).clean()
    simulated = shrinehold("sim", "kingdom", "--games", 1, "--seed", seed, "--bot", bot, "--json")
    assert json.loads(played.stdout) == json.loads(simulated.stdout)


@pytest.mark.slow
@in_godot(window=True, timeout=900)
async def test_a_mods_land_and_building_are_shown_though_they_have_no_pictures(root):
    import tempfile
    from pathlib import Path

    from scenes.kingdom.map.scenery import cover_of
    from tests.scenes.kingdom.ruler import Ruler
    from tests.scenes.player import words_in

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "mod.yaml").write_text("id: highlands\nname: Highlands\nversion: 1.0.0\n")
        Path(folder, "world.yaml").write_text(
            "lands: [{id: crags, name: '[b]Crags', yields: {metal: 2}, terrain: mountain, weight: 1000}]\n"
            "buildings: [{id: well, name: Well, cost: {timber: 1}, effects: [{do: produce, goods: {food: 9}}]}]\n"
        )
        player = Ruler(root, "--mode", "kingdom", "--seed", 5, "--mod", folder)
    seen = filter(None, map(player.view.tile, player.view.world.land))
    await player.choose(next(tile.hex for tile in seen if tile.land == "crags"))
    assert "[b]Crags" in words_in(player.hud.tile_panel) and cover_of("crags") == "mountains"
    drawn = len(player.screen.map.flat.get_node("Standing").rows)
    await player.use(player.hud.button("Build"))
    await player.build("well")
    assert len(player.screen.map.flat.get_node("Standing").rows) == drawn + 1
