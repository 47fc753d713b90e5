import msgspec
import pytest

from shrinehold.content.library import Content
from shrinehold.duel.deck_codes import BadCode, from_code, to_code
from shrinehold.duel.definitions.cards import DuelCard
from shrinehold.duel.definitions.heroes import Hero
from tests.duel.table import CONTENT

CODE = to_code("mage", CONTENT["mage"].deck)


@pytest.mark.parametrize("hero", CONTENT.of(Hero).values(), ids=lambda hero: hero.id)
def test_every_card_that_a_hero_may_hold_comes_back_from_a_code(hero):
    pool = tuple(id for id, card in CONTENT.of(DuelCard).items() if not hero.bar(card, CONTENT))
    for cards in (pool, hero.deck, hero.deck[:3], ()):
        assert from_code(to_code(hero.id, cards), CONTENT) == (hero, tuple(sorted(cards)))
    assert len(to_code(hero.id, hero.builds[0].cards)) < 60


def test_a_code_is_the_same_in_any_order_and_in_every_release():
    assert (
        to_code("mage", ["spark", "squire", "spark"])
        == to_code("mage", ["squire", "spark", "spark"])
        == "mage-w45-DKo-Z7"
    )


def test_a_code_may_be_broken_over_lines():
    assert from_code(f" {CODE[:20]}\r\n{CODE[20:]}\n", CONTENT) == from_code(CODE, CONTENT)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "not a deck code"),
        ("[b]héllo", "not a deck code"),
        (CODE[:-7], "not a deck code"),
        ("mage-" + "abc" * 100_000 + "-00", "not a deck code"),
        (CODE[:5] + CODE[8:], "has a mistake"),
        (CODE.replace("mage", "druid"), "has a mistake"),
        (to_code("pirate", ["squire"]), "the hero 'pirate', whose mod"),
        (to_code("mage", ["from_a_mod"]), "a card that Ilyra lacks"),
        (to_code("mage", ["hex"]), "a card that Ilyra lacks"),
        (to_code("mage", ["spark"] * 101), "more than 100 cards"),
    ],
    ids=lambda each: each[:20],
)
def test_a_bad_code_is_told_what_is_wrong(text, says):
    with pytest.raises(BadCode, match=says):
        from_code(text, CONTENT)


def test_two_cards_with_the_same_characters_are_never_mistaken_for_each_other():
    codes = {}
    twins = next(
        (codes[code], id) for n in range(10_000) if codes.setdefault(code := to_code("mage", [id := f"c{n}"]), id) != id
    )
    cards = [msgspec.structs.replace(CONTENT["squire"], id=id, name=id) for id in twins]
    with pytest.raises(BadCode, match="cannot tell"):
        from_code(to_code("mage", twins[:1]), Content([*CONTENT, *cards]))
