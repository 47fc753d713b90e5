"""Each of the duel's screens can be read in every language and window."""

import pytest

from shrinehold.duel.actions import Attack, EndTurn
from shrinehold.duel.setup import DuelSetup
from tests.inside import in_godot
from tests.scenes.duel.duellist import play_until
from tests.scenes.player import start, until


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_the_lobby_the_builder_the_table_and_the_ending_can_be_read(root):
    from tests.scenes.sweep import sweep_screens

    async def tour(sweep):
        main = start(root, *sweep.flags, "--headless", "--frames", 10**9, "--seed", 3)
        main.screen.enter("duel")
        lobby = main.screen.page
        await sweep.look("the lobby")
        lobby.button("Edit").pressed.emit()
        await sweep.look("the deck builder")

        main.start_game(DuelSetup(seed=3, hero="mage", rival="cursed", board="blighted_yard", first=0))
        await until(root.get_tree(), lambda: main.screen.at_rest())
        await sweep.look("the first turn")
        main.screen.hud.hand.fan.hovered.emit(0)
        await sweep.look("a card's tip")

        match = main.match
        blow = play_until(main.screen, lambda each: isinstance(each, Attack) and match.view().state.round > 7)
        main.show_match(match)
        duel = main.screen
        await until(root.get_tree(), duel.at_rest)
        duel.seat.select(duel.seat.view.world.entity(blow.entity))
        duel.seat.cell = blow.cell
        duel.hud.show_hints()
        await sweep.look("an attack's preview")
        duel.seat.cell, duel.seat.previewed = None, EndTurn()
        duel.hud.show_hints()
        await sweep.look("the end of a turn's preview")

        duel.game.world.entity(1).hearts, duel.game.world.state.turn = ("red",), 40
        duel.act((EndTurn(),))
        await until(root.get_tree(), lambda: duel.hud.ending.settled)
        await sweep.look("the ending")

        main.start_game(DuelSetup(opponent="human"))
        await sweep.look("the curtain")

    await sweep_screens(root, tour)
