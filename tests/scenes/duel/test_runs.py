"""A gauntlet and the puzzles, with the real mouse."""

import json

import pytest

from shrinehold.core import places
from shrinehold.duel.actions import Attack, EndTurn, Mulligan
from tests.authoring import write_mod
from tests.engine import shrinehold
from tests.inside import in_godot
from tests.scenes.duel.duellist import Duellist
from tests.scenes.player import words_in


def rig_for_a_win(player):
    """Puts the rival beside the hero, with one heart and no company. Returns the blow that fells it."""
    world = player.duel.game.world
    with player.main.match.altering():
        hero, rival = world.state.entities[:2]
        world.state.entities[2:] = []
        hero.cell, rival.cell, rival.hearts, rival.statuses = (0, 0), (1, 0), ("red",), ()
        rival.facing, rival.relics = "east", ()
        world.survey()
    player.duel.take_up_content()
    return Attack(0, (1, 0))


@in_godot(window=True)
async def test_a_gauntlet_is_drafted_fought_rewarded_and_scored(root):
    player = Duellist(root, "--seed", 1, "--hero", "warrior", "--opponent", "random")
    await player.click(player.main.screen.mode_button("duel"))
    lobby = player.main.screen.page
    await player.click(lobby.button("Gauntlet"))
    await player.click(lobby.button("Begin"))
    await player.until(lambda: hasattr(player.main.screen, "camp"))
    screen = player.main.screen
    game, camp = screen.game, screen.camp

    async def take_the_first():
        await player.until(screen.at_rest)
        id, shown = next(iter(camp.offers.items()))
        await player.click(shown)
        return id

    first = await take_the_first()
    assert game.view().deck == (first, first)
    while game.view().phase == "draft":
        await player.until(screen.at_rest)
        await player.press("2")
    assert "Your deck: 20 cards" in words_in(camp)
    await take_the_first()
    await player.ready()
    assert game.view().rival.name in words_in(player.hud.heroes[1]) and not camp.visible
    strip, board = player.hud.mulligan.get_node("%Panel"), player.hud.board
    assert not strip.get_global_rect().intersects(board.get_global_rect())
    await player.click_cell((0, 3))
    await player.point_at((6, 3))
    assert board.hints.threat.walk and not player.duel.seat.selected
    await player.do(Mulligan(()))
    blow = rig_for_a_win(player)
    await player.ready()
    await player.do(blow)
    await player.click(player.hud.ending.button("Leave"))
    await player.until(screen.at_rest)
    assert game.view().phase == "card" and camp.visible
    await player.click(camp.skip)
    while game.view().phase != "rival":
        await take_the_first()
    assert camp.get_node("%Relics").get_child_count() == len(game.view().relics)

    await player.concede("Abandon")
    await player.until(lambda: screen.ending.settled)
    assert {"The gauntlet is over", "Rivals beaten: 1"} <= set(words_in(screen.ending))


PUZZLES = """\
scenarios:
  - {id: odd_one, name: Odd One, mode: duel, puzzle: 998, next: odd_two, hint: Hit her.,
     setup: {board: old_court, hero: warrior, rival: mage}, rival: {at: [1, 3], hearts: [red]}}
  - {id: odd_two, name: Odd Two, mode: duel, puzzle: 999,
     setup: {board: old_court, hero: warrior, rival: mage}, rival: {at: [1, 3], hearts: [red]}}
"""


@in_godot(window=True)
async def test_a_puzzle_is_failed_retried_solved_and_ticked_in_the_list(root):
    mod = write_mod(places.data().parent / "odd", {"puzzles.yaml": PUZZLES.encode()})
    player = Duellist(root, "--mod", mod, "--scenario", "odd_one")

    async def go_by(button):
        before = player.duel
        await player.click(button)
        await player.until(lambda: player.duel is not before)
        await player.ready()

    await player.ready()
    assert "Hit her." not in words_in(player.hud)
    await player.click(player.hud.puzzle.button("Hint"))
    assert "Hit her." in words_in(player.hud)
    await player.point_at((1, 3))
    threat, told = player.hud.board.hints.threat, words_in(player.hud.forecast)
    assert not (threat.walk or threat.strike) and told == ["If you attack it", "It strikes back at the hatched cells."]
    await player.do(EndTurn())
    assert {"Not solved", "Ilyra has 1 heart left."} <= set(words_in(player.hud.ending))
    await player.open(player.hud.ending.extras.get_node("AllPuzzles"), player.hud)
    await player.press("Escape")
    await go_by(player.hud.ending.button("Retry"))
    await player.do(Attack(0, (1, 3)))
    await go_by(player.hud.ending.button("Next"))
    assert "Odd Two" in words_in(player.hud.puzzle)
    listed = await player.open(player.hud.puzzle.button("List"), player.hud)
    assert f"Puzzles: 1 of {len(listed.plays)}" in words_in(listed)
    id, button = next(iter(listed.plays.items()))
    await go_by(button)
    assert player.duel.game.setup.scenario == id


@pytest.mark.slow
def test_a_bots_gauntlet_through_the_scenes_and_its_replay_give_sims_line(tmp_path):
    setup = ["--seed", "6", "--gauntlet"]
    line = shrinehold("sim", "duel", *setup, "--json", "--record", tmp_path).clean().stdout
    assert "beaten" in json.loads(line)
    assert shrinehold("play", "--mode", "duel", *setup, "--bot", "greedy", "--headless").clean().stdout == line
    assert shrinehold("play", "--replay", tmp_path / "duel-6.json", "--headless").clean().stdout == line
