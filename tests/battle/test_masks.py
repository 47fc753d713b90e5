"""Sets of hexes as bits give what going hex by hex gives."""

import pytest

from shrinehold.battle.fields.generation import make_field
from shrinehold.battle.fields.layout import USUAL
from shrinehold.battle.fields.masks import BIT, HEXES, disc, hexes_in
from shrinehold.battle.play import movement
from shrinehold.core.dice import Dice
from tests.battle.arena import Arena, at, dummy, unit
from tests.core.walks import costs_to

FIELDS = [("grassland", 1), ("woodland", 2), ("mountain", 3)]


def test_a_disc_holds_the_hexes_that_near_and_never_wraps_round_an_edge():
    for hex in HEXES.all:
        assert [sorted(hexes_in(disc(hex, radius))) for radius in range(4)] == [HEXES.disc(hex, n) for n in range(4)]


@pytest.mark.parametrize(("terrain", "seed"), FIELDS)
def test_what_is_in_range_is_what_has_a_clear_line(content, terrain, seed):
    field = make_field(content, content[terrain], seed)
    grounds = field.grounds

    def sees(one, other):
        eye = grounds[one].height | grounds[other].height
        return not all(any(grounds[each].screens > eye for each in line) for line in HEXES.lines(one, other))

    for origin in USUAL[seed::4]:
        downhill = [grounds[origin].height > each.height for each in grounds]
        near = [each for each in USUAL if HEXES.apart[origin][each] <= 4 + downhill[each]]
        assert list(hexes_in(field.in_range(origin, 4))) == [each for each in near if sees(origin, each)]


@pytest.mark.parametrize(("terrain", "seed"), FIELDS)
def test_a_walk_costs_what_its_cheapest_path_does(content, terrain, seed):
    field = make_field(content, content[terrain], seed)
    steps = [each.cost for each in field.grounds]
    for start in Dice(seed).shuffled(hexes_in(field.open))[:12]:
        back = costs_to(HEXES, steps, [start])
        costs = {each: back[each] - steps[start] + steps[each] for each in hexes_in(field.open)}
        for budget, within in enumerate(movement.spread(BIT[start], 6, field.step_costs)):
            assert list(hexes_in(within)) == [each for each, cost in costs.items() if cost <= budget]


@pytest.mark.parametrize(
    ("kind", "has", "farthest"),
    [
        ("rogue_class", {}, 6),
        ("rogue_class", {"second": "archer_class", "skills": ("tumble",)}, 9),
        ("rogue_class", {"items": ("blink_scroll",)}, 11),
        ("cleric_class", {"items": ("blink_scroll",)}, 5),
    ],
)
def test_a_unit_with_two_interactions_threatens_what_it_can_hit_after_a_leap(content, kind, has, farthest):
    arena = Arena(content, [dummy(11, 0)], [unit(kind, 0, **has)])
    threatened = arena.view.threatened_by(arena.units[1])
    assert max(column for column in range(12) if at(column) in threatened) == farthest


def test_a_leap_at_one_foe_threatens_those_beyond_it(content):
    arena = Arena(content, [dummy(11, 0), dummy(4)], [unit("rogue_class", 0, skills=("shadow_step", "throwing_knife"))])
    beyond = at(7 + content["throwing_knife"].range, 3)
    assert beyond in arena.view.threatened_by(arena.units[2])
    arena.units[1].hex = at(11, 7)
    assert beyond not in arena.view.threatened_by(arena.units[2])
