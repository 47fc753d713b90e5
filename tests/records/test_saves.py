import os
import sys

import msgspec
import pytest
from msgspec.structs import replace

from shrinehold.content.library import Content
from shrinehold.core.basis import ModStamp
from shrinehold.core.dice import Dice
from shrinehold.core.formats import Damaged
from shrinehold.modes import MODES, start_match
from shrinehold.records.definitions import basis_for
from shrinehold.records.differences import differences
from shrinehold.records.replays import replay_of, watch
from shrinehold.records.saves import SAVE, resume, save_of
from shrinehold_tools.loading import load
from tests.engine import ROOT, run
from tests.records.games import replays_alike, setup_for, under_way
from tests.records.samples import FOLDER

MOD = ModStamp(id="frontier", name="The Frontier", version="1.0", digest="a", folder="/mods/frontier")


def saved_at_random(content, mode, bot, seed, count):
    """Plays a game through in uneven steps. Gives its line, and saves from any moment, even while a bot ponders."""
    match, dice = start_match(content, setup_for(mode, seed, bot), bot), Dice.seeded(seed, mode, bot)
    saves, step = [], 0
    while not match.finished:
        step += 1
        if (slot := step - 1 if step <= count else dice.below(step)) < count:
            if not match.game.running and dice.below(2):
                list(match.ponder())
            saves[slot : slot + 1] = [save_of(match, basis_for(content), name=bot)]
        match.step(dice.between(1, 40))
    return match.result_line(), saves


def check_loading_in_a_new_process(content, folder, mode, bots, seeds, count):
    lines, files = [], []
    for bot in bots:
        for seed in seeds:
            line, saves = saved_at_random(content, mode, bot, seed, count)
            for save in saves:
                files.append(folder / f"{len(files)}.json")
                files[-1].write_bytes(SAVE.encode(save))
                lines.append(line)
    environment = {**os.environ, "PYTHONHASHSEED": "99"}
    done = run([sys.executable, "-m", "tests.records.games", *files], cwd=ROOT, env=environment, timeout=3000)
    assert done.stdout.splitlines() == lines and len(lines) == len(bots) * len(seeds) * count, done.stderr


@pytest.mark.parametrize("mode", MODES)
def test_a_game_saved_at_any_moment_ends_in_a_new_process_as_if_it_had_never_stopped(content, tmp_path, mode):
    check_loading_in_a_new_process(content, tmp_path, mode, ["random", "greedy"], seeds=[1], count=2)


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_so_do_many_games_with_every_bot(content, tmp_path, mode):
    check_loading_in_a_new_process(content, tmp_path, mode, list(MODES[mode].bots), seeds=[2, 3], count=3)


def test_a_loaded_game_keeps_its_whole_record(content):
    first = under_way(content, "battle", recorded=True)
    match = resume(content, save_of(first, basis_for(content)), bot="greedy")
    match.play_out()
    assert watch(content, replay_of(match, basis_for(content))).actions == 0 and replays_alike(match)


@pytest.fixture(scope="module")
def modded():
    return load([FOLDER / "old_guard"])


@pytest.mark.parametrize("mode", MODES)
def test_a_save_goes_on_the_same_with_a_mod_more_or_less(content, modded, mode):
    for then, now in ((content, modded), (modded, content)):
        match = under_way(then, mode)
        loaded = resume(now, SAVE.decode(SAVE.encode(save_of(match, basis_for(then)))), bot="greedy")
        for _ in range(40):
            assert loaded.step(37) == match.step(37)
        assert loaded.result() == match.result()


@pytest.mark.parametrize("mode", MODES)
def test_loading_draws_nothing(content, mode, monkeypatch):
    saved = under_way(content, mode, steps=40).game.save()
    monkeypatch.setattr(Dice, "below", None)
    assert MODES[mode].load(content, saved).save() == saved


def test_the_player_is_told_what_differs_in_the_mode_that_was_saved(content, modded):
    assert differences("duel", modded, [MOD], content, []) == []
    assert differences("siege", modded, [MOD], content, []) == [
        "The mod The Frontier 1.0 is not in play.",
        "Changed since: Watchtower.",
        "Gone since: Old Guard Post.",
    ]
    assert differences("battle", content, [], modded, [MOD]) == [
        "The mod The Frontier was not in play then.",
        "New since: Hound, The Sentinel.",
    ]
    redrawn = Content([*content, replace(content["watchtower"], art="renamed.svg")])
    assert differences("siege", content, [MOD], redrawn, [replace(MOD, digest="b")]) == []


def mappings_in(data):
    if isinstance(data, dict):
        yield data
    for each in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from mappings_in(each)


@pytest.mark.parametrize("mode", MODES)
def test_a_field_that_is_not_known_is_refused_wherever_it_is(content, mode):
    data, tried = msgspec.msgpack.decode(under_way(content, mode, steps=60).game.save()), set()
    for mapping in list(mappings_in(data)):
        if (keys := tuple(mapping)) not in tried:
            tried.add(keys)
            mapping["unheard_of"] = [[]]
            with pytest.raises(msgspec.ValidationError):
                MODES[mode].load(content, msgspec.msgpack.encode(data))
            del mapping["unheard_of"]
    assert len(tried) > 3


def test_damage_to_the_state_is_noticed(content):
    save = save_of(under_way(content, "duel"), basis_for(content))
    raw = bytearray(SAVE.encode(save))
    place = raw.index(b'"state":"') + 200
    raw[place] = ord("A") if raw[place] != ord("A") else ord("B")
    with pytest.raises(Damaged, match="checksum"):
        SAVE.decode(bytes(raw))
