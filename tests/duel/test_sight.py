from shrinehold.duel.actions import Attack, EndTurn, Move, Play, Undo
from shrinehold.duel.events import Arrived, StoppedShort, TurnBegan
from shrinehold.duel.view import Intent
from tests.duel.table import Table, darken, letters, marks_at


def in_the_dark():
    table = Table()
    darken(table.world, 0)
    return table


def test_a_blind_player_sees_only_the_eight_cells_around_their_hero():
    table = Table()
    table.do(Move(0, (1, 3)))
    near, _ = table.foe((2, 4)), table.put((3, 3))
    table.end()
    table.play("blinding_dust")
    table.end()
    table.state.marks = marks_at((2, 2), (4, 4))
    view = table.game.view()
    assert (set(view.world.standing), view.state.marks) == ({(1, 3), near.cell}, marks_at((2, 2)))
    assert view.state.tiles.count("unseen") == 49 - 9 and "unseen" not in table.game.view(1).state.tiles
    assert (view.sees_other, view.other.hand, view.other.mana) == (False, (), 0)
    table.end()
    assert "unseen" not in table.game.view(0).state.tiles


def test_fog_blinds_both():
    table = Table()
    table.play("fog")
    assert [table.game.view(seat).state.tiles.count("unseen") for seat in (0, 1)] == [43, 43]


def test_a_step_into_an_unseen_entity_stops_short_and_its_preview_gives_nothing_away():
    table = in_the_dark()
    table.foe((3, 3))
    assert table.game.view().preview(Move(0, (4, 3))).after.entity(0).cell == (4, 3)
    events = table.do(Move(0, (4, 3)))
    assert (table.hero.cell, table.hero.energy) == ((2, 3), 2) and isinstance(events[-1], StoppedShort)


def test_a_refusal_is_the_same_whether_or_not_something_stands_in_the_dark():
    table = in_the_dark()
    table.foe((2, 3))
    table.own.hand = ("spark", "squire")
    for action in (lambda at: Play("spark", at), lambda at: Play("squire", at), lambda at: Attack(0, at)):
        assert table.refusal(action((2, 3))) == table.refusal(action((0, 1))) is not None


def test_a_move_that_showed_something_cannot_be_undone():
    table = in_the_dark()
    friend = table.put((1, 2))
    table.do(Move(friend.id, (1, 4)))
    assert table.refusal(Undo()) is None
    for move in Move(friend.id, (2, 2)), Move(0, (1, 3)):
        table.do(move)
        assert table.refusal(Undo())


def test_what_happens_in_the_dark_is_not_told():
    table = in_the_dark()
    table.end()
    table.other.hand, table.other.mana = ("squire", "squire"), 2
    assert table.do(Play("squire", (5, 3))) == table.do(Move(1, (6, 1))) == []
    assert any(isinstance(each, Arrived) for each in table.do(Play("squire", (5, 1)), seen_by=1))


def test_a_blow_from_the_dark_shows_the_wound_and_not_the_striker():
    table = in_the_dark()
    table.foe((3, 3), card="sentry")
    assert table.game.view().intents == {}
    table.end()
    events = table.do(EndTurn())
    assert letters(table.hero).endswith("r-") and isinstance(events[1], TurnBegan)
    assert {each.who.id for each in events if hasattr(each, "who")} == {0}


def test_an_intent_is_shown_only_as_far_as_the_light_goes():
    table = in_the_dark()
    top = table.put((0, 4), card="razor_top", facing="east")
    assert table.game.view().intents == {top.id: Intent(0, (0, 4), ((1, 4),))}


def test_the_others_hand_and_the_order_of_both_decks_are_face_down():
    table = Table()
    table.other.hand = ("spark",)
    view = table.game.view()
    assert set(view.other.hand + view.other.deck + view.own.deck) == {""}
    assert list(view.undrawn) == sorted(table.own.deck)
