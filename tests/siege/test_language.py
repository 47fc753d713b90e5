"""The rules language in a siege. `examples/mechanics/siege.yaml` shows each mechanic; these are its limits."""

import pytest

from shrinehold.bots.siege.greedy import GreedyBot
from shrinehold.content.checking.parts import problems_within
from shrinehold.content.library import Content
from shrinehold.siege.actions import Cast, SetResting
from shrinehold.siege.events import SoldierCame, SoldierLeft
from tests.siege.arena import RULES, Arena, card, define, enemy, game_content, lost


def spell(id, *effects):
    return card(id, "spell", effects=effects)


MILITIA = define("soldiers", "guardsman", body=1, attack={"cooldown": 120})
BARRACKS = card("guard_post", "defender", soldiers={"soldier": "guardsman", "count": 1, "returns": 5})


def test_a_soldier_holds_one_enemy_until_he_falls_and_returns_in_time():
    arena = Arena(MILITIA, BARRACKS, enemy("brute", body=50))
    arena.put("guard_post", (20, 7))
    arena.start()
    first, second = (arena.stand("brute", x, still=False) for x in (18, 17))
    arena.wait(2)
    assert (first.pace, second.pace > 0) == (0, True)
    arena.wait(1)
    assert [each.fell for each in arena.seen(SoldierLeft)] == [True] and first.pace > 0
    arena.wait(4)
    assert len(arena.seen(SoldierCame)) == 1
    arena.wait(1)
    assert len(arena.seen(SoldierCame)) == 2


def test_soldiers_go_home_at_nightfall():
    arena = Arena(MILITIA, BARRACKS)
    arena.put("guard_post", (20, 7))
    arena.start()
    arena.wait(1)
    assert len(arena.view.guards()) == 1
    arena.finish_day()
    assert arena.view.guards() == []


@pytest.mark.parametrize("hold", ["soldier", "stun"])
def test_an_enemy_can_be_stopped_only_so_long(hold):
    wall = define("soldiers", "guardsman", armour=[{"types": ["heavy"]}], attack={"cooldown": 120})
    arena = Arena(wall, BARRACKS, spell("daze", {"do": "apply", "status": "stunned", "for": 1000}))
    if hold == "soldier":
        arena.put("guard_post", (20, 7))
    arena.start()
    foe = arena.stand("dummy", 20, still=False)
    if hold == "stun":
        arena.cast("daze", (20, 8))
    arena.wait(RULES.longest_stop - 1)
    assert foe.pace == 0
    arena.wait(3)
    assert foe.pace == foe.speed


def test_enemies_that_summon_each_other_run_out():
    breeder = enemy(
        "breeder", speed=10, triggers=[{"when": "arrival", "effects": [{"do": "summon", "enemy": "breeder"}]}]
    )
    harmless = define("bonuses", "mercy", auras=[{"to": "invaders", "at_most": {"lives_taken": 0}}])
    arena = Arena(breeder, harmless)
    arena.take("mercy")
    arena.start(*["breeder"] * 8)
    arena.finish_day()
    assert arena.state.today.gone == 8 + RULES.most_summoned and arena.view.lives == arena.view.max_lives


def test_a_blast_sets_off_the_triggers_of_a_whole_crowd():
    payer = enemy("payer", triggers=[{"when": "death", "effects": [{"do": "gain", "resources": {"metal": 1}}]}])
    arena = Arena(payer, spell("boom", {"do": "hit", "damage": "area"}))
    arena.start()
    for _ in range(300):
        arena.stand("payer", 20)
    arena.cast("boom", (20, 8))
    assert arena.view.stores["metal"] == 400


@pytest.mark.parametrize("late", range(0, 20, 7))
def test_a_status_of_three_seconds_has_three_seconds_whenever_it_is_given(late):
    arena = Arena(spell("sting", {"do": "apply", "status": "poisoned", "stacks": 2}))
    arena.start()
    foe = arena.stand("dummy", 20)
    arena.game.advance(late)
    arena.cast("sting", (20, 8))
    arena.wait(10)
    assert lost(foe) == 6


def test_fractions_of_damage_add_up():
    arena = Arena(enemy("soft", body=10_000, auras=[{"scales": {"damage_taken": 125}}]))
    arena.put("tower", (20, 7))
    arena.start()
    foe = arena.stand("soft", 20)
    arena.wait(8)
    assert lost(foe) == 10


def test_the_auras_of_a_building_end_while_it_is_idle():
    arena = Arena(card("horn", "defender", workers=4, auras=[{"to": "defenders", "adds": {"range": 2}}]))
    horn = arena.put("horn", (20, 6))
    tower = arena.put("wall", (20, 7))
    assert arena.view.placed_by_id(tower.id).range == 3
    arena.do(SetResting(horn.id, True))
    assert arena.view.placed_by_id(tower.id).range == 1


def test_a_preview_gives_the_odds_and_rolls_no_dice():
    arena = Arena(spell("gamble", {"do": "destroy", "if": {"chance": 30}}))
    arena.start()
    foe = arena.stand("dummy", 20)
    arena.state.hand.append("gamble")
    before = arena.game.save()
    found = arena.view.foresee(Cast("gamble", (20, 8)))
    assert [(round(odds, 2), result.killed) for odds, result in found] == [(0.7, ()), (0.3, (foe.id,))]
    assert arena.game.save() == before


@pytest.mark.parametrize(
    ("definition", "path"),
    [
        (enemy("x", triggers=[{"when": "trained", "effects": [{"do": "draw"}]}]), ("triggers", 0, "when")),
        (card("x", "town", triggers=[{"when": "morning", "effects": [{"do": "hit"}]}]), ("triggers", 0, "effects", 0)),
        (card("x", "town", auras=[{"adds": {"picks": 1}}]), ("auras", 0)),
        (card("x", "spell", effects=[{"do": "hit"}], keywords=["flying"]), ("keywords",)),
        (card("x", "defender", attack={"only": {"chance": 50}}), ("attack", "only", "chance")),
        (card("x", "defender"), ()),
        (spell("x", {"do": "summon"}), ("effects", 0)),
        (spell("x", {"do": "slow", "to": "enemies", "radius": 2}), ("effects", 0, "to")),
        (spell("x", {"do": "reward", "tag": "nature"}), ("effects", 0, "tag")),
    ],
)
def test_what_makes_no_sense_in_a_siege_gets_one_placed_message(definition, path):
    content = Content([*game_content(), definition])
    assert [each.path for each in problems_within(definition, content)] == [path]


@pytest.mark.parametrize("helpful", ["a", "b"])
@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ({"do": "apply", "status": "poisoned"}, {"do": "apply", "status": "silenced", "to": "self"}),
        ({"do": "gain", "resources": {"money": 1}}, {"do": "strengthen", "body": 1}),
    ],
)
def test_the_bot_prefers_a_helpful_trigger_to_a_harmful_one(helpful, good, bad):
    towers = [
        card(id, "defender", attack={}, triggers=[{"when": "strike", "effects": [good if id == helpful else bad]}])
        for id in "ab"
    ]
    arena = Arena(*towers)
    arena.state.offer = ["a", "b"]
    assert GreedyBot().choose(arena.view).card == helpful


def test_an_enemy_can_be_hidden_from_all_but_the_towers_that_an_aura_makes_keen():
    hidden = [{"if": {"not": {"who": "target", "has": "keen"}}, "forbids": ["be_aimed_at"]}]
    radar = card("radar", "defender", auras=[{"to": {"who": "defenders", "within": 1}, "status": "keen"}])
    arena = Arena(define("siege_statuses", "keen"), enemy("lurker", body=100, auras=hidden), radar)
    arena.put("radar", (20, 6))
    keen, blind = arena.put("tower", (20, 7)), arena.put("tower", (20, 9))
    arena.start()
    arena.stand("lurker", 20)
    arena.wait(3)
    assert (keen.tally.shots, blind.tally.shots) == (3, 0)


@pytest.mark.parametrize(("type", "cell"), [("trap", (20, 8)), ("defender", (20, 7))])
def test_a_card_that_destroys_itself_leaves_the_map(type, cell):
    used_up = [{"when": "strike", "effects": [{"do": "destroy", "to": "self"}]}]
    arena = Arena(card("petard", type, attack={}, triggers=used_up))
    arena.put("petard", cell).training = 1
    arena.start()
    foe = arena.stand("dummy", 20)
    arena.wait(20)
    assert (lost(foe), arena.view.placed(), arena.view.walkers()) == (1, [], [])
