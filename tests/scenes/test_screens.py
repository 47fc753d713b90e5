"""The title, its pages and the pause menu hold in every language and window. Each mode has a tour of its own."""

import pytest

import godot
from tests.inside import in_godot
from tests.scenes.player import start

HEADLESS = ["--headless", "--frames", 10**9, "--seed", 3]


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
