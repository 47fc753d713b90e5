import shutil

from shrinehold.core import places
from tests.engine import ROOT
from tests.inside import in_godot
from tests.scenes.player import Player, start, until, words_in

HEADLESS = ["--headless", "--frames", 10**9]
WHOLE_MENU = {"Campaign", "Siege", "Duel", "Skirmish", "Scenarios", "Tutorials", "Load", "Replays", "Codex", "Mods"}


def menu(main):
    buttons = main.screen.get_node("%Menu").find_children("*", "Button", True, False)
    return [each.text for each in buttons if each.is_visible_in_tree()]


@in_godot(window=True)
async def test_a_new_player_is_offered_one_game_and_gets_everything_in_a_click(root):
    from scenes.settings.current import settings

    player = Player(root)
    main = player.main
    assert menu(main) == ["Play", "Settings", "Quit", "Show everything"]
    await player.press("Return")
    await player.until(lambda: main.match)
    assert main.match.game.setup.scenario == "siege_tutorial"
    main.pause.open()
    assert "Leaving or quitting saves the game." not in words_in(main.pause)

    main.show_title()
    assert menu(main) == ["Learn to hold a siege", "Tutorials", "Codex", "Settings", "Quit", "Show everything"]
    await player.click(main.screen.button("Everything"))
    settings.open()
    main.show_title()
    assert set(menu(main)) > WHOLE_MENU and "Show everything" not in menu(main)


@in_godot
async def test_each_tutorial_leads_to_an_easy_game_and_that_to_the_next_tutorial(root):
    import godot
    from scenes.ui.ending import Tale
    from scenes.ui.nodes import make
    from scenes.ui.ways import Way

    main, tree = start(root, *HEADLESS), root.get_tree()

    async def end_and_go_on(*, gold):
        main.screen.add_child(layer := godot.CanvasLayer())
        layer.add_child(ending := make(godot.Control, "ui/ending"))
        main.screen.epilogue = None
        ending.tell(Tale("Over", "", 0), [Way("Leave", "Leave", lambda: None)])
        await until(tree, lambda: ending.settled)
        assert "Worth trying next" in words_in(ending) and ending.button("Suggestion").has_focus() == gold
        ending.button("Suggestion").pressed.emit()

    main.screen.button("Next").pressed.emit()
    for mode in ("siege", "battle", "duel", "kingdom"):
        assert main.match.game.setup.scenario == f"{mode}_tutorial"
        coach = main.screen.get_node("Coach")
        coach.lesson.end()
        await until(tree, lambda coach=coach: not coach.is_processing())
        await end_and_go_on(gold=True)
        title = main.screen
        assert (title.setup.mode, title.setup.difficulty) == (mode, "easy")
        title.page.started.emit(title.setup)
        await end_and_go_on(gold=False)
    assert main.screen.page.name == "Scenarios" and next(iter(main.screen.page.plays)) == "millers_crossing"
    main.screen.page.close()
    assert set(menu(main)) > WHOLE_MENU and not main.screen.button("Next").visible


@in_godot
async def test_a_saved_game_comes_before_the_next_tutorial_only_until_it_has_ended(root):
    from scenes.content.shelf import shelf
    from scenes.title import first_hour
    from shrinehold.records.definitions import basis_for
    from shrinehold.records.keeping import Keeping
    from tests.records.games import under_way

    main = start(root, *HEADLESS)
    first_hour.note("siege", "game")
    match = under_way(shelf.content, "battle")
    keeping = Keeping(main.keeper.archive, match, basis_for(shelf.content))
    for advance, foremost in ((lambda: None, "Continue"), (match.play_out, "Next")):
        advance()
        keeping.save("")
        main.show_title()
        gold = [name for name in ("Continue", "Next") if main.screen.button(name).theme_type_variation == "GoldButton"]
        assert gold == [foremost] and main.screen.button(foremost).has_focus()
    keeping.close()


@in_godot
async def test_with_a_sound_device_the_title_still_comes_before_the_rules_are_loaded(root):
    from scenes.content.shelf import shelf
    from scenes.sound import speaker

    speaker._audible = True
    start(root, *HEADLESS)
    assert shelf.build.cache_info().currsize == 0
    stage = await until(root.get_tree(), lambda: root.get_node_or_null("/root/Sound"), patience=30)
    assert stage.orchestra.mode == "title"


@in_godot
async def test_nothing_is_hidden_from_a_player_of_the_first_release_or_from_one_who_types_a_seed(root):
    from scenes.settings.current import settings

    main = start(root, *HEADLESS, "--seed", 3)
    assert set(menu(main)) > WHOLE_MENU
    main.free()

    (saves := places.data() / "saves").mkdir(parents=True)
    shutil.copy(ROOT / "tests/samples/stored/shrinehold-save-v1-duel.json", saves)
    main = start(root, *HEADLESS)
    before = menu(main)
    assert set(before) > WHOLE_MENU and before[0].startswith("Continue") and not main.screen.button("Next").visible
    main.screen.open("title/tutorials", main.screen.button("Tutorials")).plays["siege_tutorial"].pressed.emit()
    main.screen.get_node("Coach").skip.pressed.emit()
    assert settings.tutorials_done and menu(main) == before
