import json
import multiprocessing
import os
import shutil
import signal
import time

import pytest
from msgspec.structs import replace

from shrinehold.battle.play import orders
from shrinehold.core import BadReplay
from shrinehold.core.dice import Dice
from shrinehold.modes import start_match
from shrinehold.records.archive import Archive
from shrinehold.records.definitions import basis_for
from shrinehold.records.keeping import Keeping
from shrinehold.records.packing import unpack
from shrinehold.records.replays import read_replay, watch
from shrinehold.records.saves import resume
from shrinehold.records.verifying import verify
from tests.records.games import setup_for, under_way
from tests.records.samples import FOLDER


@pytest.fixture
def archive(tmp_path):
    told = []
    archive = Archive(tmp_path, told.append)
    archive.told = told
    return archive


def kept(archive, content, mode="battle", source=None):
    match = resume(content, source.save, bot="greedy") if source else under_way(content, mode, recorded=True)
    keeping = Keeping(archive, match, basis_for(content), source and source.store)
    match.step(1)
    return keeping


def test_leaving_a_game_saves_and_records_it_and_never_costs_another(archive, content):
    for mode in ("battle", "duel", "duel"):
        keeping = kept(archive, content, mode)
        keeping.close()
    assert len(archive.save_files()) == len(archive.replay_files()) == 3 and not archive.told
    assert keeping.match.game.save() in [unpack(archive.open(each).save.game.state) for each in archive.save_files()]
    assert all(verify(content, read_replay(each)) is None for each in archive.replay_files())


def test_a_game_in_which_nothing_was_done_leaves_nothing(archive, content, tmp_path):
    Keeping(archive, start_match(content, setup_for("duel", 1)), basis_for(content)).close()
    assert not list(tmp_path.iterdir())


def test_a_continued_game_keeps_its_autosave_until_it_ends_and_has_one_replay(archive, content):
    kept(archive, content, "duel").close()
    kept(archive, content, source=archive.latest()).close()
    assert len(archive.save_files()) == 1
    keeping = kept(archive, content, source=archive.latest())
    keeping.match.play_out()
    keeping.close()
    (replay,) = archive.replay_files()
    assert archive.latest() is None and verify(content, replay := read_replay(replay)) is None
    assert replay.result == keeping.match.result() and watch(content, replay).actions == 0


def test_a_won_skirmish_stays_saved_until_the_one_that_its_band_marches_to_is(archive, content):
    won = Keeping(archive, start_match(content, setup_for("battle", 1, "random"), "greedy"), basis_for(content))
    won.match.play_out()
    won.close()
    assert resume(content, archive.latest().save).game.outcome == "win"
    sequel = kept(archive, content)
    sequel.follow(won)
    sequel.close()
    assert [unpack(archive.open(each).save.game.state) for each in archive.save_files()] == [sequel.match.game.save()]


def test_a_won_scenario_leaves_no_autosave_though_its_siege_could_go_on(archive, content):
    match = start_match(content, content["siege_tutorial"].game(), "greedy")
    won = Keeping(archive, match, basis_for(content))
    match.step(1)
    won.autosave()
    match.play_out()
    won.close()
    assert match.game.outcome == "win" and archive.replay_files() and not archive.save_files()


def test_playing_on_from_a_named_save_leaves_it_as_it_is(archive, content):
    assert kept(archive, content).save("Before the charge")
    entry = archive.latest()
    before = entry.store.path.read_bytes()
    keeping = kept(archive, content, source=entry)
    keeping.match.play_out()
    keeping.close()
    assert entry.save.name == "Before the charge" and entry.store.path.read_bytes() == before


@pytest.mark.parametrize("new_keys", [{}, {"weather": "rain"}], ids=len)
def test_a_save_of_a_later_release_is_left_as_it_is_though_its_format_has_the_same_version(archive, content, new_keys):
    kept(archive, content).close()
    (path,) = archive.save_files()
    data = json.loads(path.read_text())
    data["basis"]["game"] = "10.0.0"
    data |= new_keys
    path.write_text(later := json.dumps(data))
    assert archive.latest() is None and "newer version of the game (10.0.0, not " in archive.told[0]
    assert path.read_text() == later and not list(archive.saves.glob("*damaged*"))


def test_nor_is_one_whose_mode_has_a_later_version(archive, content):
    kept(archive, content).close()
    (path,) = archive.save_files()
    data = json.loads(path.read_text())
    data["game"]["versions"]["battle"] += 1
    path.write_text(later := json.dumps(data))
    assert archive.latest() is None and "newer version" in archive.told[0] and path.read_text() == later


def test_continue_takes_the_game_that_was_saved_last_whatever_the_times_of_the_files(archive, content):
    keeping = kept(archive, content)
    assert keeping.save("first")
    (first,) = archive.save_files()
    old = shutil.copy(FOLDER / "shrinehold-save-v1-duel.json", archive.saves)
    assert keeping.save("last")
    for file in (first, old):
        os.utime(file, (time.time() + 1000,) * 2)
    assert [archive.open(each).save.name for each in archive.save_files()] == ["last", "first", "A sample duel"]


def test_an_autosave_of_the_first_release_goes_on_with_its_whole_record_and_spares_its_old_replay(archive, content):
    for kind, folder, name in (("save", archive.saves, "a.auto.json"), ("replay", archive.replays, "a.json")):
        folder.mkdir()
        old = shutil.copy(FOLDER / f"shrinehold-{kind}-v1-duel.json", folder / name)
    before, keeping = old.read_bytes(), kept(archive, content, source=archive.latest())
    keeping.close()
    continued = watch(content, read_replay(archive.replays / "a-continued.json"))
    assert old.read_bytes() == before and (continued.reel.first, continued.reel.last) == (0, 41)
    assert [archive.open(each).save.game.actions for each in archive.save_files()] == [41]


def test_two_running_games_that_continue_the_same_one_each_keep_their_own(archive, content):
    kept(archive, content).close()
    one, other = (kept(archive, content, source=archive.latest()) for _ in range(2))
    other.match.step(1)
    one.close()
    other.close()
    states = {unpack(archive.open(each).save.game.state) for each in archive.save_files()}
    assert states == {one.match.game.save(), other.match.game.save()} and len(states) == 2


def test_an_exception_in_the_rules_spares_the_autosave_and_gives_a_replay_that_raises_again(
    archive, content, monkeypatch
):
    kept(archive, content).close()
    good, keeping = archive.latest().save, kept(archive, content, source=archive.latest())
    count, carry_out, calls = keeping.match.actions, orders.carry_out, []

    def faulty(world, action):
        calls.append(action)
        return 1 / 0 if len(calls) in (1, count + 2) else carry_out(world, action)

    monkeypatch.setattr(orders, "carry_out", faulty)
    with pytest.raises(ZeroDivisionError):
        keeping.match.step(1)
    replay = read_replay(keeping.report("The traceback"))
    assert not keeping.save("Torn") and "cannot be saved" in archive.told[0]
    keeping.close()
    assert archive.latest().save == good and replay.fault == "The traceback"
    with pytest.raises(BadReplay, match=rf"ZeroDivisionError.* after {count} actions"):
        verify(content, replay)


@pytest.mark.parametrize("kills", [10, pytest.param(200, marks=pytest.mark.slow)])
def test_killing_the_game_while_it_saves_never_costs_the_last_good_save(archive, content, kills):
    def save_for_ever(pipe):
        store, save = archive.latest()
        for number in range(int(save.name) + 1, 10**9):
            assert store.write(replace(save, name=str(number)))
            os.write(pipe, b"%d " % number)

    assert kept(archive, content).save("0")
    dice, caught_writing = Dice.seeded("kills"), 0
    for _ in range(kills):
        (archive.saves / ".draft").unlink(missing_ok=True)
        heard, pipe = os.pipe()
        game = multiprocessing.get_context("fork").Process(target=save_for_ever, args=(pipe,))
        game.start()
        os.close(pipe)
        with open(heard, "rb", buffering=0) as numbers:
            said = numbers.read(64)
            time.sleep(dice.below(5000) / 1e6)
            os.kill(game.pid, signal.SIGKILL)
            game.join()
            last = int((said + numbers.read()).split()[-1])
        caught_writing += (archive.saves / ".draft").exists()
        save = archive.latest().save
        assert int(save.name) in (last, last + 1) and resume(content, save).actions and not archive.told
    print(f"{caught_writing} of {kills} kills came in the middle of a write")
    assert caught_writing or kills < 100
