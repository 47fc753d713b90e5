"""What holds in every battle, over seeded random play."""

import msgspec
import pytest

from shrinehold.battle.actions import Choose, EndTurn, Move, Place, Tame, Undo, Use, Withdraw
from shrinehold.battle.definitions.skills import Usable
from shrinehold.battle.events import Healed, Hurt, Reacted, TamingTried, TurnBegan
from shrinehold.battle.fields.masks import HEXES, NOWHERE
from shrinehold.battle.game import Battle
from shrinehold.battle.setup import BattleSetup
from shrinehold.bots.battle.random import RandomBot
from shrinehold.core import Refused
from shrinehold.core.dice import Dice
from shrinehold.modes import start_match
from tests.battle.arena import of
from tests.records.games import replays_alike

SEEDS = [*range(8), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(8, 100))]


def steps(content, seed):
    """Yields the game and the next action, which the caller must apply. Half the moves close in, so that blows fall."""
    ties = ("ask", "alphabetical", "dice")[seed % 3]
    game = Battle.start(content, BattleSetup(seed=seed, ties=ties, budget=(200, 480)[seed % 2]))
    bot, apart = RandomBot(seed), game.world.field
    while not game.over:
        view = game.view()
        action = bot.choose(view)
        if isinstance(action, Move) and bot.dice.below(2):
            action = Move(min(view.routes(), key=lambda hex: abs(hex % 12 - 5.5) + apart.grounds[hex].cost))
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
        if number % 9 == 0 and game.world.state.phase == "turn":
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
        health = [each.health for each in state.units]
        events = game.apply(action)
        for fired in of(events, Reacted):
            assert fired.unit not in spent
            spent.add(fired.unit)
        spent.discard(ending)
        for each in of(events, Hurt | Healed):
            assert each.amount >= 1
            health[each.unit] = max(0, health[each.unit] + each.amount * (1 if isinstance(each, Healed) else -1))
        assert health == [each.health for each in state.units]
        hexes = [each.hex for each in state.units if each.hex != NOWHERE]
        assert len(set(hexes)) == len(hexes) and all(terms.field.grounds[hex].cost for hex in hexes)
        turns += len(of(events, TurnBegan))
        assert state.clock.now <= terms.limit and turns <= len(state.units) * terms.limit // 25
    assert game.outcome


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_just_the_listed_actions_are_allowed_and_a_refusal_changes_nothing(content, seed):
    dice, ids = Dice(seed), [None, "nothing", *content.of(Usable)]
    for game, action in steps(content, seed):
        legal, before = game.legal(), game.save()
        known = list(game.world.kits[game.world.state.active].abilities)
        hex, unit = dice.between(-1, 96), dice.between(-1, 25)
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


def test_a_battle_that_is_saved_and_loaded_goes_on_the_same(content):
    loaded = None
    for number, (game, action) in enumerate(steps(content, 4)):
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
