"""Whatever a stored file holds, it is read or refused with a cause. Nothing else is raised."""

import contextlib
import copy
import json

import msgspec
import pytest
from msgspec.structs import replace

from shrinehold.core import BadReplay
from shrinehold.core.dice import Dice
from shrinehold.core.formats import Unreadable
from shrinehold.modes import MODES
from shrinehold.records.definitions import basis_for
from shrinehold.records.packing import checksum, pack, unpack
from shrinehold.records.replays import REPLAY, replay_of, watch
from shrinehold.records.saves import SAVE, BadSave, resume, save_of
from shrinehold.records.verifying import verify
from tests.records.games import under_way
from tests.records.samples import FIGURES, FORMATS, samples_of

STRANGE = [None, True, -1, 0, 2**31, 2**63 - 1, 1.5, "", "watchtower", "{0.__class__}", "é\0", [], [[]], {}, {"do": 1}]
SAMPLES = [
    pytest.param(format, file, id=file.stem)
    for format in FORMATS
    for file in samples_of(format)
    if file.name not in FIGURES  # Those are long.
]
ROUNDS = [12, pytest.param(600, marks=pytest.mark.slow)]


def garbled(raw, dice):
    start = dice.below(len(raw))
    end = dice.pick([start, start + 1, start + dice.below(200), len(raw)])
    return raw[:start] + dice.pick([b"", bytes([dice.below(256)]), raw[dice.below(len(raw)) :][:50]]) + raw[end:]


def altered(data, dice):
    """One value somewhere in it is replaced or left out."""
    if not (data and isinstance(data, dict | list)) or dice.below(12) == 0:
        return dice.pick(STRANGE)
    data, place = copy.copy(data), dice.pick(list(data) if isinstance(data, dict) else range(len(data)))
    if dice.below(12) == 0:
        del data[place]
    else:
        data[place] = altered(data[place], dice)
    return data


def is_accepted(content, format, raw):
    with contextlib.suppress(Unreadable, BadSave, BadReplay):
        value = format.decode(raw)
        if format is SAVE:
            resume(content, value)
        elif format is REPLAY:
            verify(content, value)
        return True
    return False


@pytest.mark.parametrize("rounds", ROUNDS)
@pytest.mark.parametrize(("format", "file"), SAMPLES)
def test_a_mangled_file_is_read_or_refused(content, format, file, rounds):
    raw, dice = file.read_bytes(), Dice.seeded(file.name)
    data = json.loads(raw)
    mangled = [each for _ in range(rounds) for each in (garbled(raw, dice), json.dumps(altered(data, dice)).encode())]
    assert sum(is_accepted(content, format, each) for each in mangled) < len(mangled)
    assert is_accepted(content, format, raw)


@pytest.mark.parametrize("rounds", ROUNDS)
@pytest.mark.parametrize("mode", MODES)
def test_so_is_a_save_whose_state_was_altered_and_whose_checksum_was_made_to_fit(content, mode, rounds):
    save, dice, accepted = save_of(under_way(content, mode), basis_for(content)), Dice.seeded(mode), 0
    for _ in range(rounds):
        game = replace(save.game, state=repacked(save.game.state, dice))
        accepted += is_accepted(content, SAVE, SAVE.encode(replace(save, game=game, checksum=checksum(game))))
    assert accepted < rounds


@pytest.mark.parametrize("rounds", ROUNDS)
@pytest.mark.parametrize("mode", MODES)
def test_and_so_is_such_a_replay(content, mode, rounds):
    replay, dice, accepted = replay_of(under_way(content, mode), basis_for(content)), Dice.seeded(mode), 0
    (segment,) = replay.recording.segments
    for _ in range(rounds):
        recording = replace(replay.recording, segments=(replace(segment, film=repacked(segment.film, dice)),))
        forged = replace(replay, recording=recording, checksum=checksum(replay.result, recording))
        accepted += is_accepted(content, REPLAY, REPLAY.encode(forged))
        with contextlib.suppress(BadReplay):
            watch(content, forged).play_out()
    assert accepted < rounds


def repacked(packed, dice):
    return pack(msgspec.msgpack.encode(altered(msgspec.msgpack.decode(unpack(packed)), dice)))
