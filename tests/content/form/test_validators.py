"""An exported game has another validator than `check`, and must say the same."""

import random
import sys

import pytest

from shrinehold.content.form import validators
from shrinehold.mods.loading import examine
from tests.authoring import FRONTIER, files_of, write_mod
from tests.content.test_fuzz import MORE, mangled

SLIPS = """
    enemies:
      - {id: "a\\n", name: A, sped: 1, speed: 0, armour: [{types: [tin]}, null], leaves: {}}
    siege_cards:
      - {id: b, name: "", type: spel, cost: {gold: 1, timber: x}, effects: [{do: hti}]}
    music:
      - {id: c, name: C, mode: duel, sections: {"1": {chords: []}, A b: {}}, form: [], layers: 3}
"""


@pytest.mark.parametrize("mangles", [5, pytest.param(400, marks=pytest.mark.slow)])
def test_both_validators_lead_to_the_same_diagnostics(tmp_path, monkeypatch, mangles):
    dice, texts = random.Random(0), [MORE, *(data.decode() for data in files_of(FRONTIER).values())]
    mods = [write_mod(tmp_path / "slips", {"a.yaml": SLIPS})]
    mods += [
        write_mod(tmp_path / f"m{n}", {"a.yaml": mangled(mangled(dice.choice(texts), dice), dice).encode()})
        for n in range(mangles)
    ]
    quick = examine(mods).diagnostics
    monkeypatch.setitem(sys.modules, "jsonschema_rs", None)
    validators.validator.cache_clear()
    try:
        assert examine(mods).diagnostics == quick and len(quick) > 12
    finally:
        validators.validator.cache_clear()
