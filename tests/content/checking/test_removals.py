import random

import pytest

from shrinehold.core import Setup
from shrinehold.modes import MODES, start_match
from shrinehold.mods.loading import examine
from shrinehold.siege.setup import SiegeSetup
from shrinehold_tools.loading import load
from tests.authoring import mistakes, sound, text_at, the_mistake, write_mod


def mod(tmp_path, text):
    return write_mod(tmp_path / "m", {"a.yaml": text})


def test_a_removed_definition_is_gone_and_can_still_be_extended(tmp_path, content):
    left = sound(mod(tmp_path, "boards: [{patch: glade, remove: true}, {id: variant, extends: glade}]"))
    assert "glade" not in left and left["variant"].rows == content["glade"].rows


def test_removing_what_the_game_still_names_is_the_removers_error(tmp_path):
    found = the_mistake(mod(tmp_path, "skills: [{patch: gust, remove: true}]"))
    assert text_at(found).startswith("remove") and "`skills` of `mage_class`" in found.message


def test_naming_what_ones_own_mod_removes_is_marked_at_the_name(tmp_path):
    text = "skills: [{patch: gust, remove: true}]\nclasses: [{patch: mage_class, skills: {remove: gust, add: [gust]}}]"
    assert text_at(the_mistake(mod(tmp_path, text))).startswith("gust]")


@pytest.mark.parametrize(
    "kind_and_id", ["battle_rules: [{patch: battle_rules", "kingdom_rules: [{patch: kingdom_rules"]
)
def test_what_the_game_asks_for_by_its_id_stays(tmp_path, kind_and_id):
    assert "cannot be removed" in the_mistake(mod(tmp_path, kind_and_id + ", remove: true}]")).message


def test_a_kind_cannot_be_emptied(tmp_path, content):
    patches = ", ".join(f"{{patch: {id}, remove: true}}" for id in content.of(type(content["glade"])))
    assert any("at least 1 of `boards`" in each.message for each in mistakes(mod(tmp_path, f"boards: [{patches}]")))


@pytest.mark.parametrize("entry", ["{id: x, extends: glade, remove: true}", "{patch: glade, remove: please}"])
def test_remove_is_a_flag_beside_a_patch(tmp_path, entry):
    assert "`remove`" in the_mistake(mod(tmp_path, f"boards: [{entry}]")).message


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_every_mode_plays_with_whatever_the_check_lets_a_mod_remove(tmp_path, seed):
    """It asks to remove all of each kind in turn, and takes back what is refused."""
    dice, by_kind, kept = random.Random(seed), examine().register.by_kind, []
    for kind in [*dice.sample(list(by_kind), len(by_kind)), *dice.sample(list(by_kind), len(by_kind))]:
        asked = [
            line for id in sorted(by_kind[kind]) if (line := f"{kind}: [{{patch: {id}, remove: true}}]") not in kept
        ]
        while asked:
            folder = mod(tmp_path, "\n---\n".join([*asked, *kept]))
            if not (errors := [each for each in mistakes(folder) if each.severity == "error"]):
                break
            refused = {each.line // 2 for each in errors if each.file.startswith(str(folder))} & {*range(len(asked))}
            # A rule of one of the game's own definitions may be what objects, with no word of which removal it minds.
            refused = refused or set(dice.sample(range(len(asked)), 1 + len(asked) // 4))
            asked = [line for number, line in enumerate(asked) if number not in refused]
        kept += asked
    content = load([mod(tmp_path, "\n---\n".join(kept))])
    assert len(kept) > 100
    for mode in MODES:
        match = start_match(content, Setup(mode=mode, seed=seed), dice.choice(["random", "greedy"]))
        for _ in range(300):
            match.step(1000)
        assert match.actions


def test_an_enemy_whose_traits_status_is_removed_is_forecast_without_it(tmp_path):
    content = load([mod(tmp_path, "siege_statuses: [{patch: burning, remove: true}]")])
    today = start_match(content, SiegeSetup(spawn=("fire_imp",))).view().forecast()[0]
    imp = next(each.sight for each in today.enemies if each.sight.enemy.id == "fire_imp")
    assert "burning" in imp.enemy.traits and "burning" not in [each.status.id for each in imp.statuses]
