from pathlib import Path

import msgspec
import pytest

from shrinehold.content.definition import plain
from shrinehold.content.glossary import is_keyword
from shrinehold.kingdom.mode import MODE
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.modes import start_match
from shrinehold.mods.loading import examine
from shrinehold_tools.loading import load
from tests.authoring import write_mod


def test_a_buildings_text_is_made_from_its_effects(content):
    assert plain(content["chapel"].text(content)) == (
        "Trains the Cleric class. Gives quarters for 1 unit. Adds 5 happiness each round. At most 1 in a realm."
    )


def test_what_stands_on_a_tile_is_told_in_one_sentence_for_each_mode(content):
    effects = [{"do": "erect", "structure": "keep_tower"}] * 2
    effects += [{"do": "stand", "card": card} for card in ("ballista", "catapult")]
    castle = msgspec.convert({"id": "a", "name": "A", "cost": {}, "effects": effects}, MODE.kinds["buildings"])
    assert plain(castle.text(content)) == (
        "A battle here begins with Keep (2) standing. A siege here begins with Ballista and Catapult standing."
    )


def test_every_definition_has_text_and_every_keyword_in_it_is_explained(content):
    for definition in (each for kind in MODE.kinds.values() for each in content.of(kind).values()):
        text = definition.text(content)
        assert text and all(span.meaning or is_keyword(span.term) for span in text if span.keyword), definition.id


@pytest.mark.parametrize(
    ("aura", "words"),
    [
        ({"scales": {"cost": 0}, "if": {"by": "unlock"}}, "The price of unlocks is waived."),
        ({"scales": {"cost": 75}, "if": {"by": "mercenary"}}, "The price of mercenaries falls by 25%."),
        ({"adds": {"cost": 2}, "if": {"by": "timber"}}, "Every price in timber rises by 2."),
        ({"scales": {"raid_strength": 80}}, "Raids on the realm are 20% weaker."),
    ],
)
def test_prices_and_raids_are_told_in_plain_words(content, aura, words):
    unlock = msgspec.convert({"id": "a", "name": "A", "cost": {}, "auras": [aura]}, MODE.kinds["unlocks"])
    assert plain(unlock.text(content)) == words


def test_a_mods_building_is_built_by_the_bot_for_what_it_does(tmp_path):
    text = "buildings: [{id: bakery, name: Bakery, cost: {timber: 1}, effects: [{do: produce, goods: {food: 9}}]}]"
    match = start_match(load([write_mod(tmp_path / "bakers", {"a.yaml": text})]), KingdomSetup(), "greedy")
    while not match.game.kingdom.state.attacked and match.game.kingdom.state.round == 1:
        match.step(1)
    assert "bakery" in [getattr(move.action, "building", None) for move in match.moves]


MISTAKES = {
    "buildings: [{id: a, name: A, cost: {}, effects: [{do: stand, card: fireball}]}]": "cannot stand",
    "buildings: [{id: b, name: B, cost: {timber: 5000}, effects: [{do: shrine}]}]": "can never be paid",
    "buildings: [{id: c, name: C, cost: {}, lands: [mountain], effects: [{do: shrine}]}]": "mountain",
    "lands: [{id: d, name: D, yields: {}, terrain: grassland}]": "must produce",
    "events: [{id: e, name: E}]": "does nothing",
    "events: [{id: f, name: F, choices: [{name: Pay, cost: {money: 1}}]}]": "empty stores",
    "landmarks: [{id: h, name: H}]": "does nothing",
    "events: [{id: i, name: I, envoy: truce, effects: [{do: mood, happiness: 1}]}]": "about` a rival",
    "buildings: [{id: j, name: J, cost: {}, effects: [{do: erect, structure: harpy}]}]": "no structure",
    "roles: [{id: g, name: G, stands: slingers}]": "nobody has this role",
}


@pytest.fixture(scope="module")
def diagnostics(tmp_path_factory):
    files = {f"{number}.yaml": text for number, text in enumerate(MISTAKES)}
    return examine([write_mod(tmp_path_factory.mktemp("mods") / "wrong", files)]).diagnostics


@pytest.mark.parametrize(("number", "cause"), list(enumerate(MISTAKES.values())))
def test_an_authors_mistake_is_named_in_its_file(diagnostics, number, cause):
    (found,) = [each for each in diagnostics if Path(each.file).name == f"{number}.yaml"]
    assert cause in found.message and found.severity == "error"
