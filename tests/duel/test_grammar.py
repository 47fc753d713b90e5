"""Whatever the rules language allows, and `check` passes, plays."""

import pytest

from shrinehold.content.definition import plain
from shrinehold.content.glossary import meaning_of
from shrinehold.core.dice import Dice
from shrinehold.duel.actions import EndTurn
from shrinehold.duel.definitions.cards import Creature
from shrinehold.duel.game import Duel
from shrinehold.duel.setup import DuelSetup
from shrinehold.duel.sight import witnessed
from shrinehold.modes import start_match
from tests.duel.table import CONTENT, assert_indexes_are_fresh
from tests.rules.grammar import Drawer

SEEDS = [*range(4), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(4, 80))]
COMMON = [id for id, card in CONTENT.of(Creature).items() if not (card.hero or card.token or card.spoil)][:10] * 2
MOST_ACTIONS = 20_000


def drawn_game(seed):
    drawer = Drawer(CONTENT, seed, never=("hero", "token", "tamed", "land", "level", "letter", "cards_of"))
    drawn = [drawer.definition("duel_statuses", f"drawn_status_{n}") for n in range(4)]
    drawn += [drawer.definition("tiles", f"drawn_tile_{n}") for n in range(2)]
    cards = [drawer.definition("duel_cards", f"drawn_card_{n}") for n in range(12)]
    drawn += [*cards, drawer.definition("heroes", "drawn_hero", deck=COMMON)]
    give = tuple(card.id for card in cards) * 2
    setup = DuelSetup(seed=seed, hero="drawn_hero", give=give, opponent="random")
    game, dice = Duel.start(drawer.content, setup), Dice.seeded(seed)
    for _ in range(8):
        game.world.lay((dice.below(7), dice.below(7)), f"drawn_tile_{dice.below(2)}")
    return game, drawn


@pytest.mark.parametrize("seed", SEEDS)
def test_random_definitions_read_as_text_and_play_to_an_end_as_their_previews_say(seed):
    (game, drawn), dice = drawn_game(seed), Dice.seeded(seed, "actions")
    for definition in drawn:
        text = definition.text(game.content)
        assert plain(text).strip() and all(meaning_of(span) for span in text if span.keyword)
    for _ in range(MOST_ACTIONS):
        if game.over:
            break
        view, seat = game.view(), game.seat
        kind = dice.pick(list(dict.fromkeys(map(type, view.legal))))  # Or it would do little but walk.
        action = dice.pick([each for each in view.legal if type(each) is kind])
        assert view.legal == game.legal() and not view.refusal(dice.pick(view.legal))
        assert_indexes_are_fresh(game.world)
        preview, in_the_dark = view.preview(action), game.world.blind(seat)
        rolled = game.world.state.dice
        events = witnessed(game.apply(action), seat)
        outcomes = (preview, *preview.others)
        if not (in_the_dark or isinstance(action, EndTurn)) and sum(each.odds for each in outcomes) > 0.999999:
            assert game.world.state.entities in [each.after.state.entities for each in outcomes], action
            assert preview.others or preview.events == events or game.world.state.dice != rolled
    assert game.over and Duel.load(game.content, game.save()).save() == game.save()


@pytest.mark.parametrize("seed", SEEDS[:1] + SEEDS[4:24])
def test_the_greedy_bot_plays_random_definitions(seed):
    game, _ = drawn_game(seed)
    match = start_match(game.content, game.setup, "greedy")
    match.play_out()
    assert match.game.outcome
