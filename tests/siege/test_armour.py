import pytest
from hypothesis import given
from hypothesis import strategies as st

from shrinehold.siege.combat.armour import Armour
from shrinehold.siege.definitions.armour import Layer
from shrinehold.siege.definitions.effects.harming import Hit
from shrinehold.siege.definitions.enemies import Enemy, Weapon
from shrinehold.siege.views.dummy import Dummy
from tests.siege.arena import game_content

PLAIN, FIRE, WATER, SPARK = Hit(), Hit(element="fire"), Hit(element="water"), Hit(element="electric")
HEAVY, PIERCING, CURSED = Hit(damage="heavy"), Hit(damage="piercing"), Hit(damage="cursed")
DUMMY = Dummy(game_content())


class Wearer:
    def __init__(self, layers, body, traits):
        self.armour = Armour.new(layers, body)
        self.layers, self.foe = self.armour.layers, DUMMY.dressed("", self.armour, traits)

    @property
    def body(self):
        return self.armour.body

    def take(self, hit, tick):
        return DUMMY.hit(self.foe, hit, hit.power, tick)


def blow(power=1, element=None, **kinds):
    return Hit(damage=tuple(kind for kind, on in kinds.items() if on) or "normal", element=element, power=power)


def wearing(*layers, body=5, traits=()):
    """A layer is written as `"heavy blessed 2"`."""
    words = [layer.split() for layer in layers]
    return Wearer([Layer(types=tuple(each[:-1]), pieces=int(each[-1])) for each in words], body, traits)


def after(armour, *hits):
    """The pieces of each layer, and then the body."""
    for hit in hits:
        armour.take(hit, 0)
    return [*(layer.pieces for layer in armour.layers), armour.body]


def test_any_hit_kills_flesh_whatever_it_wears():
    assert after(wearing("heavy 3", traits=("flesh",)), PLAIN)[-1] == 0


@pytest.mark.parametrize("trait", ["burning", "electric"])
def test_water_kills_the_burning_and_the_electric(trait):
    assert after(wearing("heavy blessed 3", traits=(trait,)), WATER)[-1] == 0
    assert after(wearing(traits=(trait,)), PLAIN, FIRE, SPARK) == [2]


def test_on_others_water_is_a_hit_like_any_other():
    assert after(wearing("normal 2", traits=("frozen",)), WATER) == [1, 5]


def test_a_hit_lands_on_the_outermost_layer_that_is_left():
    assert after(wearing("metal 1", "normal 2"), PLAIN, PLAIN) == [0, 1, 5]


def test_electricity_passes_all_that_conducts_without_touching_it():
    armour = wearing("heavy blessed conducts 1", "metal 2", "normal 2", "metal 1")
    assert after(armour, SPARK) == [1, 2, 1, 1, 5]
    assert after(armour, SPARK, SPARK) == [1, 2, 0, 1, 4]
    assert armour.layers[0].blessed(0)


def test_a_hit_that_is_not_heavy_does_nothing_to_a_heavy_layer_or_its_blessing():
    armour = wearing("heavy blessed 2")
    assert [mark.kind for mark in armour.take(blow(power=9, cursed=True), 0)] == ["blocked"]
    assert after(armour) == [2, 5] and armour.layers[0].blessed(0)


def test_piercing_takes_all_of_the_layer_under_heavy_armour():
    assert after(wearing("heavy 1", "normal 3", "normal 2"), PIERCING) == [1, 0, 2, 5]
    assert after(wearing("normal 3"), PIERCING) == [2, 5]


def test_a_second_heavy_layer_stops_piercing_even_across_a_layer_that_is_gone():
    assert after(wearing("heavy 1", "normal 1", "heavy 1"), PIERCING, PIERCING) == [1, 0, 1, 5]


def test_a_piercing_spark_lands_directly_under_the_heavy_layer_though_that_conducts():
    assert after(wearing("heavy 1", "conducts 3"), blow(piercing=True, element="electric")) == [1, 0, 5]


def test_what_piercing_reaches_may_absorb_it_or_melt():
    assert after(wearing("heavy 1", "blessed 3"), PIERCING) == [1, 3, 5]
    assert after(wearing("heavy 1", "metal 3"), blow(piercing=True, element="fire", power=3)) == [1, 0, 4]


def test_heavy_and_piercing_together_break_the_heavy_layer_itself():
    assert after(wearing("heavy 2", "normal 1"), blow(heavy=True, piercing=True)) == [1, 1, 5]


def test_a_blessing_returns_four_seconds_after_it_was_lost_whatever_lands_between():
    armour = wearing("blessed 3")
    assert [armour.take(PLAIN, tick)[0].kind for tick in (10, 50, 89, 90)] == [
        "blessing",
        "pieces",
        "pieces",
        "blessing",
    ]


def test_a_curse_is_absorbed_by_a_blessing_that_is_up_and_ends_it():
    armour = wearing("blessed 2")
    assert after(armour, CURSED) == [2, 5]
    assert not armour.layers[0].blessed(10_000)


def test_a_curse_goes_on_through_a_blessing_that_is_waiting_to_return():
    armour = wearing("blessed 2")
    assert after(armour, PLAIN, CURSED) == [1, 5]
    assert not armour.layers[0].blessed(10_000)


def test_nothing_spills_over_to_the_next_layer():
    assert after(wearing("normal 2", "normal 2"), blow(power=9)) == [0, 2, 5]


def test_the_body_loses_the_power_down_to_nothing():
    assert after(wearing(), blow(power=3)) == [2]
    assert after(wearing(), blow(power=9)) == [0]


def test_melting_chains_with_a_plain_fire_hit_of_power_one():
    fierce = blow(element="fire", power=3, heavy=True, cursed=True)
    assert after(wearing("metal 3", "melts 1", "normal 2"), fierce) == [0, 0, 1, 5]
    assert after(wearing("metal 1", "heavy 1"), fierce) == [0, 1, 5]
    assert after(wearing("metal 1", "blessed 1"), fierce) == [0, 1, 5]


def test_only_fire_melts_and_only_a_layer_that_it_destroys():
    assert after(wearing("metal 2"), FIRE) == [1, 5]
    assert after(wearing("metal 1"), HEAVY) == [0, 5]
    assert after(wearing("conducts 1"), FIRE) == [0, 5]


def test_fire_lands_twice_on_the_frozen_but_melting_does_not():
    assert after(wearing(traits=("frozen",)), FIRE) == [3]
    assert after(wearing("metal 1", traits=("frozen",)), FIRE) == [0, 3]


layers = st.builds(
    Layer,
    types=st.lists(st.sampled_from(["normal", "heavy", "heavy", "blessed", "metal", "conducts"]), min_size=1).map(
        tuple
    ),
    pieces=st.integers(1, 3),
)
traits = st.lists(st.sampled_from(["burning", "frozen"]), max_size=1).map(tuple)
weapons = st.builds(Weapon, st.booleans(), st.booleans(), st.sampled_from([None, "fire", "water", "electric"]))


@given(st.lists(layers, max_size=4), traits, st.lists(weapons, min_size=12, max_size=12))
def test_the_check_for_enemies_that_nothing_can_hurt_agrees_with_the_rule(armour, traits, weapons):
    enemy = Enemy(id="x", name="X", armour=tuple(armour), body=2, traits=traits)
    for weapon in weapons:
        worn = Wearer(enemy.armour, enemy.body, traits)
        for _ in range(40):
            worn.take(blow(heavy=weapon.heavy, piercing=weapon.piercing, element=weapon.element), 0)
        assert weapon.can_kill(enemy, game_content()) == (worn.body == 0)
