"""A campaign is one game: one record, one save, and the shape that every mode has."""

from itertools import islice

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shrinehold.battle.actions import Ready
from shrinehold.battle.game import Battle
from shrinehold.bots.kingdom import greedy, rollout
from shrinehold.bots.kingdom.deputy import auto_resolve
from shrinehold.campaign.game import Campaign
from shrinehold.content.library import Content
from shrinehold.core import Refused
from shrinehold.core.dice import Dice
from shrinehold.core.encounter_match import EncounterMatch
from shrinehold.kingdom import actions, soundness
from shrinehold.kingdom.actions import Attack, Build, Defend, EndRound, Enlist, Return, Undo
from shrinehold.kingdom.play import orders
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.kingdom.state import PLAYER, WILD
from shrinehold.kingdom.views.view import KingdomView
from shrinehold.kingdom.war import conquest
from shrinehold.kingdom.world import KingdomWorld
from shrinehold.modes import seated, start_match
from tests.kingdom.table import campaign, patched, take
from tests.records.games import replays_alike

SEEDS = st.integers(0, 2**32)


def attacking(content, seed=2):
    match = start_match(content, KingdomSetup(seed=seed))
    match.apply(Attack(match.view().targets()[0]))
    return match


def wander(content, seed, steps, **setup):
    """Yields a kingdom before each of some random actions. It wins its fights, so that it gets somewhere."""
    kingdom, dice = Campaign.start(content, KingdomSetup(seed=seed, **setup)).kingdom, Dice(seed)
    while steps and kingdom.state.phase != "over":
        yield kingdom, dice
        sorts = dice.shuffled([*orders.SORTS[kingdom.state.phase]])
        action = dice.pick(next(found for sort in sorts if (found := orders.legal_of(kingdom, sort))))
        if isinstance(action, Attack | Defend | actions.Storm):
            kingdom.state.undoable = ()
            rollout.act(kingdom, action, odds=90)
        else:
            orders.carry_out(kingdom, action)
        steps -= 1


@settings(max_examples=3)
@given(seed=SEEDS, difficulty=st.sampled_from(["easy", "normal", "hard"]))
def test_whatever_is_done_the_state_stays_sound_and_the_view_can_tell_it(content, seed, difficulty):
    for kingdom, dice in wander(content, seed, 70, difficulty=difficulty):
        soundness.check(content, kingdom.map, kingdom.state)
        fresh = KingdomWorld(kingdom.charter, kingdom.state)
        for number, realm in enumerate(kingdom.state.realms):
            kept, counted = kingdom.holdings(number), fresh.holdings(number)
            assert (kept.yields, kept.built, kept.works.quarters) == (
                counted.yields,
                counted.built,
                counted.works.quarters,
            )
            assert all(each >= 0 for each in realm.stores.values())
            assert all(0 <= each.recruit.wounds < kingdom.armoury.measure(each.recruit).health for each in realm.units)
        assert all(unit.post is None or kingdom.state.owners[unit.post] == PLAYER for unit in kingdom.player.units)
        if not dice.below(10):
            view = KingdomView(kingdom)
            view.income(), view.notices(), view.raids(), view.event(), view.units(), view.realms()
            assert all(0 <= each.odds <= 99 for each in map(view.prospect, view.world.land) if each)


@settings(max_examples=2)
@given(seed=SEEDS)
def test_an_action_is_carried_out_at_its_shown_price_if_it_is_legal_and_otherwise_changes_nothing(content, seed):
    ids = [each.id for each in content if hasattr(each, "cost")]
    for kingdom, dice in islice(wander(content, seed, 80), 0, None, 8):
        legal, view, hexes = orders.legal(kingdom), KingdomView(kingdom), len(kingdom.map.tiles)
        values = {"hex": range(-2, hexes + 2), "unit": range(-1, 16), "offer": range(-1, 5), "choice": range(-1, 5)}
        tried = [dice.pick(legal) for _ in range(15)]
        for action in list(tried):
            for field in action.__struct_fields__:
                if field in values or field in ("building", "ware", "unit_class"):
                    tried.append(msgspec.structs.replace(action, **{field: dice.pick(values.get(field, ids))}))
        for action in (*tried, Ready(), Return(), actions.GoOn()):
            twin, option = kingdom.copy(), view.option(action)
            assert (option.refusal is None) == (action in legal), action
            if option.refusal:
                with pytest.raises(Refused):
                    orders.carry_out(twin, action)
                assert twin.state == kingdom.state
            else:
                orders.carry_out(twin, action)
                if option.price and not isinstance(action, actions.Decide | actions.Use):
                    assert all(
                        view.stores[each] - twin.player.stores[each] == due for each, due in option.price.items()
                    )


@settings(max_examples=3)
@given(seed=SEEDS)
def test_undo_takes_any_order_back_to_the_byte(content, seed):
    for kingdom, dice in wander(content, seed, 60):
        sorts = set(orders.SORTS[kingdom.state.phase]) - {Undo, Defend, actions.Decide, *orders.FINAL}
        for sort in sorted(sorts, key=str) if len(kingdom.state.undoable) < 10 and not dice.below(4) else ():
            for action in dice.shuffled(orders.legal_of(kingdom, sort))[:1]:
                game = Campaign(kingdom.copy())
                before, income = game.save(), game.view().income()
                game.apply(action)
                if game.kingdom.state.undoable:
                    game.apply(Undo())
                    assert game.save() == before and game.view().income() == income
                else:
                    assert game.kingdom.firings


def test_nothing_is_undone_past_an_attack_or_the_rounds_end(content):
    game = Campaign.start(content, KingdomSetup())
    game.apply(Enlist("knight_class")), game.apply(EndRound())
    assert Undo() not in game.legal()


def test_an_encounters_match_is_the_real_game_and_its_moves_are_the_campaigns(content):
    outer = attacking(content)
    inner = EncounterMatch(outer)
    assert isinstance(inner.game, Battle) and inner.bot_to_move and not inner.automatic
    while inner.bot_to_move:
        inner.step(1)
    inner.apply(Ready())
    assert outer.moves[-1].action == Ready() and inner.view().state.phase != "deployment"
    for action in (EndRound(), Return()):
        with pytest.raises(Refused, match="finished first"):
            outer.apply(action)


def test_an_encounter_is_held_and_released_with_its_campaign(content):
    outer = attacking(content)
    outer.held = True
    inner = EncounterMatch(outer)
    assert outer.held and inner.held and (inner.step(1), len(outer.moves)) == ([], 1)
    outer.held = False
    inner.step(1)
    assert not inner.held and len(outer.moves) == 2


def test_auto_resolving_goes_in_slices_and_replays_without_the_bot(content):
    match = attacking(content)
    progress = list(auto_resolve(match))
    assert len(progress) > 20 and progress == sorted(progress) and 0 < progress[len(progress) // 2] < progress[-1] == 1
    assert match.game.legal() == [Return()] and EncounterMatch(match).finished
    match.apply(Return())
    assert replays_alike(match)


@pytest.mark.slow
def test_a_bots_campaign_is_the_same_through_the_encounters_matches_and_replays(content):
    setup = KingdomSetup(seed=3)
    whole, nested, dice = start_match(content, setup, "greedy"), start_match(content, setup, "greedy"), Dice(1)
    whole.play_out()
    while not nested.finished:
        inner = EncounterMatch(nested) if nested.game.playing else None
        while inner and not inner.finished:
            if not inner.game.running:
                list(inner.ponder())
            inner.step(dice.between(1, 25))
        nested.step(1)
    line = whole.result()
    assert nested.result() == line and line["battles"]
    assert replays_alike(whole)


def test_a_save_in_the_middle_of_an_encounter_goes_on_alike(content):
    match = attacking(content)
    list(islice(auto_resolve(match), 30))
    loaded = start_match(content, match.game.setup)
    loaded.game = Campaign.load(content, match.game.save())
    loaded.recall(match.memories())
    assert loaded.game.playing and loaded.game.save() == match.game.save()
    for each in (match, loaded):
        list(auto_resolve(each)), each.apply(Return()), each.apply(EndRound())
    assert loaded.game.save() == match.game.save()


def test_neither_loading_nor_other_orders_reroll_an_encounter_and_the_view_hides_the_dice(content):
    game = Campaign.start(content, KingdomSetup(seed=2))
    loaded, attack = Campaign.load(content, game.save()), Attack(game.view().targets()[0])
    loaded.apply(Enlist("knight_class")), loaded.apply(Build(game.kingdom.map.capitals[0], "longhouse"))
    game.apply(attack), loaded.apply(attack)
    assert game.contest.setup.seed == loaded.contest.setup.seed != 0
    view = game.kingdom_view()
    assert view.state.dice == Dice(0) and view.state.encounter.setup.seed == 0


def leaves(data, path=()):
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from leaves(value, (*path, key))
    else:
        yield path


@settings(max_examples=40)
@given(part=st.sampled_from(["world", "kingdom"]), place=SEEDS, value=st.sampled_from([-7, 0, 1, 2**31, "x", None]))
def test_a_save_with_one_wrong_value_is_refused_or_plays_on(content, part, place, value):
    saved = msgspec.msgpack.decode(content.once(midway))
    data = saved[part]
    *path, last = Dice(place).pick(list(leaves(data)))
    for key in path:
        data = data[key]
    data[last] = value
    try:
        game = Campaign.load(content, msgspec.msgpack.encode(saved))
    except (ValueError, KeyError, msgspec.ValidationError):
        return
    view = game.view()
    view.notices(), view.realms(), [(view.tile(hex), view.prospect(hex)) for hex in view.targets()]
    rollout.play_on(game.kingdom, greedy.next_action, game.kingdom.state.round)
    assert game.kingdom.state.round > view.state.round or game.over


def midway(content):
    game = Campaign.start(content, KingdomSetup(seed=5))
    rollout.play_on(game.kingdom, greedy.next_action, 4)
    return game.save()


def test_a_campaign_takes_up_retuned_content_and_keeps_the_definition_of_what_it_has_built(content):
    game = Campaign.start(content, KingdomSetup())
    game.adopt(patched(content, "grasslands", yields={"food": 40}))
    assert game.view().income().total["food"] > 30
    game.adopt(Content(each for each in content if each.id != "barracks"))
    assert game.view().income().total["food"] < 30 and game.content["barracks"] == content["barracks"]


def test_the_result_line_says_who_won_and_what_the_run_was_worth(content):
    match = seated(campaign(content, realm="iron_march"))
    kingdom = match.game.kingdom
    before = match.result()
    take(kingdom, kingdom.map.capitals[1])
    assert (before["lost_to"], before["realm"]) == (None, "iron_march") and match.result()["score"] > before["score"]
    for victor, word in ((2, "rival"), (WILD, "monsters")):
        twin = match.game.copy()
        conquest.conquer(twin.kingdom, victor, kingdom.map.capitals[PLAYER])
        assert (twin.outcome, twin.summary()["lost_to"]) == ("loss", word) and twin.score()[0].amount >= 2
