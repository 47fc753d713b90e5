import pytest
from msgspec.structs import replace

from shrinehold.bots.duel.greedy import BlindToFacing, GreedyDuellist, Rusher
from shrinehold.bots.duel.guessing import guess
from shrinehold.bots.duel.judgement import VICTORY, Temper, judge
from shrinehold.bots.duel.lookahead import LookaheadDuellist
from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.duel.actions import Concede, EndTurn, Mulligan, Turn
from shrinehold.duel.definitions.gauntlet import Stage
from shrinehold.duel.gauntlet.game import Gauntlet
from shrinehold.duel.setup import DuelSetup
from shrinehold.modes import start_match
from tests.duel.table import CONTENT, Table, letters, row
from tests.rules.duels import defined


@pytest.mark.slow
def test_greedy_beats_random_in_nine_games_of_ten_from_either_seat():
    wins, games = 0, 100
    for seed in range(games):
        first, second = ("random", "greedy") if seed % 2 else ("greedy", "random")
        match = start_match(CONTENT, DuelSetup(seed=seed, size=(7, 9)[seed % 4 // 2], opponent=second), first)
        match.play_out()
        wins += match.game.outcome == ("loss" if seed % 2 else "win")
    assert wins >= 0.9 * games


def play_turn(table, kind=GreedyDuellist):
    bot = kind(0)
    while not table.game.over and (action := bot.choose(table.game.view())) != EndTurn():
        table.do(action)


def test_greedy_walks_up_to_strike_the_last_blow():
    table = Table()
    table.rival.hearts = row("r")
    table.put((3, 3))
    play_turn(table)
    assert table.game.outcome == "win"


def test_greedy_strikes_from_where_it_is_not_answered():
    table = Table()
    attacker, foe = table.put((2, 0), "rr", energy=2), table.foe((3, 1), "rr", weapon={"attack": 5})
    table.hero.energy = 0
    play_turn(table)
    assert (letters(attacker), letters(foe)) == ("rr", "r-")


def test_lookahead_gives_up_a_kill_to_get_out_of_the_way_of_a_blow_that_greedy_does_not_see_coming():
    outcomes = {}
    for kind in GreedyDuellist, LookaheadDuellist:
        table = Table()
        table.hero.hearts, table.hero.energy, table.other.deck, table.own.deck = row("r"), 3, (), ()
        table.foe((0, 2), "r", weapon={"attack": 0})
        table.foe((3, 3), "r" * 9, energy=3, max_energy=3)
        table.rival.energy = table.rival.max_energy = 0
        play_turn(table, kind)
        table.end()
        play_turn(table)
        outcomes[kind] = table.game.outcome
    assert outcomes == {GreedyDuellist: "loss", LookaheadDuellist: None}


@pytest.mark.parametrize(("stage", "seat", "thinks"), [(0, 1, False), (1, 1, True), (1, 0, False)])
def test_lookahead_plays_for_greedy_only_as_the_rival_of_a_cunning_stage(stage, seat, thinks):
    rules = replace(CONTENT["duel_gauntlet/standard"], stages=(Stage(tier=1), Stage(tier=1, cunning=True)))
    content = Content([rules if each.address == rules.address else each for each in CONTENT])
    game = Gauntlet.start(content, DuelSetup(gauntlet=True))
    while game.run.stage < stage or not game.playing:
        game.apply((Concede() if game.seat else EndTurn()) if game.playing else game.legal()[0])
    while game.seat != seat or game.fight.world.state.round < 3:
        game.apply(EndTurn())
    greedy, lookahead = GreedyDuellist(0), LookaheadDuellist(0)
    for bot in greedy, lookahead:
        bot.choose(game.view())
    assert (greedy.memory() == lookahead.memory()) == thinks


def test_a_guess_deals_the_rival_as_many_cards_as_it_holds_and_finds_it_a_place_in_the_dark():
    table = Table(rival="mage")
    table.other.hand = ("starfall",) * 3
    view = table.game.view()
    hands = {guess(view, view.world, Dice.seeded(seed)).state.sides[1].hand for seed in range(5)}
    assert len(hands) == 5 and all(len(hand) == 3 and set(hand) <= set(CONTENT["mage"].deck) for hand in hands)
    table.play("fog")
    view = table.game.view()
    assert view.world.tile(guess(view, view.world, Dice.seeded(0)).entity(1).cell) == "unseen"


def test_the_bot_that_is_blind_to_facing_leaves_its_back_turned():
    turned = {}
    for kind in GreedyDuellist, BlindToFacing:
        table = Table()
        table.hero.energy, table.hero.facing = 0, "west"
        table.foe((1, 3))
        turned[kind] = kind(0).choose(table.game.view())
    assert turned == {GreedyDuellist: Turn(0, "east"), BlindToFacing: EndTurn()}


def test_a_bot_that_is_saved_while_it_thinks_goes_on_alike():
    view, bot, twin = (
        start_match(CONTENT, DuelSetup(seed=2, first=0, give=("squire",))).view(),
        LookaheadDuellist(1),
        LookaheadDuellist(1),
    )
    thought = bot.ponder(view)
    for _ in range(5):
        next(thought)
    twin.recall(bot.memory())
    list(thought)
    twin.choose(view)
    assert twin.memory() == bot.memory()


def test_thinking_in_slices_gives_the_same_game():
    whole, sliced = (start_match(CONTENT, DuelSetup(seed=4, opponent="random"), "greedy") for _ in range(2))
    whole.play_out()
    slices = 0
    while not sliced.finished:
        slices += len(list(sliced.ponder()))
        sliced.step(1)
    assert sliced.result_line() == whole.result_line() and slices > 10


@pytest.mark.parametrize("hearts", ["c" * 20, "s" * 20, "e", "-" * 19 + "c"])
def test_any_row_of_hearts_is_worth_more_than_none(hearts):
    table = Table()
    table.hero.hearts = row(hearts)
    assert -VICTORY < judge(table.world, 0, Temper()) < VICTORY


@pytest.mark.parametrize("kind", [GreedyDuellist, LookaheadDuellist])
@pytest.mark.parametrize("hand", [("kind", "cruel"), ("cruel", "kind")])
@pytest.mark.parametrize(
    "power",
    [
        "triggers: [{when: turn_end, effects: [{do: hit, to: %s}]}]",
        "triggers: [{when: death, effects: [{do: apply, status: web, to: %s}]}]",
        "auras: [{to: %s, adds: {damage_taken: 1}}]",
    ],
)
def test_a_bot_plays_the_card_whose_power_helps_and_not_its_harmful_twin(kind, hand, power):
    body = "type: summon, mana: 3, weapon: {attack: 1}, hearts: [red, red], "
    twins = [defined("duel_cards", body + power % whom, id) for id, whom in (("kind", "rival"), ("cruel", "hero"))]
    table = Table(content=Content([*CONTENT, *twins]))
    table.own.hand, table.own.mana, table.own.deck, table.other.deck = hand, 3, (), ()
    play_turn(table, kind)
    assert table.own.discard == ("kind",)


def test_the_rusher_passes_an_easy_kill_by_for_a_blow_at_the_hero():
    hurt = {}
    for kind in GreedyDuellist, Rusher:
        table = Table()
        table.hero.energy = 0
        table.put((5, 3), energy=1)
        table.rival.facing = "east"
        table.foe((5, 2), "r", weapon={"attack": 3})
        play_turn(table, kind)
        hurt[kind] = "empty" in table.rival.hearts
    assert hurt == {GreedyDuellist: False, Rusher: True}


@pytest.mark.parametrize(
    ("hand", "places"), [(("hill_ogre", "squire", "griffin"), (0, 2)), (("squire",) * 4 + ("hill_ogre",), ())]
)
def test_a_bot_puts_dear_cards_back_unless_it_has_enough_cheap_ones(hand, places):
    table = Table()
    table.own.hand, table.own.may_mulligan = hand, True
    assert GreedyDuellist(0).choose(table.game.view()) == Mulligan(places)
