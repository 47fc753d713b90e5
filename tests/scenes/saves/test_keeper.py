import os
import signal
import subprocess
import time

import pytest

from shrinehold.core import places
from shrinehold.records.archive import Archive
from shrinehold.records.replays import read_replay
from tests.inside import in_godot


def stored_game(mode, mods=(), name="", content=None):
    from scenes.content.shelf import shelf
    from shrinehold.records.definitions import basis_for
    from shrinehold.records.keeping import Keeping
    from tests.records.games import under_way

    archive, content = Archive(places.data()), content or shelf.content
    assert Keeping(archive, under_way(content, mode), basis_for(content, mods)).save(name)
    return archive.save_files()[0]


@in_godot
def test_a_save_is_called_by_its_kind_of_game_and_by_how_far_it_has_come(root):
    from scenes.saves.captions import caption
    from shrinehold.records.saves import SAVE
    from tests.records.samples import FOLDER

    def called(sample):
        return caption(SAVE.read(FOLDER / f"shrinehold-save-v2-{sample}-0.2.0.json"))

    assert called("march-reward") == "March, 2 battles won"
    assert called("gauntlet-draft") == "Gauntlet, 0 rivals beaten"
    assert called("battle-late") == "Skirmish"


async def dismiss(player, button=None):
    """By that button, or else by Esc."""
    notice = player.main.keeper.notice
    await player.until(lambda: notice.visible and notice.settled)
    words = notice.words.text
    await (player.click(notice.button(button)) if button else player.press("Escape"))
    return words


async def choose(player, way):
    pause, menu = player.main.pause, player.main.pause.menu
    await player.until(lambda: menu.visible and menu.settled)
    await player.click(menu.ways.button(way))
    await player.until(lambda: not pause.page or pause.page.settled)


@in_godot(window=True)
async def test_a_player_saves_in_the_middle_of_a_day_leaves_continues_and_loads(root):
    from shrinehold.siege.actions import StartDay
    from tests.scenes.player import Player

    player = Player(root, "--mode", "siege", "--seed", 3)
    main, match = player.main, player.main.match
    match.apply(StartDay())
    await player.until(lambda: match.game.tick > 40)
    await player.press("Escape")
    await choose(player, "Load")
    saved, page = match.game.save(), main.pause.page
    await player.click(page.field)
    await player.press("x")
    await player.click(page.save_button)
    await player.click(page.back)
    await choose(player, "Resume")
    await player.until(lambda: match.game.tick > 80)
    await player.press("Escape")
    await choose(player, "Leave")

    loaded = []
    main.keeper.loaded.connect(lambda match: loaded.append(match.game.save()))
    assert main.screen.button("Continue").text == "Continue: Siege, day 1"
    await player.click(main.screen.button("Continue"))
    await player.until(lambda: main.match and main.match.game.tick > match.game.tick)
    await player.press("Escape")
    await choose(player, "Load")
    rows = main.pause.page.rows
    await player.until(lambda: rows.get_child_count() == 2)
    await player.click(next(row for row in rows.get_children() if row.title.text == "x: Siege, day 1").open)
    assert loaded == [match.game.save(), saved] and not player.tree.paused


@in_godot(window=True)
async def test_the_player_is_told_of_a_damaged_save_a_newer_one_and_a_missing_mod(root):
    from shrinehold.core.basis import ModStamp
    from shrinehold_tools.loading import load
    from tests.records.samples import FOLDER
    from tests.scenes.player import Player

    player = Player(root)
    main, mod = player.main, ModStamp(id="far", name="[b]Far {0}", version="2", digest="a", folder="/far")
    await player.move(main.screen.button("Load"))
    damaged = stored_game("duel", name="Mended")
    damaged.with_name(f"{damaged.name}.1").write_bytes(damaged.read_bytes())
    modded = stored_game("battle", [mod], "Modded", load([FOLDER / "old_guard"]))
    damaged.write_text("{")
    newer, before = damaged.with_name("newer.json"), modded.read_bytes()
    newer.write_text('{"format": "shrinehold-save", "version": 99}')
    await player.click(main.screen.button("Load"))
    told = await dismiss(player, "Ok") + await dismiss(player)
    assert "newer version" in told and f"{damaged.name}.damaged-1" in told and "good copy" in told
    rows = {row.title.text.split(":")[0]: row for row in main.screen.page.rows.get_children()}
    assert rows["Mended"].open.visible and not rows["newer.json"].open.visible
    await player.click(rows["Mended"].delete)
    assert damaged.exists()
    await player.click()
    assert not damaged.exists()
    await player.click(rows["Modded"].open)
    assert "The mod [b]Far {0} 2 is not in play.\nGone since: Hound" in await dismiss(player, "Ok")
    await player.until(lambda: main.match)
    assert main.match.game.setup.mode == "battle" and modded.read_bytes() == before and newer.exists()


@in_godot(window=True, errors=["ZeroDivisionError"])
async def test_an_exception_saves_a_replay_and_says_where(root):
    from tests.scenes.player import start

    main = start(root, "--mode", "duel", "--seed", 3, "--first", "you")
    main.match.apply(main.match.game.legal()[0])
    main.get_node("Watchdog").free()  # It would turn the exception into the run's status.
    root.get_tree().process_frame.connect(lambda: 1 / 0, root.CONNECT_ONE_SHOT)
    while not main.keeper.notice.visible:
        await root.get_tree().process_frame
    (file,) = (places.data() / "replays").glob("error-*")
    replay = read_replay(file)
    assert (
        str(file) in main.keeper.notice.words.text
        and "ZeroDivisionError" in replay.fault
        and replay.recording.segments[0].actions
    )


@pytest.mark.slow
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL])
def test_a_game_that_the_system_ends_can_be_continued(display, ending):
    from tests.engine import SHRINEHOLD

    archive = Archive(places.data())
    command = [*SHRINEHOLD, "play", "--mode", "duel", "--seed", "3", "--first", "rival"]
    with subprocess.Popen(command, env={**os.environ, **display.environment}) as game:
        try:
            while not archive.latest():
                assert game.poll() is None
                time.sleep(0.2)
            game.send_signal(ending)
            assert game.wait(120) == (128 + ending if ending != signal.SIGKILL else -ending)
        finally:
            game.kill()
    assert archive.latest().save.game.actions and bool(archive.replay_files()) == (ending != signal.SIGKILL)


@pytest.mark.slow
def test_a_game_whose_display_stops_ends_at_once_and_can_be_continued():
    from tests.display import Display
    from tests.engine import SHRINEHOLD

    archive = Archive(places.data())
    command = [*SHRINEHOLD, "play", "--mode", "duel", "--seed", "3", "--first", "rival"]
    with Display() as own, subprocess.Popen(command, env=own.environment, stderr=subprocess.PIPE, text=True) as game:
        try:
            while not archive.latest():
                assert game.poll() is None
                time.sleep(0.2)
            own.server.terminate()
            said = game.communicate(timeout=60)[1]
        finally:
            game.kill()
    assert game.returncode == 1 and said.endswith("The connection to the display was lost.\n")
    assert "ERROR" not in said and archive.latest().save.game.actions


async def shot(player, name):
    """`SHOTS=FOLDER` keeps what the player would see."""
    await player.frames(30)
    picture = await player.picture()
    if folder := os.environ.get("SHOTS"):
        picture.save_png(f"{folder}/{name}.png")


@in_godot(window=True)
async def test_a_game_whose_mod_is_gone_goes_on_with_stand_ins_or_with_todays_content(root):
    import shutil

    from scenes.content.shelf import shelf
    from tests.records.samples import FOLDER
    from tests.scenes.player import Player

    for kind in ("save", "replay"):
        (folder := places.data() / f"{kind}s").mkdir(parents=True)
        for file in FOLDER.glob(f"shrinehold-{kind}-v1-modded-*"):
            shutil.copy(file, folder)
    player = Player(root)
    main = player.main
    for row, button in ((1, "Ok"), (0, "Ok"), (1, "Instead")):
        page = await player.open(main.screen.button("Load"), main.screen)
        await player.until(lambda page=page: page.rows.get_child_count() >= 2)
        rows = [each for each in page.rows.get_children() if not each.title.text.startswith("Autosave")]
        await player.click(rows[row].open)
        await player.until(lambda: main.keeper.notice.visible)
        await shot(player, f"notice-{row}")
        assert "The mod The Old Guard 1.0.0 is not in play." in await dismiss(player, button)
        await player.until(lambda: main.match)
        await shot(player, f"loaded-{row}-{button}")
        assert shelf.content["watchtower"].cost == {"timber": 3 if button == "Ok" else 4}
        assert shelf.resource("old_guard_post").window.get_width() > 0
        assert main.keeper.save("Again")
        main.show_title()
        assert shelf.content is shelf.today
        for file in main.keeper.archive.save_files():
            if not file.name.startswith("shrinehold-"):
                file.unlink()


@in_godot(window=True)
async def test_restart_inside_an_encounter_starts_only_that_over_and_its_replay_shows_both_tries(root):
    from tests.records.samples import FOLDER
    from tests.scenes.player import Player

    player = Player(root, "--load", FOLDER / "shrinehold-save-v1-kingdom-in-duel-0.1.0.json")
    main, match = player.main, player.main.match
    kingdom, actions = match.game.summary(), match.actions
    assert match.game.contest.summary()["round"] > 5
    await player.frames(10)
    await player.press("Escape")
    await choose(player, "Restart")
    await shot(player, "restart")
    await player.click()
    await player.until(lambda: not player.tree.paused and main.screen.hud.dialogs.muster.visible, 30)
    assert main.match is match and match.game.summary() == kingdom and match.game.contest.summary()["round"] == 1
    match.apply(match.game.legal()[0])
    main.show_title()

    (file,) = main.keeper.archive.replay_files()
    main.keeper.show_replay(read_replay(file))
    main.keeper.projector.wind(actions - 1, held=False)
    await player.until(lambda: main.match.finished)
    await shot(player, "both-tries")
    assert main.match.game.save() == match.game.save()
