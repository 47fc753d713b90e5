"""Battles in a real window, with the real mouse."""

import json

import pytest

import godot
from shrinehold.battle.actions import Move, Ready
from shrinehold.battle.bands.recruiting import raise_band
from shrinehold.battle.bands.veterans import seasoned
from shrinehold.battle.setup import BattleSetup
from shrinehold.core.bands import Band, Recruit
from shrinehold.core.dice import Dice
from tests.engine import shrinehold
from tests.inside import in_godot
from tests.scenes.battle.commander import Commander
from tests.scenes.player import words_in

TITLES = {"win": "Victory!", "loss": "Defeat", "draw": "Nobody is left"}


def twins_against_a_bear():
    rogues = tuple(Recruit(name=name, kind="rogue_class", equipment=("swift_boots",)) for name in ("Ash", "Birch"))
    bear = Band(recruits=(Recruit(name="Bear", kind="cave_bear"),), wild=True)
    return BattleSetup(
        seed=5, terrain="grassland", battlefield="open_field", goal="rout", band=Band(recruits=rogues), rival_band=bear
    )


async def clicks_deploy_answer_a_tie_and_move_attack_and_move_again(player):
    await player.begin(twins_against_a_bear())
    ash, birch, bear = player.battle.match.game.world.state.units[:3]
    await player.point(birch.hex)
    await player.click()
    await player.point(player.view.terms.zones[0][0])
    await player.click()
    await player.settled()
    assert birch.hex == player.view.terms.zones[0][0]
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
    promised, shown = player.forecast, player.battle.seat.pointing.preview
    await player.click()
    await player.settled()
    assert f"({bear.health} left)." in promised and f"Bear reacts: Retaliate. {rogue.name} takes" in promised
    assert promised.count(f"({rogue.health} left).") == 1 and bear.health < 38
    assert player.hud.back.disabled and "Bear reacts: Retaliate" in player.hud.log.get_parsed_text()

    await player.point(shown.reach[0])
    await player.click()
    await player.settled()
    assert rogue.hex == shown.reach[0]
    assert player.battle.board.figures[rogue.id].position == player.battle.board.places.of(rogue.hex)


async def by_name_settles_the_tie_that_is_asked_about(player):
    from scenes.settings.current import settings

    await player.begin(twins_against_a_bear())
    await player.make(Ready())
    await player.click(player.hud.tie_popup.get_node("%Rules").button("alphabetical"))
    await player.settled()
    assert player.view.active.name == "Ash" and not player.hud.tie_popup.visible
    settings.change(ties="ask")


async def the_wheel_zooms_a_drag_pans_and_a_click_still_finds_its_hex(player):
    board, rogue = player.battle.board, player.view.active
    # Near the field's edge the camera is held back, and the ground slides from under the mouse.
    whole, middle = board.camera.zoom, board.places.bounds.get_center()
    target = min(player.view.routes(), key=lambda hex: board.places.of(hex).distance_to(middle))
    await player.point(target)
    for _ in range(3):
        await player.click(button=4)
    assert board.camera.zoom > 1.4 * whole and player.battle.seat.hex == target
    before = board.on_screen(target)
    await player.drag(before, before - godot.Vector2(40, 0))
    assert board.on_screen(target).x < before.x - 30 and player.view.active.hex == rogue.hex
    await player.make(Move(target))
    await player.press("Home")
    assert board.camera.zoom == whole
    assert all(player.hud.room.get_global_rect().has_point(board.on_screen(hex)) for hex in board.places.shown)


async def two_people_take_turns_at_one_screen(player):
    await player.begin(BattleSetup(seed=2, opponent="human", budget=40))
    seats = set()
    await player.play_on(
        lambda action: seats.add(player.view.state.seat) or (isinstance(action, Move) and len(seats) > 1)
    )
    assert seats == {0, 1}


async def a_monster_is_tamed_at_the_chance_that_is_shown(player):
    wolf = Band(recruits=(Recruit(name="Wolf", kind="timber_wolf", wounds=16),), wild=True)
    knight = Band(recruits=(Recruit(name="Ser", kind="knight_class"),))
    await player.begin(BattleSetup(seed=1, battlefield="open_field", goal="rout", band=knight, rival_band=wolf))
    await player.make(Ready())
    beast = player.battle.match.game.world.state.units[1]
    beast.hex, beast.health = next(hex for hex, route in player.view.routes().items() if len(route.path) == 2), 1
    player.battle.take_up_content()
    await player.settled()
    await player.press("2")
    await player.point(beast.hex)
    assert f"{player.view.taming_chance(beast)}% chance that Wolf joins you." in player.forecast
    await player.click()
    await player.until(lambda: not player.battle.seat.watching)
    assert ("Ser tames Wolf." if beast.tamed else "Ser fails to tame Wolf.") in player.hud.log.get_parsed_text()


@in_godot(window=True)
async def test_a_battle_is_played_with_the_mouse_and_the_keys(root):
    player = Commander(root)
    await clicks_deploy_answer_a_tie_and_move_attack_and_move_again(player)
    await by_name_settles_the_tie_that_is_asked_about(player)
    await the_wheel_zooms_a_drag_pans_and_a_click_still_finds_its_hex(player)
    await two_people_take_turns_at_one_screen(player)
    await a_monster_is_tamed_at_the_chance_that_is_shown(player)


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
        assert TITLES[player.battle.match.game.outcome] in words_in(player.battle.ending)


@pytest.mark.slow
@in_godot(window=True, timeout=1200)
async def test_a_fort_and_a_boss_are_fought_to_the_end_with_clicks(root):
    from scenes.content.shelf import shelf

    player, dice = Commander(root), Dice.seeded("veterans")
    raised = raise_band(shelf.content, 240, dice).recruits
    veterans = Band(recruits=tuple(seasoned(shelf.content, each, 6, dice) for each in raised))
    for site, boss, goal in (("fort", None, "hold"), ("lair", "elder_drake", "leader")):
        await player.begin(BattleSetup(site=site, boss=boss, terrain="desert", band=veterans, goal=goal))
        await player.play_on()
        await player.until(lambda: player.battle.ending.settled)
        assert TITLES[player.battle.match.game.outcome] in words_in(player.battle.ending)
