"""The lobby and the battle hold in every language and window."""

import pytest
from msgspec.structs import replace

from shrinehold.battle.actions import Ready, Use
from shrinehold.battle.play import turns
from shrinehold.battle.run.actions import Abandon, MarchOn, Travel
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
        lobby.choice.place.pressed.emit()
        await sweep.look("the places")
        lobby.atlas.hide()
        lobby.get_node("%March").pressed.emit()
        await sweep.look("setting out")
        lobby.setting_out.hide()
        lobby.choice.chosen.emit((("budget", 480),))
        lobby.choice.foes.button("human").pressed.emit()
        await sweep.look("the lobby of two large bands")
        lobby.roster.opened.emit(0)
        await sweep.look("a unit")

        main.start_game(BattleSetup(seed=8, budget=480, boss="elder_drake", side_goal="cold_steel"))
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
        await sweep.look("the camp")
        match, run = main.match, main.match.game
        run.state.recruits = tuple(replace(each, xp=40, promotion=None) for each in run.state.recruits)
        main.screen.camp.roster.opened.emit(0)
        await sweep.look("a promotion")
        match.apply(Travel(0))
        turns.finish(run.fight.world, 0, "rout")
        main.show_match(match)
        await sweep.look("a win on the road")
        match.apply(MarchOn())
        main.show_match(match)
        await sweep.look("the rewards")
        match.apply(Abandon())
        main.show_match(match)
        await sweep.look("the score")

        main.start_game(BattleSetup(seed=1, opponent="human", goal="leader"))
        await sweep.look("two at one screen")

    from shrinehold_tools.loading import load

    await sweep_screens(root, tour, names=[*load()["battle_rules"].names, *"ABCDEFGHIJKL"])
