"""The game's own cards and enemies, taken together."""

from typing import get_args

import pytest
from msgspec.structs import replace

from shrinehold.content.definition import plain
from shrinehold.content.glossary import meaning_of
from shrinehold.content.library import Content
from shrinehold.siege.definitions.armour import ArmourType, DamageType, Trait
from shrinehold.siege.definitions.bonuses import RELIC, Bonus
from shrinehold.siege.definitions.buildings import Defender
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.definitions.commanders import Commander
from shrinehold.siege.definitions.elements import Element
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.definitions.factions import Faction
from shrinehold.siege.definitions.specialties import Specialty
from shrinehold.siege.definitions.types import CardType
from tests.siege.arena import card, define, enemy, game_content

CONTENT = game_content()
CARDS, ENEMIES = list(CONTENT.of(SiegeCard).values()), list(CONTENT.of(Enemy).values())


PHASE = {"name": "Phase", "at": 50, "effects": [{"do": "advance", "to": "self"}]}


def used(facet, definitions):
    return {word for each in definitions for word in each.facets().get(facet, ())}


def test_there_are_sixty_cards_and_twenty_enemies_with_bosses():
    assert len(CARDS) >= 60 and len(ENEMIES) >= 20 and sum(each.boss for each in ENEMIES) >= 3


def test_every_word_of_the_rules_is_in_use():
    assert used("type", CARDS) == set(get_args(CardType))
    assert used("damage", CARDS) == set(get_args(DamageType))
    assert used("element", CARDS) == set(CONTENT.of(Element))
    assert used("armour", ENEMIES) == set(get_args(ArmourType))
    assert used("trait", ENEMIES) >= set(get_args(Trait))


def test_our_cards_raise_power_only_on_area_and_piercing_hits():
    assert [
        each.id for each in CARDS for hit in each.hits() if hit.power > 1 and not {"area", "piercing"} & {*hit.kinds}
    ] == []


def test_an_ordinary_enemy_has_no_more_than_its_figure_can_show():
    for each in (each for each in ENEMIES if not each.boss):
        pieces = [layer.pieces for layer in each.armour]
        assert each.body <= 3 and len(pieces) <= 3 and max(pieces, default=0) <= 3 and sum(pieces) <= 6, each.id


def test_each_faction_has_its_own_troops_who_begin_with_one_that_dies_in_one_hit_and_bosses_with_phases():
    factions = CONTENT.of(Faction).values()
    troops = [id for each in factions for id in each.troops]
    assert len(factions) >= 4 and len(troops) == len(set(troops))
    for each in factions:
        first = min((CONTENT[id] for id in each.troops), key=lambda troop: troop.first_day)
        assert (first.first_day, first.body, first.armour) == (1, 1, ())
        assert len(each.bosses) >= 4 and all(CONTENT[id].phases for id in (*each.bosses, each.lord))


def test_there_are_thirty_relics_and_four_commanders_with_cards_of_their_own():
    assert sum(RELIC in each.tags for each in CONTENT.of(Bonus).values()) >= 30
    assert sum(bool(each.cards) for each in CONTENT.of(Commander).values()) >= 4


def test_every_defender_that_fights_branches_twice_and_every_specialty_is_on_offer():
    fighting = [each for each in CONTENT.of(Defender).values() if each.attack or each.soldiers]
    assert {len(each.specialties) for each in fighting} == {2}
    assert {id for each in fighting for tier in each.specialties for id in tier} == set(CONTENT.of(Specialty))


def test_no_two_cards_or_enemies_do_the_same():
    texts = [plain(each.text(CONTENT)) for each in (*CARDS, *ENEMIES)]
    assert len(set(texts)) == len(texts)


def test_a_gain_that_grows_with_a_store_is_told_without_arithmetic():
    gain = {"do": "gain", "resources": {"food": 2}, "times": {"stat": "money", "per": 3, "plus": 1, "at_most": 5}}
    assert (
        plain(card("tithe", "spell", effects=[gain]).text(CONTENT))
        == "Gain 2 food, and 2 food for every 3 money you have (at most 10 food in all). Kept until cast."
    )


def test_the_words_on_a_card_fit_it():
    assert [each.id for each in CARDS if not 0 < len(plain(each.face(CONTENT))) <= 75] == []


def test_the_glossary_explains_every_keyword():
    texts = [*(each.text(CONTENT) for each in CONTENT), *(each.face(CONTENT) for each in CARDS)]
    assert all(meaning_of(span) for text in texts for span in text if span.term)


@pytest.mark.parametrize(
    ("definition", "path", "severity"),
    [
        (enemy("x", traits=["flesh"], armour=[{}]), ("armour",), "warning"),
        (enemy("x", phases=[PHASE, PHASE]), ("phases", 1, "at"), "error"),
        (define("siege_factions", "x", troops=["lich"]), ("troops", 0), "error"),
        (define("siege_factions", "x", troops=["goblin"], lord="wolf"), ("lord",), "error"),
        (define("specialties", "x"), (), "error"),
        (define("siege_ladder", "x", level=1), (), "error"),
        (card("x", "defender", attack={}, specialties=[["volley", "rangers"]]), ("specialties", 0, 1), "warning"),
        (card("x", "town", weight=0), ("weight",), "warning"),
        (card("x", "town", first_day=21), ("first_day",), "warning"),
        (card("x", "town", cost={"food": 1000}), ("cost", "food"), "error"),
        (card("x", "trap", attack={}, restock={"metal": 1000}), ("restock", "metal"), "error"),
    ],
)
def test_a_mistake_that_no_schema_can_see_is_found_at_its_key(definition, path, severity):
    assert [(each.path, each.severity) for each in definition.problems(CONTENT)] == [(path, severity)]


def test_an_enemy_that_nothing_can_hurt_is_an_error():
    tank = enemy("tank", armour=[{"types": ["heavy"]}, {"types": ["heavy"]}])
    no_heavy = Content(replace(each, weight=0) if "heavy" in used("damage", [each]) else each for each in CARDS)
    assert [each.code for each in tank.problems(no_heavy)] == ["invulnerable"]
    assert list(tank.problems(CONTENT)) == []


def test_an_enemy_cannot_leave_itself():
    hydra = enemy("hydra", leaves={"enemy": "hydra"})
    assert [each.path for each in hydra.problems(Content([hydra], complete=False))] == [("leaves", "enemy")]
