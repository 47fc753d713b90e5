"""D26, and the file that keeps it."""

import json

import pytest

from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.profile import Deck, Profile
from tests.duel.table import CONTENT

MAGE, DRUID = CONTENT["mage"], CONTENT["druid"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data/profile.json"


@pytest.mark.parametrize("hero", CONTENT.of(Hero).values(), ids=lambda hero: hero.id)
def test_each_level_unlocks_two_cards_for_that_hero_alone(hero, path):
    advances = [Profile(path).earn(hero, "win", CONTENT) for _ in range(8)]
    assert [each.level for each in advances] == [2, 2, 3, 3, 4, 4, 5, 5]
    unlocked = [card for each in advances for card in each.unlocked]
    assert [(card.hero, card.level) for card in unlocked] == [(hero.id, level) for level in sorted((2, 3, 4, 5) * 2)]
    deck = Profile(path).deck(hero, CONTENT).cards
    assert not hero.deck_faults(deck, CONTENT, 5) and len(hero.deck_faults(deck, CONTENT, 1)) == 8


def test_decks_are_kept_renamed_chosen_and_discarded(path):
    profile = Profile(path)
    profile.keep(MAGE, Deck("[b]Fire", ("spark", "gone_with_its_mod")))
    profile.keep(MAGE, Deck(profile.free_name(MAGE, " [b]Fire "), ()))
    profile.keep(MAGE, Deck("Ice", ("wisp",)), in_place_of="[b]Fire 2")
    assert Profile(path).deck(MAGE, CONTENT) == Deck("Ice", ("wisp",))
    profile.discard(MAGE, "Ice")
    assert Profile(path).deck(MAGE, CONTENT).cards == MAGE.deck
    assert Profile(path).career(MAGE).decks == [Deck("[b]Fire", ("spark", "gone_with_its_mod"))]


def test_two_running_copies_keep_each_others_progress(path):
    one, other = Profile(path), Profile(path)
    one.earn(MAGE, "loss", CONTENT), other.earn(DRUID, "win", CONTENT), one.earn(DRUID, "loss", CONTENT)
    assert {id: each.xp for id, each in Profile(path).record.heroes.items()} == {"mage": 50, "druid": 150}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_profile_that_an_editor_has_saved_reads_the_same(path, encoding):
    Profile(path).earn(MAGE, "win", CONTENT)
    path.write_text(path.read_text(), encoding=encoding, newline="\r\n")
    assert Profile(path).career(MAGE).xp == 100


HEAD = b'{"format": "shrinehold-profile", "version": 1, '


@pytest.mark.parametrize(
    "damaged",
    [
        b"",
        b"\xff\x00\xfe",
        b"[]",
        HEAD + b'"heroes": {"mage": {"xp": -1}}}',
        HEAD + b'"last_hero": "\\ud800"}',
        b" " * 2**21,
    ],
    ids=range(6),
)
def test_a_damaged_profile_is_kept_aside_and_the_player_is_told(path, damaged):
    path.parent.mkdir()
    path.write_bytes(damaged)
    profile = Profile(path)
    profile.earn(MAGE, "win", CONTENT)
    assert "profile.json.damaged-1" in profile.trouble
    assert path.with_name("profile.json.damaged-1").read_bytes() == damaged and Profile(path).career(MAGE).xp == 100


def test_a_profile_from_a_newer_version_is_left_alone(path):
    path.parent.mkdir()
    path.write_text(newer := json.dumps({"format": "shrinehold-profile", "version": 2}))
    profile = Profile(path)
    profile.earn(MAGE, "win", CONTENT)
    assert "newer version" in profile.trouble and path.read_text() == newer


def test_where_nothing_can_be_written_the_player_is_told_and_plays_on(path):
    path.parent.write_text("a file, where the folder should be")
    profile = Profile(path)
    assert [profile.earn(MAGE, "loss", CONTENT).level for _ in range(2)] == [1, 2]
    assert "Cannot write" in profile.trouble


def test_a_profile_that_was_out_of_reach_for_a_while_loses_neither_its_past_nor_what_came_meanwhile(path):
    Profile(path).earn(MAGE, "win", CONTENT)
    away = path.parent.rename(path.parent.with_name("away"))
    path.parent.write_text("a file, where the folder should be")
    profile = Profile(path)
    profile.earn(DRUID, "loss", CONTENT)
    path.parent.unlink()
    away.rename(path.parent)
    profile.earn(DRUID, "loss", CONTENT)
    assert {id: each.xp for id, each in Profile(path).record.heroes.items()} == {"mage": 100, "druid": 100}


def test_a_harder_bot_gives_more_xp(path):
    gains = [Profile(path).earn(MAGE, "win", CONTENT, bot).xp for bot in ("random", "greedy", "lookahead")]
    assert gains == [50, 100, 200] and Profile(path).career(MAGE).xp == 350


def test_a_build_can_be_chosen_and_grows_with_the_heros_level(path):
    profile, build = Profile(path), MAGE.builds[0]
    profile.choose(MAGE, build.name)
    assert not MAGE.deck_faults(profile.deck(MAGE, CONTENT).cards, CONTENT, level=1)
    for _ in range(4):
        profile.earn(MAGE, "win", CONTENT, "lookahead")
    assert profile.deck(MAGE, CONTENT) == Deck(build.name, build.cards)
