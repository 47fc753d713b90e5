import pytest

from shrinehold.duel import hearts
from tests.rules.duels import spell, table_with


def crowd(card):
    """The hero stands at (0, 3) and the rival at (6, 3)."""
    table = table_with(card, mark="")
    named = {
        "hero": table.hero,
        "rival": table.rival,
        "friend": table.put((1, 3), "rrrrr"),
        "wolf": table.put((4, 0), "rrrr-", card="grey_wolf"),
        "near": table.foe((2, 3), "rrrr", statuses=["mark"]),
        "far": table.foe((5, 0), "rrr", weapon={"attack": 4}),
    }
    return table, named


def lost(card, aim="near"):
    table, named = crowd(card)
    before = {name: hearts.full(each.hearts) for name, each in named.items()}
    table.play("odd", named[aim].cell)
    return {name: gone for name, each in named.items() if (gone := before[name] - hearts.full(each.hearts))}


@pytest.mark.parametrize(
    ("selector", "found"),
    [
        ("friends", "friend wolf"),
        ("allies", "hero friend wolf"),
        ("others", "rival friend wolf near far"),
        ("{hero: false}", "friend wolf near far"),
        ("{who: enemies, within: 2}", "near"),
        ("{who: enemies, beyond: 2}", "rival far"),
        ("{within: 1, from: target}", "friend near"),
        ("{tag: nature}", "wolf"),
        ("{has: mark}", "near"),
        ("{is: grey_wolf}", "wolf"),
        ("{wounded: true}", "wolf"),
        ("{stat: attack, at_least: 2}", "wolf far"),
        ("{stat: attack, at_least: {stat: health, of: it}}", "far"),
        ("{any: [{has: mark}, {tag: nature}]}", "wolf near"),
        ("{who: enemies, not: {who: allies, within: 1}}", "rival"),
        ("{who: enemies, lowest: health}", "far"),
        ("{who: enemies, highest: distance}", "far"),
        ("{who: enemies, lowest: distance, take: 2}", "rival near"),
        ("{who: cells, shape: row, from: middle, free: false}", "hero rival friend near"),
        ("{shape: around, from: target}", "friend"),
    ],
)
def test_a_selector_finds_just_those_for_whom_all_its_keys_hold(selector, found):
    assert list(lost(spell(f"{{do: hit, to: {selector}}}", "enemy"))) == found.split()


@pytest.mark.parametrize(
    ("amount", "number"),
    [
        ("{count: friends}", 2),
        ("{count: friends, plus: 1}", 3),
        ("{stat: attack, of: enemies}", 6),
        ("{stat: health, of: target, percent: 50}", 2),
        ("{stat: health, of: target, per: 3}", 1),
        ("{stat: health, of: target, minus: 1}", 3),
        ("{stacks: mark, of: target, times: {count: allies}}", 3),
        ("{base: 9, at_most: {count: friends}}", 2),
        ("{count: {tag: top}, at_least: 1}", 1),
        ("{base: -5}", None),
    ],
)
def test_a_formula_comes_to_what_it_says(amount, number):
    assert lost(spell(f"{{do: hit, to: rival, power: {amount}}}", "enemy")).get("rival") == number


def test_an_amount_is_worked_out_for_all_before_the_first_is_touched():
    harm = lost(spell("{do: hit, to: {hero: false}, power: {count: {hero: false}}}", "enemy"))
    assert harm == {"friend": 4, "wolf": 4, "near": 4, "far": 3}


@pytest.mark.parametrize(("aim", "harm"), [("near", {"near": 3, "hero": 1}), ("far", {"far": 3, "rival": 3})])
def test_an_effect_can_ask_what_the_one_before_did(aim, harm):
    effects = "{do: hit, power: 3}, {do: hit, to: rival, power: last, if: {last: killed}}"
    assert lost(spell(effects + ", {do: hit, to: hero, if: {last: skipped}}", "enemy"), aim) == harm


def test_a_repeated_effect_chooses_anew_each_time():
    assert lost(spell("{do: hit, power: 3, to: {who: enemies, lowest: health}, repeat: 2}", "enemy")) == {
        "far": 3,
        "near": 3,
    }
