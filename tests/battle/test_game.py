"""What holds in every battle, over seeded random play."""

import copy

import msgspec
import pytest
from msgspec.structs import replace

from shrinehold.battle.actions import Choose, EndTurn, Move, Place, Tame, Undo, Use, Withdraw
from shrinehold.battle.bands.outfitting import best_wearer, wearing, worth
from shrinehold.battle.bands.recruiting import raise_band, trained
from shrinehold.battle.bands.veterans import seasoned
from shrinehold.battle.definitions.side_goals import BattleSideGoal
from shrinehold.battle.definitions.skills import Usable
from shrinehold.battle.definitions.units import Equipment, Monster
from shrinehold.battle.events import Arrived, Fell, Healed, Hurt, MoveAnnounced, Reacted, TamingTried, TurnBegan, Used
from shrinehold.battle.fields.masks import HEXES, NOWHERE, mask_of
from shrinehold.battle.game import Battle
from shrinehold.battle.rulebook import book_of
from shrinehold.battle.setup import BattleSetup
from shrinehold.battle.world import BattleWorld
from shrinehold.bots.battle.greedy import GreedyBot
from shrinehold.bots.battle.random import RandomBot
from shrinehold.core import Refused
from shrinehold.core.bands import Band
from shrinehold.core.dice import Dice
from shrinehold.modes import start_match
from tests.battle.arena import of
from tests.records.games import replays_alike

SEEDS = [*range(5), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(5, 100))]
HAZARDOUS = ("lava_flow", "ravine_crossing", "oasis", "causeway", "frozen_lake")


def setup_of(content, seed):
    """By turns: as the seed likes, among hazards, against a boss, at a fort with works, and between veterans."""
    dice = Dice.seeded(seed, "setup")
    bosses = [id for id, each in content.of(Monster).items() if each.boss]
    band = raise_band(content, 200, dice).recruits
    band = [seasoned(content, each, 6, dice) for each in band]
    band = [trained(content, each, worth(content, each) + 25, dice) for each in band]
    for id in dice.shuffled([id for id, each in content.of(Equipment).items() if each.rare]):
        if (place := best_wearer(content, band, id)) is not None:
            band[place] = wearing(content, band[place], id)[0]
    choices = (
        {"budget": 400},
        {"battlefield": dice.pick(HAZARDOUS), "side_goal": dice.pick(list(content.of(BattleSideGoal)))},
        {"boss": dice.pick(bosses), "battlefield": "clearing"},
        {"site": "fort", "works": ("palisade_wall", "keep_tower"), "defends": bool(seed % 2), "budget": 160},
        {"band": Band(recruits=tuple(band)), "foes": "mirror", "battlefield": "clearing"},
    )
    return BattleSetup(seed=seed, ties=("ask", "alphabetical", "dice")[seed % 3], **choices[seed % 5])


def steps(content, seed):
    """Yields the game and the next action, which the caller must apply. Half are greedy's, so that blows fall."""
    game, bot = Battle.start(content, setup_of(content, seed)), RandomBot(seed)
    while not game.over:
        view = game.view()
        action = (GreedyBot(seed) if bot.dice.below(2) else bot).choose(view)
        yield game, Undo() if view.state.steps_back and view.active and not bot.dice.below(10) else action


@pytest.mark.parametrize("seed", SEEDS)
def test_a_preview_is_what_then_happens_and_changes_nothing(content, seed):
    for game, action in steps(content, seed):
        before = game.save()
        shown = game.view().preview([action], 4)
        assert game.save() == before
        events = game.apply(action)
        if isinstance(action, Tame):
            assert shown.events[0].chance == of(events, TamingTried)[0].chance
            continue
        view = game.view()
        assert (list(shown.events), list(shown.units), list(shown.turns)) == (events, view.state.units, view.coming(4))
        assert of(events, TurnBegan) or set(shown.reach) == set(view.routes())


@pytest.mark.parametrize("seed", SEEDS)
def test_the_timeline_is_the_turns_that_are_then_taken(content, seed):
    for number, (game, action) in enumerate(steps(content, seed)):
        if number % 15 == 0 and game.world.state.phase == "turn":
            twin, taken = game.copy(), []
            state = twin.world.state
            while len(taken) < 14 and not twin.over:
                if state.phase == "tie":
                    twin.apply(Choose(state.tied[0]))
                # By the rules alone: nobody is due sooner, and nobody due now has a higher speed value.
                rank = {each.id: (each.due, -twin.view().wait(each)) for each in twin.world.everyone()}
                assert not taken or rank[state.active] == min(rank.values())
                taken.append((state.active, state.clock.now))
                twin.apply(EndTurn())
            assert [turn[:2] for turn in game.view().coming(14)] == taken
        game.apply(action)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_reaction_fires_twice_without_recharging_and_every_battle_ends(content, seed):
    spent, turns = set(), 0
    for game, action in steps(content, seed):
        state, terms = game.world.state, game.world.terms
        ending = state.active if isinstance(action, EndTurn) else None
        health = {each.id: each.health for each in state.units}
        events = game.apply(action)
        for fired in of(events, Reacted):
            assert fired.unit not in spent
            spent.add(fired.unit)
        spent.discard(ending)
        for each in of(events, Hurt | Healed | Arrived | Fell):
            if isinstance(each, Arrived | Fell):
                health[each.unit] = getattr(each, "health", 0)
                continue
            assert each.amount >= 1
            health[each.unit] = max(0, health[each.unit] + each.amount * (1 if isinstance(each, Healed) else -1))
        assert health == {each.id: each.health for each in state.units}
        hexes = [each.hex for each in state.units if each.hex != NOWHERE]
        assert len(set(hexes)) == len(hexes) and not mask_of(hexes) & ~(game.world.field.open | game.world.field.pits)
        turns += len(of(events, TurnBegan))
        assert state.clock.now <= terms.limit and turns <= len(state.units) * terms.limit // 25
    assert game.outcome


@pytest.mark.parametrize("seed", SEEDS[1:4])
def test_just_the_listed_actions_are_allowed_and_a_refusal_changes_nothing(content, seed):
    dice, ids = Dice(seed), [None, "nothing", *content.of(Usable)]
    for game, action in steps(content, seed):
        legal, before = game.legal(), game.save()
        known = list(game.world.kits[game.world.state.active].abilities)
        hex, unit = dice.between(-1, len(HEXES.all)), dice.between(-1, 25)
        tries = [Move(hex), Use(hex, dice.pick(ids)), Use(hex, dice.pick(known)), Tame(hex), Place(unit, hex)]
        for tried in (*tries, Choose(unit), Undo(), EndTurn(), dice.pick(legal)):
            if tried in legal:
                game.copy().apply(tried)
            else:
                with pytest.raises(Refused):
                    game.apply(tried)
        assert game.save() == before
        game.apply(action)
    with pytest.raises(Refused, match="over"):
        game.apply(Withdraw())


@pytest.mark.parametrize("seed", SEEDS)
def test_no_short_cut_changes_a_battle(content, seed):
    """One game asks only what its own definitions can bear on, and reuses what listing its actions has found."""
    plain = None
    for game, action in steps(content, seed):
        if plain is None:
            terms, book = game.world.terms, copy.copy(book_of(content))
            book.script, book.side_goal = terms.book.script, terms.side_goal
            book.remembered = book.remembered | terms.book.remembered
            book.noticed = book.noticed | terms.book.noticed
            plain = Battle(content, game.setup, BattleWorld(replace(terms, book=book), game.world.state.copy()))
        assert game.legal() == plain.copy().legal()
        assert game.apply(action) == plain.apply(action)
        assert game.world.state.units == plain.world.state.units


@pytest.mark.parametrize("seed", [2, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(7, 200, 5))])
def test_a_boss_uses_only_the_move_that_it_has_announced(content, seed):
    told = []
    for game, action in steps(content, seed):
        moves = {id for kit in game.world.kits if kit.boss for phase in kit.boss.phases for id in phase.moves}
        for event in game.apply(action):
            if isinstance(event, MoveAnnounced):
                assert not told
                told.append(event)
            elif isinstance(event, Used) and event.ability in moves:
                assert (event.ability, event.hex in told[0].hexes) == (told.pop().skill, True)
        assert game.over or [each.hexes for each in game.view().intents()] == [each.hexes for each in told]


@pytest.mark.parametrize("seed", SEEDS[2:4])
def test_a_battle_that_is_saved_and_loaded_goes_on_the_same(content, seed):
    loaded = None
    for number, (game, action) in enumerate(steps(content, seed)):
        loaded = Battle.load(content, game.save()) if number % 50 == 0 else loaded
        assert loaded.apply(action) == game.apply(action)
    assert loaded.save() == game.save()


def test_a_recorded_battle_replays(content):
    match = start_match(content, BattleSetup(seed=2, opponent="random"), "greedy")
    match.play_out()
    assert replays_alike(match)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda state: state.units.pop(0),
        lambda state: setattr(state, "active", 99),
        lambda state: setattr(state, "moved", -(2**31)),
        lambda state: setattr(state.units[0], "hex", len(HEXES.all)),
        lambda state: setattr(state.units[0], "hex", state.units[1].hex),
    ],
)
def test_a_saved_battle_that_cannot_be_is_refused(content, spoil):
    game = Battle.start(content, BattleSetup())
    spoil(game.world.state)
    with pytest.raises(msgspec.ValidationError):
        Battle.load(content, game.save())
