"""Battles in a real window, with the real mouse."""

import json

import pytest

from shrinehold.battle.actions import Ready, Use
from shrinehold.battle.fields.layout import ZONES
from shrinehold.battle.fields.masks import NOWHERE
from shrinehold.battle.setup import BattleSetup
from shrinehold.content.definition import plain
from shrinehold.core.bands import Band, Recruit
from tests.engine import shrinehold
from tests.inside import in_godot
from tests.scenes.battle.commander import Commander
from tests.scenes.player import ware_button, words_in


def twins_against_a_bear():
    rogues = tuple(Recruit(name=name, kind="rogue_class", equipment=("swift_boots",)) for name in ("Ash", "Birch"))
    bear = Band(recruits=(Recruit(name="Bear", kind="cave_bear"),), wild=True)
    return BattleSetup(seed=5, terrain="grassland", goal="rout", band=Band(recruits=rogues), rival_band=bear)


def forecast(player):
    return " ".join(text if isinstance(text, str) else plain(text) for _, text in player.hud.forecast.facts)


@in_godot(window=True)
async def test_clicks_deploy_answer_a_tie_and_move_attack_and_move_again(root):
    player = Commander(root)
    await player.begin(twins_against_a_bear())
    ash, birch, bear = player.battle.match.game.world.state.units
    await player.point(birch.hex)
    await player.click()
    await player.point(ZONES[0][7])
    await player.click()
    await player.settled()
    assert birch.hex == ZONES[0][7]
    await player.make(Ready())

    assert player.hud.tie_popup.visible and player.view.state.tied == (ash.id, birch.id)
    await player.click(player.slot(player.hud.tie_popup, 1))
    await player.settled()
    assert player.view.active.name == "Birch" and not player.hud.tie_popup.visible

    # The bear is set down within reach, so that what follows does not hang on where a bot would walk.
    routes, rogue, start = player.view.routes(), birch, birch.hex
    bear.hex = next(hex for hex, route in routes.items() if route.cost == 3 == len(route.path) - 1)
    stand = routes[bear.hex].path[-2]
    player.battle.take_up_content()
    await player.settled()
    for undo in (True, False):
        await player.point(stand)
        await player.click()
        await player.settled()
        assert rogue.hex == stand
        if undo:
            await player.click(player.hud.back)
            await player.settled()
            assert rogue.hex == start

    await player.point(bear.hex)
    promised, shown = forecast(player), player.battle.seat.pointing.preview
    await player.click()
    await player.settled()
    assert f"{bear.health} left." in promised and f"Bear reacts: Retaliate. {rogue.name} takes" in promised
    assert promised.count(f", {rogue.health} left.") == 1 and bear.health < 38
    assert player.hud.back.disabled and "Bear reacts: Retaliate" in player.hud.log.get_parsed_text()

    await player.point(shown.reach[0])
    await player.click()
    await player.settled()
    assert rogue.hex == shown.reach[0]
    assert player.battle.board.figures[rogue.id].position == player.battle.board.places.of(rogue.hex)


@in_godot(window=True)
async def test_a_band_is_raised_from_the_title_fights_and_marches_on(root):
    player = Commander(root, "--seed", 5)
    await player.click(player.main.screen.mode_button("battle"))
    skirmish = player.main.screen.page
    for button in (skirmish.get_node("%Clear"), skirmish.get_node("%Fight")):
        await player.click(button)
    assert skirmish.get_node("%Refusal").text == "Recruit somebody first."
    for button in (
        *skirmish.get_node("%Classes").get_children()[2:4],
        skirmish.choice.get_node("%Goals").button("hold"),
    ):
        await player.click(button)
    await player.click(skirmish.get_node("%Recruits").get_child(0))
    screen = skirmish.unit_screen
    await player.until(lambda: screen.settled)
    for id in ("mage_class", "ice_lance", "counter_frost", "great_axe", "antidote", "antidote", "antidote"):
        await player.click(ware_button(screen, id))
    assert skirmish.muster.money == 200 - 30 - 24 - 4 - 5 - 2 - 11
    await player.click(screen.button("Done"))
    await player.click(skirmish.get_node("%Fight"))
    await player.settled()
    knight = player.view.terms.bands[0].recruits[0]
    assert (knight.second, knight.reaction, knight.equipment, knight.items) == (
        "mage_class",
        "counter_frost",
        ("great_axe",),
        (),
    )
    assert player.view.terms.goal == "hold"

    for button in (player.slot(player.hud.bar, 1), player.hud.back):
        await player.click(button)
    await player.settled()
    assert player.view.state.units[1].hex == NOWHERE
    await player.press("Escape")
    await player.until(lambda: player.main.pause.menu.settled)
    for _ in range(2):
        await player.click(player.main.pause.menu.ways.button("Withdraw"))
    await player.until(lambda: player.battle.ending.settled)
    await player.click(player.battle.ending.button("March"))
    skirmish = player.hud.get_node("Skirmish")
    for button in (skirmish.get_node("%Offers").get_child(0), skirmish.get_node("%Fight")):
        await player.click(button)
    await player.settled()
    assert (len(player.view.terms.bands[0].recruits), player.view.state.clock.seed) == (3, 6)


@in_godot(window=True)
async def test_two_people_take_turns_at_one_screen(root):
    player = Commander(root, "--mode", "battle", "--seed", 2, "--opponent", "human", "--budget", 40)
    await player.settled()
    seats = set()
    await player.play_on(lambda action: seats.add(player.view.state.seat) or isinstance(action, Use))
    assert seats == {0, 1}


@in_godot(window=True)
async def test_a_monster_is_tamed_at_the_chance_that_is_shown(root):
    player = Commander(root)
    wolf = Band(recruits=(Recruit(name="Wolf", kind="timber_wolf", wounds=16),), wild=True)
    knight = Band(recruits=(Recruit(name="Ser", kind="knight_class"),))
    await player.begin(BattleSetup(seed=1, terrain="grassland", goal="hold_out", band=knight, rival_band=wolf))
    while not player.battle.seat.survey.aims("tame it"):
        assert not player.battle.match.finished
        await player.press("space")
        await player.settled()
    await player.press("2")
    await player.point(player.view.state.units[1].hex)
    assert "82% chance that Wolf joins you." in forecast(player)
    await player.click()
    await player.until(lambda: player.battle.ending.settled)
    assert player.view.state.units[1].tamed and player.battle.match.game.outcome == "win"


def test_a_bot_through_the_scenes_and_its_replay_give_sims_line(tmp_path):
    setup = ("--seed", "4", "--bot", "greedy", "--budget", "120")
    line = shrinehold("sim", "battle", *setup, "--json", "--record", tmp_path).clean().stdout
    for flags in (("--mode", "battle", *setup), ("--replay", tmp_path / "battle-4.json")):
        played = shrinehold("play", *flags, "--headless").clean().stdout
        assert json.loads(played.splitlines()[-1]) == json.loads(line)


@pytest.mark.slow
@in_godot(window=True, timeout=1200)
async def test_each_goal_is_played_to_its_end_with_clicks(root):
    player = Commander(root)
    for seed, goal in enumerate(("rout", "leader", "hold", "hold_out")):
        await player.begin(BattleSetup(seed=seed, goal=goal, budget=120))
        await player.play_on()
        await player.until(lambda: player.battle.ending.settled)
        title = {"win": "Victory!", "loss": "Defeat", "draw": "Nobody is left"}[player.battle.match.game.outcome]
        assert title in words_in(player.battle.ending)
