"""Each of the duel's screens can be read in every language and window."""

import pytest

from shrinehold.duel.actions import Attack, EndTurn, Mulligan
from shrinehold.duel.definitions.scenarios import puzzles
from shrinehold.duel.gauntlet.actions import Proceed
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
        lobby.match_options.stepper("Opponent").step(2)
        await sweep.look("the lobby for two")
        lobby.button("Gauntlet").pressed.emit()
        await sweep.look("the gauntlet's lobby")
        lobby.button("Puzzles").pressed.emit()
        await sweep.look("the list of puzzles")
        lobby.page.close()
        lobby.button("Edit").pressed.emit()
        await sweep.look("the deck builder")

        main.start_game(DuelSetup(seed=3, hero="mage", rival="cursed", board="blighted_yard", first=0))
        await until(root.get_tree(), lambda: main.screen.at_rest())
        await sweep.look("the mulligan")
        main.screen.act((Mulligan(()),))
        await until(root.get_tree(), lambda: main.screen.waiting and main.screen.at_rest())
        await sweep.look("the first turn")
        main.screen.seat.cell = main.screen.seat.view.world.entity(1).cell
        main.screen.hud.show_hints()
        await sweep.look("an enemy's threat")
        main.screen.seat.cell = None
        main.screen.hud.hand.fan.hovered.emit(0)
        await sweep.look("a card's tip")

        match = main.match
        blow = play_until(main.screen, lambda each: isinstance(each, Attack) and match.view().state.round > 4)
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


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_each_page_of_a_gauntlet_and_a_puzzle_can_be_read(root):
    from scenes.content.shelf import shelf
    from tests.scenes.sweep import sweep_screens

    async def tour(sweep):
        tree, seen = root.get_tree(), set()
        main = start(root, *sweep.flags, "--headless", "--frames", 10**9)
        main.start_game(DuelSetup(seed=3, gauntlet=True, ladder=10))
        screen, match = main.screen, main.match
        while not match.finished:
            phase, boss = match.view().phase, match.view().road[match.view().stage].boss
            if (phase, boss) not in seen and phase != "fought":
                seen.add((phase, boss))
                main.show_match(match)
                screen = main.screen
                if duel := screen.encounters.screen:
                    await until(tree, duel.at_rest)
                    duel.act((Mulligan(()),))
                await until(tree, (duel or screen).at_rest)
                await sweep.look(f"the gauntlet's {phase}")
            if phase == "fight":
                match.game.fight.world.state.outcome, match.game.run.phase = "win", "fought"
            match.apply(Proceed() if phase == "fight" else match.game.legal()[0])
        main.show_match(match)
        await until(tree, lambda: main.screen.ending.settled)
        await sweep.look("the gauntlet's end")

        for puzzle in puzzles(shelf.content)[-1:]:
            main.start_game(puzzle.game())
            await until(tree, main.screen.at_rest)
            main.screen.hud.puzzle.button("Hint").pressed.emit()
            await sweep.look("a puzzle")
            main.screen.act((EndTurn(),))
            await until(tree, lambda: main.screen.hud.ending.settled)
            await sweep.look("a puzzle's end")

    await sweep_screens(root, tour)
