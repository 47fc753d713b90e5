"""The title, its pages and the pause menu hold in every language and window, and so do crowded games.

Each mode has a tour of its own for its other screens.
"""

import json
import tempfile
from itertools import cycle, product
from pathlib import Path

import pytest

import godot
from shrinehold.battle.setup import BattleSetup
from shrinehold.bots.siege.greedy import GreedyBot
from shrinehold.content.definition import plain
from shrinehold.core import places
from shrinehold.core.setup import MAX_BUDGET
from shrinehold.duel.definitions.cards import Creature, DuelCard
from shrinehold.records.definitions import basis_for
from shrinehold.records.saves import resume, save_of
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.setup import SiegeSetup
from tests.authoring import write_mod
from tests.engine import ROOT
from tests.inside import in_godot
from tests.scenes.player import start, until

HEADLESS = ["--headless", "--frames", 10**9, "--seed", 3]
CROWDED = ("siege", "duel", "battle", "globe")


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_the_title_its_pages_and_the_pause_menu_can_be_read(root):
    from scenes.modes import MODES
    from scenes.title.title import PAGES
    from tests.scenes.sweep import sweep_screens

    async def tour(sweep):
        main = start(root, *sweep.flags, *HEADLESS)
        for mode in MODES:
            main.screen.enter(mode)
            main.start_game(main.screen.setup)
            main.match.apply(main.match.game.legal()[-1]) if not main.match.bot_to_move else main.match.step(1)
            main.pause.open()
            await sweep.look(f"the pause menu of {mode}")
            main.show_title()
        title = main.screen
        await sweep.look("the title")
        title.enter("siege")
        await sweep.look("the lobby of a siege")
        title.page.close()
        for name in PAGES:
            title.button(name).pressed.emit()
            await sweep.look(name)
            if name == "Settings":
                title.page.get_node("%Tabs").button("%Keys").pressed.emit()
                await sweep.look("the keys")
                title.page.trial.begin(90)
                await sweep.look("a scale on trial")
                title.page.trial.revert()
            if name == "Codex":
                for entry in ("knight_class", "warrior", "keywords/heavy", *(f"how_to_play/{mode}" for mode in MODES)):
                    title.page.look_up(entry)
                    await sweep.look(f"the codex at {entry.split('/')[-1]}")
            title.page.closed.emit()

    await sweep_screens(root, tour, names=["mod yaml stretched"])


@pytest.mark.slow
@in_godot(timeout=900)
async def test_the_sweep_finds_each_kind_of_planted_fault_and_only_those(root):
    from tests.scenes.sweep import survey

    def label(parent, name, text, x, y, **properties):
        parent.add_child(made := godot.Label())
        made.name, made.text, made.position = name, text, godot.Vector2(x, y)
        for key, value in properties.items():
            made.set(key, value)

    async def tour(sweep):
        title = start(root, *sweep.flags, *HEADLESS).screen
        label(title, "Far", "123456", 1200, 5)  # Only the largest scale puts it off screen.
        label(title, "Cut", "1234567890", 5, 5, clip_text=True, size=godot.Vector2(20, 20))
        label(title, "Under", "1111", 5, 40)
        label(title, "Over", "2222", 15, 42)
        label(title, "Hidden", "3333", 5, 80)
        title.add_child(panel := godot.Panel())
        panel.position, panel.size = godot.Vector2(0, 75), godot.Vector2(60, 30)
        label(title.button("Quit"), "Spilt", "4444", 30, 70)
        label(title, "Tiny", "5555", 5, 120, **{"theme_override_font_sizes/font_size": 9})
        label(title, "Glued", f"Day {3} of many", 5, 160)
        title.add_child(board := godot.Node2D())
        label(board, "Board", "6666", 5, 200)
        label(board, "Piece", "7777", 15, 202)
        label(board, "Cropped", "8888", -500, 0)
        await sweep.look("the title")

    found = await survey(root, tour)
    planted = {"Far": "off screen", "Cut": "clipped", "Over": "overlap", "Hidden": "covered", "Spilt": "spills"}
    planted |= {"Tiny": "too small", "Glued": "untranslated", "Piece": "overlap"}
    for name, kind in planted.items():
        assert any(fault.startswith(kind) and f"/{name} " in fault for fault in found), name
    assert len(found) == len(planted), "\n".join(found)
    assert next(where for fault, where in found.items() if "Far" in fault).endswith("110%")


@pytest.mark.slow
@in_godot(timeout=900)
async def test_a_new_players_title_and_an_end_screens_suggestion_can_be_read(root):
    from scenes.settings.current import settings
    from scenes.title.first_hour import ORDER
    from tests.scenes.sweep import sweep_screens

    async def tour(sweep):
        main = start(root, *sweep.flags, "--headless", "--frames", 10**9)
        settings.try_out(tried=(), tutorials_done=())
        for step in (f"{mode}/{stage}" for mode in ORDER for stage in ("tutorial", "game")):
            main.screen.take_up_content()
            await sweep.look(f"the title before {step.replace('/', ' ')}")
            settings.try_out(tried=(*settings.tried, step))
        main.start_game(SiegeSetup(seed=3, days=1))
        while not main.match.finished:
            main.match.step(20) if main.match.game.running else main.match.apply(GreedyBot().choose(main.match.view()))
        main.show_match(main.match)
        await until(root.get_tree(), lambda: main.screen.hud.ending.settled)
        assert main.screen.hud.ending.button("Suggestion").is_visible_in_tree()
        await sweep.look("a first siege's end")

    await sweep_screens(root, tour)


def crowded_duel(content):
    """A mod with a duel in which every other cell has a figure, and the hand is full of the wordiest cards."""
    cards = sorted(content.of(DuelCard).values(), key=lambda card: -len(plain(card.face(content))))
    creatures = cycle(card.id for card in cards if isinstance(card, Creature))
    units = [
        {"card": next(creatures), "at": [x, y], "side": "player" if x < 3 else "rival"}
        for x, y in product(range(7), repeat=2)
        if y != 3
    ]
    duel = {"id": "crowded", "name": "123", "mode": "duel", "round": 14, "units": units}
    duel |= {"setup": {"board": "old_court", "first": 0}, "player": {"hand": [card.id for card in cards[:9]]}}
    return write_mod(
        Path(tempfile.mkdtemp(dir=places.data().parent), "crowd"), {"a.yaml": json.dumps({"scenarios": [duel]})}
    )


async def crowded(root, flags, game):
    """Shows one of CROWDED, and gives the main scene once it is at rest."""
    from scenes.content.shelf import shelf
    from scenes.tutorial.targets import is_at_rest
    from shrinehold.modes import start_match
    from shrinehold.records.saves import SAVE
    from shrinehold_tools.loading import load

    mods = ["--mod", crowded_duel(load())] if game == "duel" else []
    main = start(root, *flags, *mods, *HEADLESS)
    if game == "duel":
        match = start_match(shelf.content, shelf.content["crowded"].game())
    elif game == "battle":
        match = start_match(shelf.content, BattleSetup(seed=3, budget=MAX_BUDGET, ties="dice", goal="rout"), "greedy")
        while not match.finished and (match.view().state.clock.now < 300 or match.game.seat):
            match.step(1)
        match = resume(shelf.content, save_of(match, basis_for(shelf.content)))
    elif game == "siege":
        cards = sorted(shelf.content.of(SiegeCard).values(), key=lambda card: -len(plain(card.face(shelf.content))))
        wordiest = tuple(card.id for card in cards[:6])
        standing = tuple(card.id for card in cards if card.type == "defender")
        match = start_match(shelf.content, SiegeSetup(seed=3, layout="twin_gates", standing=standing, give=wordiest))
    else:
        file = ROOT / "tests/samples/stored/shrinehold-save-v1-globe-late-0.1.0.json"
        match = main.keeper.open(SAVE.read(file), file).match
    main.show_match(match)
    await until(root.get_tree(), lambda: is_at_rest(main.screen))
    for _ in range(100):  # For the cards to be dealt, and the banners to fade.
        await root.get_tree().process_frame
    return main


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_late_and_crowded_games_can_be_read(root):
    from tests.scenes.sweep import sweep_screens

    async def tour(sweep):
        for game in CROWDED:
            main = await crowded(root, sweep.flags, game)
            view = main.match.view()
            sweep.names |= {kit.name for kit in view.kits} if game == "battle" else set()
            await sweep.look(f"a crowded {game}")
            main.free()

    await sweep_screens(root, tour)


@pytest.mark.slow
@in_godot(timeout=1800)
async def test_the_sweep_finds_faults_that_are_planted_in_the_hands_and_on_the_maps_of_crowded_games(root):
    from scenes.ui.fan import Fan
    from tests.scenes.drawn_text import drawn_text
    from tests.scenes.lettering import faults, in_sight

    root.get_window().size = godot.Vector2i(1280, 720)

    async def look():
        shown = in_sight(root, await drawn_text(root))
        return shown, set(faults(shown))

    for game in CROWDED:
        main = await crowded(root, [], game)
        shown, before = await look()
        main.screen.process_mode = godot.Node.PROCESS_MODE_DISABLED

        async def new_kinds(before=before):
            return {fault.partition(":")[0] for fault in (await look())[1] - before}

        if game in ("siege", "duel"):
            fan = next(each for each in main.find_children("*", "Control", True, False) if isinstance(each, Fan))
            fan.cards[1].position = fan.cards[0].position + godot.Vector2(30, 0)
            fan.cards[-1].position.y += 150
            assert await new_kinds() >= {"covered", "off screen"}, game
        written = next(each for each in shown if each.drawn)
        written.node.add_child(scrawl := godot.Control())
        at, font = written.drawn.box.position + godot.Vector2(0, 10), godot.ThemeDB.fallback_font
        scrawl.draw.connect(lambda scrawl=scrawl, at=at, font=font: scrawl.draw_string(font, at, "888888", 0, 20))
        assert await new_kinds() >= {"overlap", "clipped"}, game
        written.node.scale /= 2
        assert "too small" in await new_kinds(), game
        main.free()
