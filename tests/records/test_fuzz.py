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
from shrinehold.core.replay import REPLAY
from shrinehold.records import saves
from shrinehold.records.replaying import verify
from shrinehold.records.saves import SAVE, BadSave, resume
from tests.records.samples import FORMATS, samples_of

STRANGE = [None, True, -1, 0, 2**31, 2**63 - 1, 1.5, "", "watchtower", "{0.__class__}", "é\0", [], [[]], {}, {"do": 1}]
SAMPLES = [pytest.param(format, file, id=file.stem) for format in FORMATS for file in samples_of(format)]
ROUNDS = [25, pytest.param(600, marks=pytest.mark.slow)]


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
@pytest.mark.parametrize("file", samples_of(SAVE), ids=lambda file: file.stem)
def test_so_is_a_save_whose_state_was_altered_and_whose_checksum_was_made_to_fit(content, file, rounds):
    save, dice, accepted = SAVE.read(file), Dice.seeded(file.name), 0
    for _ in range(rounds):
        state = msgspec.msgpack.encode(altered(msgspec.msgpack.decode(save.state), dice))
        forged = replace(save, state=state, checksum=saves._checksum(state, save.origin, *save.memories))
        accepted += is_accepted(content, SAVE, SAVE.encode(forged))
    assert accepted < rounds
