"""A check that takes the game's own definitions as passed must say what a check of everything does."""

import shutil
import subprocess
import sys

import pytest

from shrinehold.content.cache import Cache
from shrinehold.content.checking.check import check
from shrinehold.content.checking.reliance import Reliance, WatchedContent
from shrinehold.content.definition import Definition
from shrinehold.content.kinds import KINDS
from shrinehold.core import places
from shrinehold.mods.finding import reader
from shrinehold.mods.loading import examine, game_content
from shrinehold.siege.definitions.enemies import Enemy
from tests.authoring import FRONTIER, command, edit, write_mod

MODS = {
    "leaves a skill of the game's unlisted": "classes: [{patch: mage_class, skills: {remove: [gust]}}]",
    "bars a card from the starter decks": "duel_cards: [{patch: archer, level: 3}]",
    "breaks a card that others name": "duel_cards: [{patch: archer, mana: many}]",
    "removes a card that others name": "duel_cards: [{patch: archer, remove: true}]",
    "closes a circle of broods": "enemies: [{patch: %(brood)s, leaves: {enemy: %(mother)s}}]",
    "takes an id of the game's": "enemies: [{id: goblin, name: G}, {id: x, extends: goblin, art: gone.svg}]",
}


def facts(checked):
    origins = {id: (each.file, each.line, each.picture) for id, each in checked.origins.items()}
    return checked.diagnostics, list(checked.content), checked.content.complete, checked.pictures, origins


@pytest.mark.parametrize("what", [*MODS, "frontier"])
def test_it_agrees_with_a_check_of_everything(tmp_path, content, what):
    mother = next(each for each in content.of(Enemy).values() if each.leaves)
    blanks = {"brood": mother.leaves.enemy, "mother": mother.id}
    mod = write_mod(tmp_path / "m", {"a.yaml": MODS[what] % blanks}) if what in MODS else FRONTIER
    whole = check(KINDS, game_content(), [mod], reader=reader())
    assert facts(examine([mod], lazily=True)) == facts(whole)
    assert whole.diagnostics or whole.content.digest != content.digest


def test_an_edit_of_the_games_own_files_is_checked(tmp_path):
    game = shutil.copytree(places.content(), tmp_path / "content")
    assert check(KINDS, game, cache=Cache(tmp_path / "cache")).diagnostics == []
    edit(next(file for file in game.rglob("*.yaml") if "id: watchtower\n" in file.read_text()), "name:", "nmae:")
    assert check(KINDS, game, cache=Cache(tmp_path / "cache")).diagnostics


def test_a_patch_reaches_the_games_own_children(tmp_path):
    kinds = {"bards": Definition}
    game = write_mod(
        tmp_path / "game", {"a.yaml": "bards: [{id: a, name: A}, {id: b, extends: a}, {id: c, extends: b}]"}
    )
    mod = write_mod(tmp_path / "m", {"a.yaml": "bards: [{patch: a, name: New}]"})
    for mods, name in (([], "A"), ([mod], "New")):
        assert check(kinds, game, mods, cache=Cache(tmp_path / "cache")).content["c"].name == name


def test_all_who_use_a_fact_rely_on_what_it_was_made_from(content):
    def inner(content):
        return content["goblin"]

    def outer(content):
        return content.once(inner)

    watched, reliances = WatchedContent(content), [Reliance() for _ in range(4)]
    for watched.reliance, fact in zip(reliances, [inner, outer, outer, bool], strict=True):
        watched.once(fact)
    watched.share_facts()
    assert [each.addresses for each in reliances] == [{"goblin"}] * 3 + [set()]


def test_a_check_of_a_siege_mod_imports_no_other_mode(tmp_path):
    command("new", mod := tmp_path / "m")
    script = "import atexit, sys; atexit.register(lambda: print(*sys.modules)); "
    script += "from shrinehold_tools.cli import main; main()"
    for _ in range(2):
        done = subprocess.run([sys.executable, "-c", script, "check", mod], capture_output=True, text=True, check=True)
    assert "shrinehold.siege" in done.stdout.split() and "shrinehold.kingdom" not in done.stdout.split()
