from shrinehold.duel.actions import Attack, Move, Play, Turn
from shrinehold.duel.view import Intent
from tests.duel.table import Table, letters


def test_an_automate_takes_no_orders():
    table = Table()
    hound = table.put((2, 2), card="clockwork_hound")
    for order in Move(hound.id, (2, 1)), Turn(hound.id, "north"), Attack(hound.id, table.foe((3, 2)).cell):
        assert table.refusal(order) == "An Automate takes no orders."


def test_a_hunter_shows_both_players_its_intent_and_acts_at_its_owners_turn_end():
    table = Table()
    hound, prey = table.foe((4, 0), card="clockwork_hound"), table.put((1, 0), facing="west")
    intent = {hound.id: Intent(1, (4, 0), ((3, 0), (2, 0)), (1, 0), 1)}
    assert table.game.view(0).intents == table.game.view(1).intents == intent
    table.end()
    assert hound.cell == (4, 0)
    table.end()
    assert (hound.cell, letters(prey)) == ((2, 0), "rr-")


def test_a_preview_shows_the_intents_that_its_action_leads_to():
    table = Table()
    table.own.hand = ("wooden_top",)
    table.foe((3, 3))
    assert table.game.view().intents_after(Play("wooden_top", (1, 3))) == [Intent(0, (1, 3), ((2, 3),), (3, 3), 1)]


def test_a_guard_stays_and_shoots_the_nearest_in_range():
    table = Table()
    sentry, near, far = table.put((1, 1), card="sentry"), table.foe((3, 1)), table.foe((1, 4))
    table.end()
    assert (sentry.cell, letters(near), letters(far)) == ((1, 1), "rr-", "rrr")


def test_a_top_is_launched_away_from_the_hero_and_veers_at_an_enemy_in_line():
    table = Table()
    top, foe = table.play("razor_top", (0, 2)), table.foe((3, 1), facing="east")
    assert top.facing == "north"
    table.end()
    assert (top.cell, letters(foe)) == ((2, 1), "r--")


def test_a_top_bounces_off_the_edge():
    table = Table()
    top = table.play("iron_top", (0, 1))
    table.end()
    assert top.cell == (1, 0)


def test_a_web_holds_its_target_until_the_casters_next_turn():
    table = Table()
    foe, hound, friend = table.foe((2, 3)), table.foe((6, 0), card="clockwork_hound"), table.put((2, 4))
    table.play("spider_web", foe.cell), table.play("spider_web", hound.cell), table.play("stone_throw", foe.cell)
    table.end()
    assert table.refusal(Move(foe.id, (2, 2))) == "Web: It cannot move."
    assert table.refusal(Attack(foe.id, friend.cell)) is None
    table.end()
    assert (foe.cell, hound.cell) == ((2, 3), (6, 0)) and not table.has(foe, "web")
