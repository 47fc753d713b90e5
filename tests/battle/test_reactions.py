import pytest

from shrinehold.battle.actions import Move, Use
from shrinehold.battle.events import Hurt, Moved, Reacted
from tests.battle.arena import PLENTY, Arena, at, dummy, of, unit


def against(content, kind, reaction, apart=1, skills=(), **more):
    attacker = unit(kind, 2, plain=True, skills=skills, speed=300, **more)
    arena = Arena(content, [attacker], [dummy(2 + apart, reaction=reaction)])
    return arena, *arena.units


def test_arrow_catcher_dodges_all_the_arrows_of_one_attack_with_their_venom(content):
    for skill in ("double_shot", "venom_arrow", "arrow_volley", None):
        arena, _, catcher = against(content, "archer_class", "arrow_catcher", 3, (skill,) if skill else ())
        arena.use(catcher, skill)
        assert (catcher.health, catcher.statuses, catcher.charged) == (PLENTY, (), False)


def test_arrow_catcher_catches_no_sword(content):
    arena, _, catcher = against(content, "knight_class", "arrow_catcher")
    arena.use(catcher)
    assert (catcher.health, catcher.charged) == (PLENTY - 8, True)


def test_retaliate_attacks_back_once_and_recharges_at_the_end_of_its_units_turn(content):
    arena, rogue, foe = against(content, "rogue_class", "retaliate")
    assert [len(of(arena.use(foe), Reacted)) for _ in range(2)] == [1, 0]
    assert rogue.health == PLENTY - 6
    arena.end()
    assert (arena.state.active, foe.charged) == (foe.id, False)
    arena.end()
    assert foe.charged


@pytest.mark.parametrize(("kind", "apart"), [("archer_class", 2), ("mage_class", 1)])
def test_retaliate_keeps_its_charge_when_out_of_range_or_hit_by_a_spell(content, kind, apart):
    arena, attacker, foe = against(content, kind, "retaliate", apart)
    arena.use(foe)
    assert (attacker.health, foe.charged) == (PLENTY, True)


def test_a_unit_that_is_killed_or_shoved_away_does_not_retaliate(content):
    arena, _, foe = against(content, "knight_class", "retaliate", skills=("shield_slam",))
    assert not of(arena.view.preview([Use(foe.hex, "shield_slam")]).events, Reacted)
    foe.health = 1
    assert not of(arena.use(foe), Reacted)


@pytest.mark.parametrize(
    ("reaction", "damage", "move"),
    [("counter_flame", 7, 0), ("counter_frost", 7, -2), ("counter_spark", 9, 0), ("counter_smite", 7, 0)],
)
def test_a_counterspell_casts_its_spell_back_at_a_spell_but_not_at_a_sword(content, reaction, damage, move):
    arena, mage, foe = against(content, "mage_class", reaction, 3)
    arena.use(foe)
    assert (mage.health, arena.stat(mage, "move") - content["mage_class"].move, foe.health) == (
        PLENTY - damage,
        move,
        PLENTY - 6,
    )
    arena, _, foe = against(content, "knight_class", reaction)
    assert not of(arena.use(foe), Reacted)


def test_the_silenced_cast_nothing_back(content):
    arena, _, foe = against(content, "rogue_class", "counter_spark", skills=("garrotte", "smite"))
    arena.use(foe, "garrotte")
    assert not of(arena.use(foe, "smite"), Reacted)


def test_opportunity_attack_hits_a_foe_before_it_leaves_the_range(content):
    arena, rogue, _ = against(content, "rogue_class", "opportunity_attack")
    assert not of(arena.move(2, 3), Reacted)
    assert [type(each) for each in arena.move(0, 3) if isinstance(each, Hurt | Moved)] == [Hurt, Moved]
    assert (rogue.health, rogue.hex) == (PLENTY - 6, at(0, 3))


def test_a_walk_goes_round_an_opportunity_attack_if_it_can(content):
    arena = Arena(content, [unit("rogue_class", 2)], [dummy(4, 3, reaction="opportunity_attack")])
    assert arena.view.routes()[at(6)].cost == 5
    assert not of(arena.move(6), Reacted)


def test_a_unit_killed_as_it_leaves_gets_no_further(content):
    arena, _, _ = against(content, "rogue_class", "opportunity_attack", health=1)
    assert not of(arena.do(Move(at(0))), Moved)
    assert arena.game.outcome == "loss"


def test_a_leap_provokes_no_opportunity_attack(content):
    arena, _, _ = against(content, "mage_class", "opportunity_attack", skills=("phase_step",))
    assert not of(arena.use(at(0), "phase_step"), Reacted)


def test_quicken_gives_haste_until_the_end_of_the_next_turn(content):
    arena, _, foe = against(content, "knight_class", "quicken")
    arena.use(foe)
    assert [time for _, time in arena.order(4)] == [0, 50, 150, 250]


def test_poison_sets_quicken_off(content):
    arena, _, foe = against(content, "rogue_class", "quicken", skills=("poison_blade",))
    arena.use(foe, "poison_blade")
    arena.order(2)
    assert (foe.charged, arena.state.clock.now) == (True, 150)
    assert of(arena.end(), Reacted) and arena.state.clock.now == 200


@pytest.mark.parametrize("own", ["retaliate", "quicken"])
def test_a_reaction_never_triggers_another(content, own):
    arena = Arena(content, [unit("knight_class", 0, reaction=own)], [dummy(1, reaction="retaliate")])
    knight, foe = arena.units
    assert [each.unit for each in of(arena.use(foe), Reacted)] == [foe.id]
    assert knight.charged


def test_nobody_retaliates_against_a_friend(content):
    friends = [unit("cleric_class", 0, skills=("sacrificial_dagger",)), dummy(1, reaction="retaliate")]
    assert not of(Arena(content, friends, [dummy(9)]).use(at(1), "sacrificial_dagger"), Reacted)
