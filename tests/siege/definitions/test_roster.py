"""The game's own cards and enemies, taken together."""

from typing import get_args

import pytest
from msgspec.structs import replace

from shrinehold.content.definition import plain
from shrinehold.content.glossary import meaning_of
from shrinehold.content.library import Content
from shrinehold.siege.definitions.armour import ArmourType, DamageType, Trait
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.definitions.elements import Element
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.definitions.types import CardType
from tests.siege.arena import card, enemy, game_content

CONTENT = game_content()
CARDS, ENEMIES = list(CONTENT.of(SiegeCard).values()), list(CONTENT.of(Enemy).values())


def used(facet, definitions):
    return {word for each in definitions for word in each.facets().get(facet, ())}


def test_there_are_sixty_cards_and_twenty_enemies_with_bosses():
    assert len(CARDS) >= 60 and len(ENEMIES) >= 20 and sum(each.boss for each in ENEMIES) >= 3


def test_every_word_of_the_rules_is_in_use():
    assert used("type", CARDS) == set(get_args(CardType))
    assert used("damage", CARDS) == set(get_args(DamageType))
    assert used("element", CARDS) == set(CONTENT.of(Element))
    assert used("armour", ENEMIES) == set(get_args(ArmourType))
    assert used("trait", ENEMIES) == set(get_args(Trait))


def test_our_cards_raise_power_only_on_area_and_piercing_hits():
    assert [
        each.id for each in CARDS for hit in each.hits() if hit.power > 1 and not {"area", "piercing"} & {*hit.kinds}
    ] == []


def test_no_two_cards_or_enemies_do_the_same():
    texts = [plain(each.text(CONTENT)) for each in (*CARDS, *ENEMIES)]
    assert len(set(texts)) == len(texts)


def test_the_words_on_a_card_fit_it():
    assert [each.id for each in CARDS if not 0 < len(plain(each.face(CONTENT))) <= 64] == []


def test_the_glossary_explains_every_keyword():
    texts = [*(each.text(CONTENT) for each in CONTENT), *(each.face(CONTENT) for each in CARDS)]
    assert all(meaning_of(span) for text in texts for span in text if span.term)


@pytest.mark.parametrize(
    ("definition", "path", "severity"),
    [
        (enemy("x", traits=["flesh"], armour=[{}]), ("armour",), "warning"),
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
