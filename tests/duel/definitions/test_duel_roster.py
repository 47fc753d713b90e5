from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from shrinehold.content.checking.parts import problems_within
from shrinehold.content.definition import plain
from shrinehold.duel.definitions.boards import Board
from shrinehold.duel.definitions.cards import AnyDuelCard, DuelCard
from shrinehold.duel.definitions.heroes import Hero
from tests.duel.table import CONTENT

CARDS, MAGE = list(CONTENT.of(DuelCard).values()), CONTENT["mage"]


def test_there_are_150_cards_to_collect_and_15_of_its_own_for_each_of_five_heroes():
    owners = Counter(card.hero for card in CARDS if not (card.token or card.spoil))
    assert owners.total() >= 150 and [owners[id] >= 15 for id in CONTENT.of(Hero)] == [True] * 5


@pytest.mark.parametrize("hero", CONTENT.of(Hero).values(), ids=lambda hero: hero.id)
def test_a_hero_has_two_builds_that_differ_and_are_allowed_at_every_level(hero):
    one, other = (set(each.cards) for each in hero.builds)
    assert len(one & other) <= 4
    for build in hero.builds:
        assert hero.built(build, 5, CONTENT) == build.cards
        assert not any(hero.deck_faults(hero.built(build, level, CONTENT), CONTENT, level) for level in range(1, 6))


@pytest.mark.parametrize(
    ("card", "deck", "says"),
    [
        ("spark", ("spark",), None),
        ("spark", ("spark", "spark"), "A deck may hold Spark at most 2 times."),
        ("spark", ("squire",) * 20, "The deck is full. Remove a card first."),
        ("starfall", (), "Starfall unlocks at level 5."),
    ],
)
def test_a_card_that_cannot_join_a_deck_is_told_why(card, deck, says):
    assert MAGE.refuses(CONTENT[card], deck, CONTENT, level=1) == says


@pytest.mark.parametrize(
    ("aura", "says"),
    [
        ({"to": "hero", "adds": {"card_cost": -1}, "if": {"by": "spell"}}, "Your spells cost 1 less."),
        ({"to": "rival", "adds": {"card_cost": 2}}, "The rival's cards cost 2 more."),
        ({"to": "friends", "adds": {"damage_taken": -1}}, "Your friends take 1 less damage."),
        ({"adds": {"attack": {"stat": "empty_hearts"}}}, "+1 attack per empty heart."),
    ],
)
def test_an_aura_reads_as_a_sentence(aura, says):
    assert plain(card("summon", auras=[aura]).face(CONTENT)) == says


def test_no_two_cards_read_alike_and_each_fits_its_face():
    assert len({plain(card.text(CONTENT)) for card in CARDS}) == len(CARDS)
    assert [card.id for card in CARDS if not 0 < len(plain(card.face(CONTENT))) <= 95] == []


@pytest.mark.parametrize(
    ("last", "says"),
    [
        ((), "A deck has 20 cards, and this has 19 cards: add 1."),
        (("bow", "bow"), "A deck has 20 cards, and this has 21 cards: remove 1."),
        (("spark",), "Spark is in it 3 times, and 2 is the most."),
        (("hex",), "Hex is only for Vorn."),
        (("starfall",), "Starfall unlocks at level 5."),
        (("tiny_top",), "Tiny Top is only made by other cards."),
        (("goblin",), "There is no duel card 'goblin'. Its mod may be switched off."),
    ],
)
def test_a_deck_that_is_not_allowed_is_told_why(last, says):
    assert MAGE.deck_faults((*MAGE.deck[:19], *last), CONTENT, level=4) == [says]


def card(type, **fields):
    return msgspec.convert({"id": "x", "name": "X", "type": type, **fields}, AnyDuelCard)


@pytest.mark.parametrize(
    ("definition", "path"),
    [
        (card("spell", effects=[{"do": "hit"}]), ("effects", 0)),
        (card("spell", aim={"at": "enemy"}, effects=[{"do": "draw"}, {"do": "leap"}]), ("effects", 1)),
        (card("spell", effects=[{"do": "summon", "card": "spark"}]), ("effects", 0, "card")),
        (card("summon", triggers=[{"when": "death", "effects": [{"do": "web"}]}]), ("triggers", 0, "effects", 0)),
        (card("summon", hearts=["empty"]), ("hearts",)),
        (card("summon", native=True), ("native",)),
        (card("automate", weapon={"cost": 3}), ("weapon", "cost")),
        (replace(MAGE, deck=MAGE.deck[1:]), ("deck",)),
        (Board(id="x", name="X", rows=("." * 8,) * 8), ("rows",)),
        (Board(id="x", name="X", rows=(*["." * 7] * 6, "...x...")), ("rows", 6)),
        (Board(id="x", name="X", rows=("." * 6, *["." * 7] * 6)), ("rows", 0)),
    ],
)
def test_a_mistake_that_no_schema_can_see_is_found_at_its_key(definition, path):
    assert [each.path for each in problems_within(definition, CONTENT)] == [path]
