import pytest

from shrinehold.battle.definitions.terrains import Terrain
from shrinehold.battle.definitions.units import Monster
from shrinehold.bots.duel import BOTS
from shrinehold.core import BadSetup
from shrinehold.duel.actions import Attack
from shrinehold.duel.aftermath import aftermath, cards_won
from shrinehold.duel.game import Duel
from shrinehold.duel.setup import DuelSetup
from tests.duel.table import CONTENT, Table, letters, row


def start(**setup):
    return Duel.start(CONTENT, DuelSetup(hero="mage", rival="druid", **setup))


def test_extra_cards_join_the_first_seats_deck_whatever_the_deck_rules_say():
    extra = ("hex", "hex", "hex", "tame_harpy")
    own, other = start(extra_cards=extra).world.state.sides
    assert sorted(own.hand + own.deck) == sorted(CONTENT["mage"].deck + extra)
    assert sorted(other.hand + other.deck) == sorted(CONTENT["druid"].deck)


def test_an_extra_card_must_exist():
    with pytest.raises(BadSetup, match="no duel card 'harpy'"):
        start(extra_cards=("harpy",))


@pytest.mark.parametrize("strength", [10, 60, 100, 140, 1000])
def test_strength_scales_the_rivals_hearts_and_keeps_those_that_set_it_apart(strength):
    length = min(20, round(len(CONTENT["druid"].hearts) * strength / 100))
    hero, rival = start(strength=strength).world.state.entities
    assert letters(rival) == ("r" * 20 + "nn")[-length:] and hero.hearts == CONTENT["mage"].hearts


@pytest.mark.parametrize("first", [0, 1])
def test_whoever_moves_first_starts_with_a_card_fewer(first):
    game = start(first=first)
    assert game.seat == first and game.world.state.round == 1
    assert [len(side.hand) for side in game.world.state.sides] == [5, 5]  # The first has drawn.


def test_the_seed_says_who_moves_first_unless_the_setup_does():
    assert 35 <= sum(start(seed=seed).seat for seed in range(100)) <= 65


def test_the_winner_takes_spoils_for_its_hearts_and_for_what_it_slew():
    table = Table()
    table.hero.hearts, table.rival.hearts = row("rr--"), row("r")
    killer = table.put((5, 3))
    table.foe((5, 2), "r", card="hill_ogre")
    table.do(Attack(killer.id, (5, 2)))
    table.do(Attack(killer.id, (6, 3)))
    won, lost = (aftermath(CONTENT, table.game.view(seat)) for seat in (0, 1))
    assert (won.won, won.hearts, won.slain) == (True, 2, ("hill_ogre",))
    assert won.spoils == 30 + 2 * 3 + CONTENT["hill_ogre"].mana
    assert (lost.won, lost.spoils, lost.lost) == (False, 0, ("hill_ogre",))


def test_each_monster_that_can_be_tamed_and_each_terrain_has_a_card_that_no_other_deck_may_hold():
    monsters = [id for id, monster in CONTENT.of(Monster).items() if monster.tame]
    cards = cards_won(CONTENT, monsters, CONTENT.of(Terrain))
    assert len(set(cards)) == len(monsters) + len(CONTENT.of(Terrain))
    assert all("campaign" in CONTENT["mage"].bar(CONTENT[id], CONTENT) for id in cards)
    assert cards_won(CONTENT, ["harpy"] * 3, ["nowhere"]) == ("tame_harpy",) * 2


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_that_recalls_its_memory_goes_on_as_it_would_have(name):
    game, bot, twin = start(), BOTS[name](1), BOTS[name](1)
    for _ in range(12):
        twin.recall(bot.memory())
        action = bot.choose(game.view())
        assert twin.choose(game.view()) == action and twin.memory() == bot.memory()
        game.apply(action)
        twin = BOTS[name](1)
