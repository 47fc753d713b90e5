"""Whatever passes the check plays."""

import random

import msgspec
import pytest

from shrinehold.content.checking.parts import problems_within
from shrinehold.content.form.shapes import shape_of
from shrinehold.content.glossary import explain
from shrinehold.content.library import Content
from shrinehold.core import Setup
from shrinehold.duel.definitions.cards import AnyDuelCard, Creature
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.game import Duel
from shrinehold.modes import start_match
from tests.content.extremes import extreme
from tests.duel.table import CONTENT

IDS = {"duel_cards": list(CONTENT.of(Creature)), "heroes": list(CONTENT.of(Hero))}
IDS |= {"monsters": ["harpy"], "terrains": ["mountain"]}
COMMON = [id for id, card in CONTENT.of(Creature).items() if not (card.hero or card.token)][:10] * 2


def sound(kind, dice, **fixed):
    while True:
        definition = msgspec.convert(extreme(shape_of(kind), dice, IDS) | fixed, kind)
        if all(each.severity != "error" for each in problems_within(definition, CONTENT)):
            assert all(explain(span.text) for span in definition.text(CONTENT) if span.keyword)
            return definition


@pytest.mark.parametrize("seed", [*range(8), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(8, 60))])
def test_cards_and_heroes_at_the_limits_of_what_is_allowed_play_to_an_end(seed):
    dice = random.Random(seed)
    cards = [sound(AnyDuelCard, dice, id=f"odd_{number}") for number in range(12)]
    hero = sound(Hero, dice, id="odd", deck=COMMON)
    content = Content([*CONTENT, *cards, hero])
    setup = Setup(mode="duel", seed=seed, hero="odd", give=tuple(card.id for card in cards), opponent="random")
    match = start_match(content, setup, "random" if seed % 8 else "greedy")
    match.play_out()
    assert match.game.outcome and Duel.load(content, match.game.save()).save() == match.game.save()
