import pytest

from shrinehold.core import Refused
from shrinehold.siege.actions import Cast, NextMorning, Pass, Play, StartDay
from shrinehold.siege.events import MorningCame, SiegeEnded, Spawned
from shrinehold.siege.game import Siege
from shrinehold.siege.setup import SiegeSetup
from tests.siege.arena import Arena, card, enemy, game_content


def test_an_enemy_that_arrives_takes_a_life_and_a_boss_more():
    arena = Arena(enemy("chief", boss=True, speed=10))
    arena.start("runner")
    arena.wait(3)
    assert arena.view.lives == 19
    arena.stand("chief", 27, still=False)
    arena.wait(1)
    assert arena.view.lives == 14


def test_at_no_lives_the_siege_is_lost_and_nothing_more_can_be_done():
    arena = Arena()
    arena.start(*["runner"] * 25, gap=0)
    arena.wait(10)
    assert (arena.view.lives, arena.game.outcome, arena.game.over, arena.game.legal()) == (0, "loss", True, [])
    assert arena.seen(SiegeEnded) == [SiegeEnded("loss")]


def test_surviving_the_last_day_wins_and_a_loss_in_endless_play_does_not_undo_it():
    arena = Arena(days=2)
    arena.start()
    arena.sleep()
    assert arena.game.outcome is None
    arena.start()
    arena.finish_day()
    assert (arena.game.outcome, arena.game.over, arena.game.legal()) == ("win", True, [NextMorning()])
    arena.do(NextMorning())
    assert (arena.view.day, arena.view.endless, arena.game.over) == (3, True, False)
    arena.start(*["runner"] * 20, gap=0)
    arena.wait(10)
    assert (arena.view.phase, arena.game.outcome) == ("lost", "win")


def test_a_second_is_twenty_ticks_and_time_stands_still_in_the_morning():
    arena = Arena()
    arena.game.advance(100)
    assert arena.game.tick == 0
    arena.start()
    foe = arena.stand("walker", 12, still=False)
    arena.game.advance(20)
    assert arena.world.chart.steps[foe.step].cell == (13, 8)


def test_three_of_five_cards_are_picked_and_paid_for():
    arena = Arena(card("dear", "town", cost={"food": 7}))
    assert len(set(arena.state.offer)) == 5
    arena.state.offer = ["dear", "tower", "cottage", "wall", "flag"]
    for x, id in enumerate(arena.state.offer[:3], 20):
        arena.do(Play(id, (x, 5)))
    assert arena.view.stores["food"] == 93
    assert arena.view.refusal(Play("wall", (20, 4))) == "You have no picks left today."
    assert arena.view.refusal(Play("tower", (20, 4))) == "That card is not on offer."


def test_a_card_that_cannot_be_paid_for_says_what_is_short():
    arena = Arena(card("dear", "town", cost={"food": 103, "metal": 101, "money": 1}))
    arena.state.offer = ["dear"]
    assert arena.view.unavailable(Play("dear")) == "You are short of 3 food, 1 metal."


def test_towns_and_temples_raise_the_offer_to_seven_at_most():
    ability = {"cost": {}, "effects": [{"do": "draw"}]}
    arena = Arena(card("fair", "town", offers=1), card("seer", "temple", offers=1, ability=ability))
    sizes = []
    for x, id in enumerate(["fair", "seer", "fair"], 20):
        arena.put(id, (x, 5))
        arena.start()
        arena.sleep()
        sizes.append(len(arena.view.offer))
    assert sizes == [6, 7, 7]


def test_a_pick_may_be_passed_for_resources_and_starting_the_day_passes_the_rest():
    arena = Arena()
    arena.state.stores = {"food": 0, "timber": 1, "metal": 0, "money": 9}
    arena.do(Pass("metal"))
    arena.do(StartDay())
    assert arena.view.stores == {"food": 3, "timber": 4, "metal": 3, "money": 9}


def test_the_morning_brings_what_the_shrine_and_the_towns_give():
    arena = Arena(card("farm", "town", income={"food": 5}))
    arena.put("farm", (20, 5))
    arena.start()
    promised = arena.view.income
    arena.sleep()
    assert arena.seen(MorningCame)[0].harvest == promised
    assert arena.view.stores["food"] == 100 + 5 + arena.world.difficulty.income["food"]


def test_the_day_moves_on_as_the_wave_is_killed_or_gets_through():
    arena = Arena()
    arena.start(*["runner"] * 6, gap=3, endless=False)
    lights = [arena.view.light]
    for _ in range(6):
        arena.wait(3)
        lights.append(arena.view.light)
    assert lights == ["dawn", "dawn", "noon", "noon", "dusk", "night", "night"]
    assert arena.view.phase == "dusk"


def test_what_an_enemy_leaves_is_counted_from_the_start_so_the_sun_never_goes_back():
    arena = Arena(enemy("sack", speed=5, leaves={"enemy": "runner", "count": 2}))
    arena.put("tower", (20, 7))
    arena.start("sack", "sack", gap=0, endless=False)
    arena.finish_day()
    assert arena.view.wave_progress == (6, 6)


def test_a_chain_of_enemies_that_leave_others_is_counted_to_its_end():
    sack = enemy("sack", speed=5, leaves={"enemy": "runner", "count": 2})
    arena = Arena(sack, enemy("cart", speed=5, leaves={"enemy": "sack", "count": 3}))
    arena.put("tower", (20, 7))
    arena.start("cart", gap=0, endless=False)
    arena.finish_day()
    assert arena.view.wave_progress == (10, 10)


def test_dusk_reports_what_each_building_did_and_what_got_through():
    arena = Arena(enemy("tank", speed=5, armour=[{"types": ["heavy"]}]))
    tower = arena.put("tower", (20, 7))
    arena.put("cottage", (20, 3))
    arena.start("tank", "walker", gap=0)
    arena.finish_day()
    report = arena.view.report()
    assert [(each.id, number) for each, number in report.got_through] == [("tank", 1)]
    assert (report.kills, report.lives_lost, report.deeds[0].id) == (1, 1, tower.id)
    assert [each.text for each in report.deeds] == ["1 kill, 1 damage, 1 hit stopped by heavy armour", "gave 2 workers"]


def test_a_given_card_is_free_and_a_spawned_enemy_leads_the_first_wave():
    game = Siege.start(game_content(), SiegeSetup(give=("ballista", "meteor"), spawn=("black_knight",)))
    view = game.view()
    stores = view.stores
    game.apply(Play("ballista", view.cells_for(view.hand[0])[0]))
    assert (view.stores, view.picks, view.hand[0].id) == (stores, 3, "meteor")
    game.apply(StartDay())
    assert next(each.enemy for each in game.advance(1) if isinstance(each, Spawned)) == "black_knight"
    assert view.refusal(Cast("meteor", view.road.gate)) is None


def test_cards_are_played_only_in_the_morning():
    arena = Arena()
    arena.start()
    with pytest.raises(Refused, match="only be done in the morning"):
        arena.put("tower", (20, 7))
