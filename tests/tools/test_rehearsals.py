import pytest

from shrinehold.mods.loading import examine
from shrinehold.tutorial import rehearsal
from shrinehold_tools import rehearsals
from tests.authoring import edit, write_mod

LESSON = """
    tutorials:
      - id: lesson
        name: Lesson
        mode: duel
        setup: {first: 0, give: [imp]}
        steps: [{say: Play it., do: play, where: {card: imp}, point: [thing: hand]}]
    duel_cards: [{id: imp, extends: archer, name: Imp, mana: 0}]
    enemies: [{id: ogre_of_mine, name: Ogre}]
"""


@pytest.fixture
def played(tmp_path, monkeypatch):
    """The ids of the tutorials that have been rehearsed."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    ids, rehearse = [], rehearsal.rehearse
    monkeypatch.setattr(rehearsal, "rehearse", lambda each, content: ids.append(each.id) or rehearse(each, content))
    return ids


def codes(mod):
    checked = examine([mod])
    assert checked.diagnostics == []
    return [each.code for each in rehearsals.rehearse_tutorials(checked, games_too=False)]


def test_a_tutorial_is_played_again_only_when_something_that_its_game_asked_for_has_changed(tmp_path, played):
    mod = write_mod(tmp_path / "m", {"a.yaml": LESSON})
    assert codes(mod) == [] and played == ["lesson"]
    edit(mod / "a.yaml", "name: Ogre", "name: Giant")
    assert codes(mod) == [] and played == ["lesson"]
    edit(mod / "a.yaml", "mana: 0", "needs: {count: friends, at_least: 5}")
    assert codes(mod) == codes(mod) != [] and played == ["lesson"] * 3


def test_an_edit_to_the_tutorial_or_to_the_rules_has_it_played_again(tmp_path, played, monkeypatch):
    mod = write_mod(tmp_path / "m", {"a.yaml": LESSON})
    codes(mod)
    monkeypatch.setattr(rehearsals, "code_stamp", lambda: "newer")
    assert codes(mod) == [] and len(played) == 2
    edit(mod / "a.yaml", "do: play", "do: paly")
    assert codes(mod) == ["tutorial-stuck"]
