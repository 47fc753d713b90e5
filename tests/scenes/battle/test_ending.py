from shrinehold.battle.actions import Withdraw
from shrinehold.battle.setup import BattleSetup
from shrinehold.bots.battle.greedy import GreedyBot
from shrinehold.core import Match
from tests.inside import in_godot
from tests.scenes.player import start, words_in


@in_godot
async def test_a_loaded_battle_is_shown_at_any_point_and_in_a_campaign_its_end_only_leads_back(root):
    from scenes.battle.sounds import danger
    from scenes.content.shelf import shelf
    from scenes.modes import ModeScreen
    from scenes.ui.nodes import make
    from shrinehold.battle.game import Battle

    main = start(root, "--headless", "--frames", 10**9)
    game, saves, dangers = (
        Battle.start(shelf.content, BattleSetup(seed=3, goal="rout", budget=80, battlefield="open_field")),
        {},
        [],
    )
    while not game.over:
        saves[game.world.state.phase, game.seat] = game.save()
        dangers.append(danger(game.view(), 0))
        game.apply(GreedyBot(0).choose(game.view()))
    assert dangers[0] == 0 < dangers[3] < max(dangers) <= 1

    for saved in (*saves.values(), game.save()):
        screen, loaded = make(ModeScreen, "battle/battle"), Battle.load(shelf.content, saved)
        screen.in_campaign = True
        root.add_child(screen)
        screen.begin(Match(loaded))
        shown = [figure.unit.hex for figure in screen.board.figures if figure.visible]
        assert shown == [unit.hex for unit in loaded.world.everyone()] and loaded.save() == saved
        assert screen.ending.visible == loaded.over
        screen.queue_free()

    assert [way.text for way in screen.ending.ways.get_children()] == ["Back to the kingdom"]
    first = min((unit for unit in game.world.state.units if unit.fall), key=lambda unit: unit.fall.time)
    assert any(
        words.startswith(f"Time {first.fall.time}: ") and first.name in words for words in words_in(screen.ending)
    )
    await root.get_tree().process_frame

    # A skirmish that is over is kept, as its band may still march on.
    main.start_game(game.setup)
    game = main.match.game
    while main.match.bot_to_move:
        main.match.step(1)
    main.match.apply(Withdraw())
    main.show_title()
    main.screen.button("Continue").pressed.emit()
    assert main.match.game.save() == game.save() and main.screen.ending.ways.button("March").visible
