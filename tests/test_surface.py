import importlib
import inspect
from pkgutil import resolve_name

import pytest

from tests.surface import IDS, SHOWN, ids, recorded, surface


def test_no_command_or_key_that_a_mod_or_a_script_may_rely_on_is_gone():
    record = recorded()
    assert {line.split()[0] for line in record} == {"command", "key"}
    assert sorted(record - surface()) == []


def test_no_id_of_a_release_is_gone():
    released = {line for file in IDS.glob("*.txt") for line in file.read_text().splitlines()}
    assert "siege_cards watchtower" in released
    assert sorted(released - ids()) == []


@pytest.mark.parametrize("holder", SHOWN)
def test_the_python_that_the_docs_have_shown_can_still_be_called_in_that_way(holder):
    owner = resolve_name(holder)
    for call in SHOWN[holder].split("; "):
        name, called, arguments = call.removesuffix(")").partition("(")
        thing = getattr(owner, name, None) or importlib.import_module(f"{holder}.{name}")
        if called:
            given = arguments.split(", ")
            named = {each[:-1]: None for each in given if each.endswith("=")}
            inspect.signature(thing).bind(*[None] * given.count("_"), **named)
