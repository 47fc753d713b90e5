"""From the lobby through a skirmish to a run, with the real mouse."""

import json

import pytest
from msgspec.structs import replace

from shrinehold.battle.actions import Ready
from shrinehold.battle.bands.levels import xp_for
from shrinehold.battle.fields.masks import NOWHERE
from shrinehold.battle.play import turns
from tests.engine import shrinehold
from tests.inside import in_godot
from tests.scenes.battle.commander import Commander
from tests.scenes.player import ware_button, words_in


async def opened(player, button, dialog):
    await player.click(button)
    await player.until(lambda: dialog.visible and dialog.settled)
    return dialog


async def a_band_is_raised_for_a_place_of_the_players_choice(player):
    await player.click(player.main.screen.mode_button("battle"))
    lobby = await player.until(lambda: player.main.screen.page)
    roster = lobby.roster
    for button in (roster.button("Clear"), roster.button("Fight")):
        await player.click(button)
    assert "Recruit somebody first." in words_in(roster)
    for level in ("easy", "normal"):
        await player.click(lobby.levels.button(level))
        assert (lobby.setup.opponent, lobby.setup.difficulty) == ("greedy", level)
    await player.click(lobby.choice.foes.button("boss"))
    assert lobby.terms.kits[lobby.terms.leader].boss
    for button in (lobby.choice.foes.button("wild"), lobby.choice.goals.button("hold")):
        await player.click(button)
    atlas = await opened(player, lobby.choice.place, lobby.atlas)
    await player.click(atlas.terrains.button("desert"))
    await player.click(atlas.cards["border_fort"])
    for button in roster.get_node("%Classes").get_children()[2:4]:
        await player.click(button)

    money = lobby.muster.money
    screen = await opened(player, roster.get_node("%Recruits").get_child(0), lobby.unit_screen)
    assert any("Deal" in words for words in words_in(ware_button(screen, "cleave")))
    for id in ("mage_class", "ice_lance", "antidote", "antidote", "antidote"):
        await player.click(ware_button(screen, id))
    assert lobby.muster.money == money - sum(
        ware_button(screen, id).stock.price["money"] for id in ("mage_class", "ice_lance")
    )
    await player.click(screen.button("Done"))
    assert "Knight / Mage" in words_in(roster)
    stars = lobby.terms.horoscope
    await player.click(roster.button("Fight"))
    await player.settled()
    terms, knight = player.view.terms, player.view.terms.bands[0].recruits[0]
    assert (knight.second, knight.skills, knight.items) == ("mage_class", ("ice_lance",), ())
    assert (terms.goal, terms.terrain.id, terms.battlefield.id, terms.horoscope) == (
        "hold",
        "desert",
        "border_fort",
        stars,
    )


async def it_withdraws_and_marches_on(player):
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
    assert [each.second for each in player.main.screen.run.state.recruits] == ["mage_class", None]


async def a_veteran_is_promoted_renamed_and_given_a_find(player):
    run, camp = player.main.screen.run, player.main.screen.camp
    knight, mage = run.state.recruits
    run.state.recruits, run.state.stash = (replace(knight, xp=xp_for(run.content, 3)), mage), ("bloodstone",)
    camp.present()
    screen = camp.unit_screen
    await opened(player, camp.roster.get_node("%Recruits").get_child(0), screen.promotion)
    await player.click(screen.promotion.cards["paladin"].button)
    assert ware_button(screen, "holy_ground").disabled and ware_button(screen, "lay_on_hands").stock.state == "Granted"
    await player.click(screen.veteran.name_field)
    for key in ("b", "o", "Return"):
        await player.press(key)
    for id in ("bloodstone", "ice_lance"):
        await player.click(ware_button(screen, id))
    assert "Nothing is paid back. Click again to do it." in words_in(screen)
    await player.click(screen.button("Done"))
    knight = run.state.recruits[0]
    assert (knight.name, knight.promotion, knight.equipment, knight.skills) == (
        "bo",
        "paladin",
        ("bloodstone",),
        ("ice_lance",),
    )


async def a_win_at_the_chosen_stop_brings_a_reward_and_giving_up_a_score(player):
    screen = player.main.screen
    run, camp = screen.run, screen.camp
    await player.click(camp.road.stops[2, 0])
    assert camp.fight.disabled
    await player.click(camp.road.stops[0, 1])
    promised = run.run_view().terms(1)
    assert promised.horoscope.name in words_in(camp) and any(promised.side_goal.name in each for each in words_in(camp))
    await player.click(camp.fight)
    await player.settled()
    assert player.battle.board.figures[0].kit.look == "promotions/paladin"
    await player.make(Ready())
    turns.finish(run.fight.world, 0, "rout")
    player.battle.take_up_content()
    await player.until(lambda: player.battle.ending.settled)
    assert f"+{run.aftermath().growth[0].xp} XP" in words_in(player.battle.ending)
    await opened(player, player.battle.ending.button("March"), camp.rewards)
    await player.click(camp.rewards.get_node("%Cards").get_child(0))
    assert (run.state.phase, run.state.path, camp.rewards.visible) == ("camp", (1,), False)
    await player.press("Escape")
    await player.until(lambda: player.main.pause.menu.settled)
    for _ in range(2):
        await player.click(player.main.pause.menu.ways.button("Abandon"))
    await player.until(lambda: screen.ending.settled)
    assert {"Battles won: 1", str(sum(line.points for line in run.score()))} <= set(words_in(screen.ending))


@in_godot(window=True)
async def test_a_band_goes_from_the_lobby_through_a_skirmish_to_a_scored_run(root):
    player = Commander(root, "--seed", 5)
    await a_band_is_raised_for_a_place_of_the_players_choice(player)
    await it_withdraws_and_marches_on(player)
    await a_veteran_is_promoted_renamed_and_given_a_find(player)
    await a_win_at_the_chosen_stop_brings_a_reward_and_giving_up_a_score(player)


@pytest.mark.slow
def test_a_bots_run_through_the_scenes_and_its_replay_give_sims_line(tmp_path):
    setup = ("--seed", "4", "--bot", "greedy", "--run")
    line = shrinehold("sim", "battle", *setup, "--json", "--record", tmp_path).clean().stdout
    for flags in (("--mode", "battle", *setup), ("--replay", tmp_path / "battle-4.json")):
        played = shrinehold("play", *flags, "--headless").clean().stdout
        assert json.loads(played.splitlines()[-1]) == json.loads(line)
