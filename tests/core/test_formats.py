import json

import pytest
from msgspec import Struct

from shrinehold.core.formats import MB, Damaged, Format, TooNew


class Purse(Struct):
    coins: int = 0
    owner: str = ""


def _renamed(old):
    return {"coins": old["gold"]}


def _owned(old):
    return {**old, "owner": "nobody"}


PURSE = Format("purse", Purse, migrations=(_renamed, _owned))


def file(version, **keys):
    return json.dumps({"format": "purse", "version": version, **keys}).encode()


def test_a_file_names_its_format_and_version_first():
    assert list(json.loads(PURSE.encode(Purse(3))).items())[:2] == [("format", "purse"), ("version", 3)]


def test_an_old_file_goes_through_each_migration_since_its_version():
    assert PURSE.decode(file(1, gold=5)) == Purse(5, "nobody")
    assert PURSE.decode(file(2, coins=5)) == Purse(5, "nobody")
    assert PURSE.decode(file(3, coins=5, owner="Ada")) == Purse(5, "Ada")


def test_a_newer_file_is_told_from_a_damaged_one():
    with pytest.raises(TooNew, match=r"newer version of the game \(format 4, not 3\)"):
        PURSE.decode(file(4))


@pytest.mark.parametrize("raw", [file(1), file(0), file(True), file("3"), file(3, coins="5"), b"\xff", b"[" * 10**5])
def test_damage_is_named_as_damage_even_inside_a_migration(raw):
    with pytest.raises(Damaged, match="damaged"):
        PURSE.decode(raw)


def test_nothing_is_written_that_could_not_be_read_again():
    with pytest.raises(Damaged, match="limit of 1 MB"):
        PURSE.encode(Purse(owner="a" * MB))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_reads_the_same_however_an_editor_saved_it(encoding):
    text = PURSE.encode(Purse(1, "Zoë")).decode().replace("\n", "\r\n")
    assert PURSE.decode(text.encode(encoding)) == Purse(1, "Zoë")
