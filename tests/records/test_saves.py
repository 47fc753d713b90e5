import os
import sys

import pytest
from msgspec.structs import replace

from shrinehold.content.library import Content
from shrinehold.core.basis import ModStamp
from shrinehold.core.dice import Dice
from shrinehold.core.formats import Damaged
from shrinehold.modes import MODES, start_match
from shrinehold.records.definitions import basis_for
from shrinehold.records.replaying import verify
from shrinehold.records.saves import SAVE, BadSave, resume, save_of
from tests.engine import ROOT, run
from tests.records.games import setup_for, under_way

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
    match = resume(content, save_of(under_way(content, "battle"), basis_for(content)), bot="greedy")
    match.play_out()
    replay = match.record(basis_for(content))
    assert not replay.origin and verify(content, replay).result() == match.result()


def test_a_save_goes_on_after_a_release_has_retuned_a_card_and_is_recorded_from_there(content):
    save = save_of(under_way(content, "siege"), basis_for(content))
    retuned = Content([*content, replace(content["watchtower"], cost={"timber": 99})])
    match = resume(retuned, save, bot="greedy")
    assert match.game.save() == save.state
    match.play_out()
    assert verify(retuned, match.record(basis_for(retuned))).result() == match.result()


@pytest.mark.parametrize(
    ("mods", "cause"),
    [
        ([], "needs the mod The Frontier 1.0, which is not in play"),
        ([replace(MOD, digest="b")], "the mod The Frontier has changed since$"),
        ([replace(MOD, digest="b", version="2")], "from version 1.0 to 2"),
    ],
)
def test_a_save_whose_mod_is_missing_or_changed_is_refused_with_the_cause(content, mods, cause):
    save = save_of(under_way(content, "duel"), basis_for(content, [MOD]))
    with pytest.raises(BadSave, match=cause):
        resume(content, save, mods)
    assert resume(content, save, [replace(MOD, folder="/moved"), replace(MOD, id="another")]).moves


def test_damage_to_the_state_is_noticed(content):
    save = save_of(under_way(content, "duel"), basis_for(content))
    raw = bytearray(SAVE.encode(save))
    place = raw.index(b'"state":"') + 200
    raw[place] = ord("A") if raw[place] != ord("A") else ord("B")
    with pytest.raises(Damaged, match="checksum"):
        SAVE.decode(bytes(raw))
