"""What holds in every duel. The games are seeded, and played with decks drawn from all of a hero's cards."""

import os
import subprocess
import sys
from copy import copy

import msgspec
import pytest

from shrinehold.bots.duel.greedy import GreedyDuellist
from shrinehold.bots.duel.lookahead import LookaheadDuellist
from shrinehold.bots.duel.random import RandomDuellist
from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.duel.actions import Activate, Attack, Concede, EndTurn, Move, Mulligan, Play, Turn, Undo
from shrinehold.duel.board import routes
from shrinehold.duel.board.cellsets import listed
from shrinehold.duel.board.compass import around, grid_of
from shrinehold.duel.definitions.cards import DuelCard, Spell, Summon
from shrinehold.duel.definitions.heroes import Hero
from shrinehold.duel.events import Stepped, Stirred, Struck, TurnBegan
from shrinehold.duel.game import Duel
from shrinehold.duel.play.legality import MAX_DEEDS
from shrinehold.duel.setup import DuelSetup
from shrinehold.duel.sight import witnessed
from shrinehold.duel.world import DuelWorld
from shrinehold.modes import start_match
from tests.duel.table import CONTENT, Table, assert_indexes_are_fresh, darken, letters, marks_at, row
from tests.records.games import replays_alike

CARDS = list(CONTENT.of(DuelCard))
SEEDS = [*range(2), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 40))]


def moments(seed, dark=False):
    """Each state of a random game, with the action that comes next."""
    dice, heroes = Dice.seeded(seed), list(CONTENT.of(Hero).values())
    pair = heroes[seed % 5], dice.pick(heroes)
    pools = [[id for id in CARDS if not hero.bar(CONTENT[id], CONTENT)] for hero in pair]
    decks = [tuple(dice.shuffled(pool * 2)[:20]) for pool in pools]
    chosen = {"hero": pair[0].id, "rival": pair[1].id, "deck": decks[0], "rival_deck": decks[1]}
    game = Duel.start(CONTENT, DuelSetup(seed=seed, size=(7, 9)[seed % 2], **chosen))
    while not game.over:
        if dark and game.world.state.round % 3:
            darken(game.world, game.seat, 1)
        legal = [each for each in game.legal() if each != Concede()]
        kind = dice.pick(list(dict.fromkeys(map(type, legal))))  # Or it would do little but walk.
        action = dice.pick([each for each in legal if type(each) is kind] if dice.below(3) else legal)
        yield game, action
        game.apply(action)


def picture(view):
    return msgspec.json.encode((view.state, view.undrawn, view.sees_other))


@pytest.mark.parametrize("seed", SEEDS)
def test_every_preview_equals_what_then_happens_when_nothing_is_hidden(seed):
    dice, compared = Dice.seeded(seed, "others"), 0
    for game, chosen in moments(seed):
        seat, view = game.seat, game.view()
        for action in () if game.world.blind(seat) else (chosen, dice.pick(view.legal)):
            preview, real = view.preview(action), game.copy()
            events = witnessed(real.apply(action), seat)
            if isinstance(action, EndTurn):
                assert events[: len(preview.events)] == preview.events
                assert isinstance(events[len(preview.events)], TurnBegan) or real.over
            else:
                assert events == preview.events
                assert real.world.state.entities == preview.after.state.entities
                assert (real.world.state.tiles, real.outcome) == (
                    preview.after.state.tiles,
                    preview.after.state.outcome,
                )
            compared += 1
    assert compared > 50


@pytest.mark.parametrize("seed", SEEDS)
def test_every_intent_is_what_the_automate_does_if_both_players_just_end_their_turn(seed):
    for game, _ in moments(seed):
        if (intents := game.view().intents) and not game.world.blind(game.seat):
            real, done, actor = game.copy(), {}, None
            for event in [news.what for _ in range(2) if not real.over for news in real.apply(EndTurn())]:
                if isinstance(event, Stirred):
                    done[actor := event.who.id] = [(), None]
                elif isinstance(event, Stepped) and event.who.id == actor and event.how == "walk":
                    done[actor][0] += (event.who.cell,)
                elif isinstance(event, Struck) and event.who.id == actor and not event.back:
                    done[actor][1] = event.target.cell
            assert all([each.path, each.target] == done[id] for id, each in intents.items())


@pytest.mark.parametrize("seed", SEEDS)
def test_every_game_ends_and_just_the_listed_actions_are_allowed(seed):
    dice = Dice.seeded(seed, "guesses")
    for game, _ in moments(seed, dark=seed % 3 == 0):
        view, state = game.view(), game.world.state
        assert state.round <= 15 + 20 and view.legal == game.legal() == Duel.load(CONTENT, game.save()).legal()
        assert_indexes_are_fresh(game.world)
        assert all(each.alive and 0 <= each.energy <= game.world.max_energy(each) for each in state.entities)
        id, cell = dice.pick(state.entities).id, dice.pick([*game.world.standing, (dice.between(-1, 9), dice.below(7))])
        card = dice.pick([*view.own.hand, "goblin"])
        guesses = [Move(id, cell), Attack(id, cell), Turn(id, "east"), Activate(id), Activate(id, cell), Undo()]
        guesses += [Mulligan((0, 2)), Mulligan((2, 0)), Mulligan((9,)), Concede()]
        for action in [*guesses, Play(card), Play(card, cell), dice.pick(view.legal)]:
            assert (view.refusal(action) is None) == (action in view.legal), action


@pytest.mark.parametrize("seed", SEEDS)
def test_the_quick_search_for_cells_and_ways_agrees_with_the_thorough_one(seed):
    dice = Dice.seeded(seed, "ways")
    for game, _ in moments(seed):
        world = game.world.copy()
        entity = dice.pick(world.state.entities)
        entity.hearts, entity.energy = row(dice.pick(["r-", "ee", "e-", "rs", "rse", "res", "r-n"])), dice.below(6)
        for cell in dice.shuffled(around(world.state.size, entity.cell, 3))[:5]:
            world.lay(cell, dice.pick(["cursed", "pink", "nature", "briars"]))
        found = routes.routes(world, entity)
        assert set(listed(routes.reach(world, entity, world.free_cells()))) == set(found)
        assert all(routes.way(world, entity, cell) == route.path for cell, route in found.items())


def otherwise_hidden(game, dice):
    """The same duel, but for all that the player to move cannot see."""
    twin, seat = game.copy(), game.seat
    state, world = twin.world.state, game.world
    own, other = state.sides[seat], state.sides[1 - seat]
    own.deck = tuple(dice.shuffled(own.deck))
    other.may_mulligan &= world.sees_side(seat, 1 - seat)
    other.hand, other.deck = (tuple(dice.pick(CARDS) for _ in cards) for cards in (other.hand, other.deck))
    dark = dice.shuffled([cell for cell in grid_of(state.size).cells if not world.sees(seat, cell)])
    for cell in dark:
        twin.world.lay(cell, dice.pick(["default", "cursed", "curse_source", "pink", "stone"]))
    state.marks = (*(each for each in state.marks if each.cell not in dark), *marks_at(*dark[:2]))
    state.dice = dice.below(2**62)
    unseen = [each for each in state.entities if each.cell in dark]
    for entity in unseen:
        entity.cell, entity.hearts, entity.energy = dark.pop(), ("red",) * dice.between(1, 5), 0
    if dark:
        other.summoned += 1
        stranger = copy(world.entity(1 - seat))
        stranger.id, stranger.cell, stranger.card = 2 * other.summoned + 1 - seat, dark.pop(), "sentry"
        state.entities.append(stranger)
    if any(each.id == 1 - seat for each in unseen):
        other.mana, other.hand, other.discard = dice.below(9), other.hand[1:], ()
    twin.world = DuelWorld(world.book, state)
    return twin


@pytest.mark.parametrize("seed", SEEDS)
def test_states_that_differ_only_in_hidden_things_give_the_same_view_actions_and_bot_move(seed):
    dice, blind = Dice.seeded(seed, "hidden"), 0
    for number, (game, action) in enumerate(moments(seed, dark=True)):
        twin = otherwise_hidden(game, dice)
        one, other = game.view(), twin.view()
        assert picture(one) == picture(other) and game.legal() == twin.legal()
        enemies = one.world.enemies(game.seat)[:1]
        assert [*map(one.threat, enemies)] == [*map(other.threat, enemies)]
        assert one.preview(action).events == other.preview(action).events and one.intents == other.intents
        for bot in (RandomDuellist, GreedyDuellist, LookaheadDuellist)[: 1 + (number % 4 == 0) + (number in (30, 90))]:
            assert bot(seed).choose(one) == bot(seed).choose(other)
        blind += game.world.blind(game.seat) and game.save() != twin.save()
    assert blind > 10


@pytest.mark.parametrize("dark", [False, True])
def test_no_card_tells_what_is_hidden_by_where_it_can_be_played_or_by_its_preview(dark):
    dice, table = Dice.seeded("cards", dark), Table("mage", "cursed", round=8)
    table.put((1, 2), card="iron_top"), table.put((4, 4), card="archer")
    table.foe((1, 3), "rcs"), table.foe((2, 3), card="barricade"), table.foe((4, 1), card="bomb_top")
    table.lay("n", (0, 2), (5, 5))
    table.lay("c", (0, 4), (5, 1))
    table.hero.hearts, table.other.hand = row("rr-se"), ("spark", "squire")
    if dark:
        darken(table.world, 0)
    for card in CARDS:
        table.own.hand = (card,)
        one, other = table.game.view(), otherwise_hidden(table.game, dice).view()
        plays = [each for each in one.legal if isinstance(each, Play)]
        assert plays and one.legal == other.legal, card
        previews = one.preview(play := dice.pick(plays), EndTurn()), other.preview(play, EndTurn())
        assert len({msgspec.json.encode((each.events, each.after.state)) for each in previews}) == 1, card


def test_a_saved_or_copied_duel_goes_on_alike_and_leaves_the_first_alone():
    for game, action in moments(3):
        saved, twins = game.save(), (game.copy(), Duel.load(CONTENT, game.save()))
        assert twins[0].apply(action) == twins[1].apply(game.read_action(msgspec.to_builtins(action)))
        assert twins[0].save() == twins[1].save() and game.save() == saved


def test_a_recorded_duel_replays_and_a_seed_repeats_in_any_process():
    match = start_match(CONTENT, DuelSetup(seed=5, size=9, hero="druid", opponent="random"), "greedy")
    match.play_out()
    assert replays_alike(match)
    sim = ["sim", "duel", "--seed", "5", "--size", "9", "--hero", "druid", "--opponent", "random", "--json"]
    environment = {**os.environ, "PYTHONHASHSEED": "99"}
    done = subprocess.run([sys.executable, "-m", "shrinehold_tools", *sim], capture_output=True, env=environment)
    assert done.stdout.decode().strip() == match.result_line()


def with_card(kind, **fields):
    return Content([*CONTENT, msgspec.convert({"id": "odd", "name": "Odd", **fields}, kind)])


def test_triggers_that_set_each_other_off_come_to_rest():
    effects = [{"do": "summon", "card": "odd"}, {"do": "hit", "to": "self"}]
    table = Table(content=with_card(Summon, triggers=[{"when": "arrival", "effects": effects}]))
    table.play("odd", (1, 3))
    assert len(table.state.entities) == 3 and not table.world.due


def test_a_turn_ends_even_if_its_actions_pay_for_themselves():
    table = Table()
    attacker, foe = table.put((2, 2), weapon={"attack": 0, "cost": 0}), table.foe((3, 2), facing="east")
    for _ in range(MAX_DEEDS):
        table.do(Attack(attacker.id, foe.cell))
    assert table.game.legal() == [EndTurn(), Concede()]


def test_a_running_duel_takes_up_a_changed_card_and_keeps_one_that_is_gone():
    table = Table()
    table.own.deck = ("squire",)
    spark = {"id": "spark", "name": "Spark", "aim": {"at": "enemy"}, "effects": [{"do": "hit", "power": 2}]}
    table.game.adopt(Content([*(each for each in CONTENT if each.id != "squire"), msgspec.convert(spark, Spell)]))
    foe = table.play("spark", table.foe((2, 2)).cell)
    assert letters(foe) == "r--" and table.play("squire", (1, 3))


def test_an_edit_holds_at_once_for_those_who_are_on_the_board():
    table = Table(content=with_card(Summon))
    entity = table.put((2, 2), card="odd")
    assert Move(entity.id, (2, 1)) in table.game.legal()
    table.game.adopt(with_card(Summon, auras=[{"forbids": ["move"]}]))
    assert table.refusal(Move(entity.id, (2, 1)))


@pytest.mark.parametrize("change", [{"id": 0}, {"cell": (0, 3)}, {"cell": (8, 0)}])
def test_a_save_whose_entities_cannot_stand_as_they_do_is_refused(change):
    table = Table()
    table.state.entities[1] = msgspec.structs.replace(table.rival, **change)
    with pytest.raises(msgspec.ValidationError, match="entities"):
        Duel.load(CONTENT, table.game.save())
