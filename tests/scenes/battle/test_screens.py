"""The lobby and the battle hold in every language and window."""

import pytest

from shrinehold.battle.actions import Ready, Use
from shrinehold.battle.setup import BattleSetup
from shrinehold.bots.battle.greedy import GreedyBot
from tests.inside import in_godot
from tests.scenes.player import start


def play_until(match, wanted=lambda action: False):
    while not match.finished and not (wanted(action := GreedyBot(0).choose(match.view())) and not match.game.seat):
        match.apply(action)
    return action


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_every_screen_of_a_battle_can_be_read(root):
    from tests.scenes.sweep import sweep_screens

    async def tour(sweep):
        main = start(root, *sweep.flags, "--headless", "--frames", 10**9, "--seed", 8)
        main.screen.enter("battle")
        lobby = main.screen.page
        await sweep.look("the lobby")
        lobby.choice.chosen.emit("budget", 480)
        lobby.choice.foes_chosen.emit("human")
        await sweep.look("the lobby of two large bands")
        lobby.get_node("%Recruits").get_child(0).pressed.emit()
        await sweep.look("a unit")

        main.start_game(BattleSetup(seed=8, budget=480, goal="hold"))
        await sweep.look("the deployment")
        match = main.match
        while match.view().state.phase != "tie":
            match.apply(Ready() if match.view().state.phase == "deploy" else GreedyBot(0).choose(match.view()))
        main.show_match(match)
        await sweep.look("a tie")
        use = play_until(match, lambda action: isinstance(action, Use) and match.view().state.clock.now > 200)
        main.show_match(match)
        main.screen.seat.choose(use.ability)
        main.screen.seat.point(use.hex)
        await sweep.look("a blow that is aimed")
        play_until(match)
        main.show_match(match)
        await sweep.look("the end")
        main.screen.ending.button("March").pressed.emit()
        await sweep.look("the march")

        main.start_game(BattleSetup(seed=1, opponent="human", goal="leader"))
        await sweep.look("two at one screen")

    from scenes.content.shelf import shelf

    await sweep_screens(root, tour, names=[*shelf.content["battle_rules"].names, *"ABCDEFGHIJKL"])
