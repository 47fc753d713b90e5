from shrinehold.duel.actions import Attack, Move, Undo
from shrinehold.duel.events import Triggered
from shrinehold.rules.world import MOST_FIRINGS
from tests.duel.table import letters
from tests.rules.duels import spell, table_with

STONE = "effects: [{do: grant, heart: stone, to: self}]"


def test_triggers_fire_oldest_first_and_a_cards_before_its_statuses():
    watch = "triggers: [{when: damaged, of: enemies, effects: [{do: grant, heart: %s, to: hero}]}]"
    table = table_with(watch % "stone", eager=watch % "energy", calm=watch % "nature")
    table.put((2, 2), card="odd", statuses=["eager"])
    table.put((1, 2), statuses=["calm"])
    table.play("spark", table.foe((3, 3)).cell)
    assert letters(table.hero).endswith("sen")


def test_a_limit_counts_by_the_turn_or_by_the_game_and_every_skips():
    counts = {}
    for keys in ("limit: 1", "limit: 3, per: game", "every: 2"):
        table = table_with(f"triggers: [{{when: spell, {keys}, {STONE}}}]")
        bearer = table.put((2, 2), card="odd")
        for _ in range(2):
            for _ in range(3):
                table.play("insight")
            table.end(2)
        counts[keys] = bearer.hearts.count("stone")
    assert counts == {"limit: 1": 2, "limit: 3, per: game": 3, "every: 2": 3}


def test_a_trigger_knows_the_other_party_and_the_amount_of_its_moment():
    table = table_with("triggers: [{when: damaged, effects: [{do: hit, power: that_much}]}]")
    foe, attacker = table.foe((3, 2), card="odd", facing="east"), table.put((2, 2), weapon={"attack": 2})
    table.do(Attack(attacker.id, foe.cell))
    assert (letters(foe), letters(attacker)) == ("r--", "r--")


def test_damage_that_nobody_dealt_has_no_target():
    table = table_with(vengeful="triggers: [{when: damaged, effects: [{do: hit}]}]")
    table.state.turn = 27
    table.state.seat = 1
    table.world.give(table.hero, "vengeful", 1, None, table.hero)
    table.end()
    assert letters(table.hero).count("-") == 1


def test_what_has_happened_is_counted_for_the_dead_too_and_forgotten_with_the_turn():
    table = table_with("type: spell, effects: [{do: hit, to: rival, power: {happened: death, of: enemies}}]")
    for cell in (2, 2), (2, 3):
        table.play("spark", table.foe(cell, "r").cell)
    table.play("odd")
    table.end(2)
    table.play("odd")
    assert letters(table.rival).count("-") == 2


def test_a_chain_of_triggers_ends():
    table = table_with("triggers: [{when: damaged, effects: [{do: heal, to: self}, {do: hit, to: self}]}]")
    foe = table.foe((2, 2), card="odd")
    table.own.hand = ("spark",)
    events = table.do(table.game.read_action({"do": "play", "card": "spark", "cell": foe.cell}))
    assert sum(isinstance(each, Triggered) for each in events) == MOST_FIRINGS and not table.world.due


def test_a_move_that_set_something_off_cannot_be_undone():
    table = table_with(f"triggers: [{{when: moved, if: {{amount: that_much, at_least: 2}}, {STONE}}}]")
    walker = table.put((2, 2), card="odd", energy=3)
    table.do(Move(walker.id, (2, 1)))
    assert Undo() in table.game.legal()
    table.do(Move(walker.id, (4, 1)))
    assert Undo() not in table.game.legal() and letters(walker) == "rrrs"


def test_a_trigger_before_a_card_can_cancel_it_and_the_card_is_still_spent():
    effects = "[{do: cancel}, {do: remove, status: hush, to: self}]"
    table = table_with(hush="triggers: [{when: playing, of: rival, if: {by: spell}, effects: " + effects + "}]")
    rival = table.world.entity(1)
    table.world.give(rival, "hush", 1, None, rival)
    foe = table.foe((2, 3), "rrr")
    table.play("archer", (0, 2))
    table.play("spark", foe.cell)
    assert (foe.hearts.count("empty"), table.world.state.sides[0].discard[-2:]) == (0, ("archer", "spark"))
    table.play("spark", foe.cell)
    assert foe.hearts.count("empty") == 1 and (0, 2) in table.world.standing


def test_an_effect_that_was_skipped_did_not_work():
    hit, draw = "{do: hit, to: rival", "{do: draw, if: {who: hero, wounded: true}}"
    table = table_with(spell(f"{hit}}}, {draw}, {hit}, if: {{last: worked}}}}"))
    table.play("odd")
    assert table.world.entity(1).hearts.count("empty") == 1
