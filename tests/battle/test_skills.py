"""Each skill and item, used once on the same small scene."""

import pytest

from shrinehold.battle.actions import Use
from shrinehold.battle.combat import health
from shrinehold.battle.definitions.skills import Item, Usable
from shrinehold.battle.fields.masks import HEXES
from shrinehold.core import Refused
from tests.battle.arena import Arena, at, dummy, unit

HALF = 50
# In one row: friend, user, near, a gap, far. `side` is next to both the user and near.
PLACES = {"user": (3, 4), "friend": (2, 4), "near": (4, 4), "far": (6, 4), "side": (3, 3)}

# What it is aimed at, and all that it changes.
OUTCOMES = {
    "shield_slam": ("near", {"near": "-6 to 5,4 due+30"}),
    "cleave": ("user", {"near": "-8", "side": "-8"}),
    "battle_cry": ("user", {"user": "mighty2x2", "friend": "mighty2x2"}),
    "bulwark": ("user", {"user": "guarded3x2", "friend": "guarded3x2"}),
    "lance_charge": ("far", {"user": "to 5,4", "far": "-11"}),
    "sunder": ("near", {"near": "-7 sundered3x2"}),
    "aimed_shot": ("far", {"far": "-8"}),
    "double_shot": ("far", {"far": "-10"}),
    "arrow_volley": ((5, 4), {"near": "-5", "far": "-5"}),
    "pinning_shot": ("far", {"far": "-5 rooted1x1"}),
    "venom_arrow": ("far", {"far": "-4 poison2x3"}),
    "tumble": ((5, 4), {"user": "to 5,4", "near": "-4 due+25", "far": "-4 due+25"}),
    "flame_wave": ("near", {"user": "-7", "near": "-7", "side": "-7"}),
    "ice_lance": ("far", {"far": "-7 slowed2x1"}),
    "spark_bolt": ("far", {"far": "-9"}),
    "time_warp": ("friend", {"friend": "due-50 haste1x3"}),
    "time_snare": ("far", {"far": "-3 due+70"}),
    "phase_step": ((7, 4), {"user": "to 7,4", "far": "-4 to 5,4"}),
    "gust": ("near", {"near": "-10 to 5,4"}),
    "healing_touch": ("friend", {"friend": "+10"}),
    "prayer_circle": ("user", {"user": "+8", "friend": "+8"}),
    "smite": ("far", {"far": "-7"}),
    "benediction": ("friend", {"friend": "mighty2x3 guarded2x3"}),
    "purify": ("friend", {"friend": "+5"}),
    "renewal": ("friend", {"friend": "+4 regrowth4x3"}),
    "sacrificial_dagger": ("friend", {"friend": "-10 mending20x1"}),
    "backstab": ("near", {"near": "-5"}),
    "throwing_knife": ("near", {"near": "-3"}),
    "poison_blade": ("near", {"near": "-4 poison2x3"}),
    "shadow_step": ("far", {"user": "to 5,4", "far": "-5"}),
    "hamstring": ("near", {"near": "-5 slowed2x2"}),
    "smoke_bomb": ("near", {"near": "weakened3x1", "side": "weakened3x1"}),
    "garrotte": ("near", {"near": "-5 silenced1x2"}),
    "savage_bite": ("near", {"near": "-5"}),
    "pack_howl": ("user", {"user": "mighty1x2 swift1x2", "friend": "mighty1x2 swift1x2"}),
    "gore": ("far", {"user": "to 5,4", "far": "-6 to 7,4"}),
    "maul": ("near", {"near": "-12"}),
    "web_shot": ("far", {"far": "-3 rooted1x1"}),
    "venom_fang": ("near", {"near": "-4 poison2x3"}),
    "acid_spit": ("far", {"far": "-4 sundered2x2"}),
    "dark_hex": ("far", {"far": "-4 weakened3x2"}),
    "life_drain": ("near", {"user": "+7", "near": "-7"}),
    "wing_buffet": ("side", {"side": "-5 to 4,1"}),
    "boulder_toss": ("far", {"far": "-8"}),
    "ground_slam": ("user", {"near": "-7 due+30", "side": "-7 due+30"}),
    "drake_breath": ("near", {"near": "-8", "side": "-8"}),
    "troll_blood": ("user", {"user": "regrowth5x3"}),
    "blade_dance": ("user", {"near": "-7", "side": "-7"}),
    "bramble_burst": ("far", {"far": "-9"}),
    "brand": ("far", {"far": "-2 marked1x2"}),
    "burrow_strike": ("far", {"user": "to 5,4", "far": "-10"}),
    "leaping_spark": ("far", {"near": "-4", "far": "-8"}),
    "comet_fall": ("far", {"far": "-11 burning2x2"}),
    "creeping_curse": ("far", {"near": "-4 marked1x2", "far": "-4 marked1x2"}),
    "cyclone": ("far", {"far": "-7"}),
    "deadeye": ("far", {"far": "-13"}),
    "death_mark": ("far", {"far": "marked1x2"}),
    "diving_strike": ("far", {"user": "to 5,4", "far": "-10"}),
    "drowning_grasp": ("far", {"user": "+16", "near": "-8", "far": "-11 to 5,4"}),
    "execute": ("near", {"near": "-16"}),
    "falling_star": ("far", {"far": "-9 burning2x2"}),
    "fan_of_knives": ("near", {"near": "-6"}),
    "foul_brew": ("far", {"far": "-6 poison2x3"}),
    "frost_ring": ("user", {"near": "-7 rooted1x1", "side": "-7 rooted1x1"}),
    "grappling_hook": ("far", {"far": "-6 to 5,4"}),
    "great_spin": ("user", {"near": "-11 to 5,4", "side": "-8 to 4,1"}),
    "great_stomp": ("user", {"near": "-9 due+40", "side": "-9 due+40"}),
    "great_web": ("far", {"far": "-5 rooted1x2"}),
    "guardian_light": ("friend", {"friend": "+3 shielded1x1"}),
    "hailstorm": ("far", {"near": "-5 slowed2x2", "far": "-5 slowed2x2"}),
    "headlong_rush": ("far", {"user": "to 5,4", "far": "-7 to 8,4"}),
    "holy_ground": ("user", {"user": "+6", "friend": "+6", "near": "-6", "side": "-6"}),
    "inferno_breath": ("near", {"near": "-9", "far": "-9"}),
    "iron_charge": ("far", {"user": "to 5,4", "near": "-12", "far": "-12"}),
    "judgement": ("far", {"far": "-11 silenced1x2"}),
    "keg_toss": ("far", {"far": "-9"}),
    "lay_on_hands": ("friend", {"friend": "+8"}),
    "parting_shot": ("far", {"far": "-4 to 7,4"}),
    "piercing_shot": ("far", {"near": "-7", "far": "-7"}),
    "quake_blow": ("user", {"near": "-7 to 5,4", "side": "-7 to 4,2"}),
    "rain_of_arrows": ("far", {"far": "-7"}),
    "rockfall": ("far", {"far": "-12"}),
    "royal_tantrum": ("user", {"near": "-7 to 5,4", "side": "-7 to 4,2"}),
    "sanctuary_ward": ("user", {"user": "+5 shielded1x1", "friend": "+5 shielded1x1"}),
    "sand_blast": ("near", {"near": "-7 weakened2x2", "far": "-7 weakened2x2"}),
    "snare_trap": ("far", {"far": "-7 rooted1x1"}),
    "snowslide": ("near", {"near": "-13 to 5,4", "far": "-10 to 8,4"}),
    "soul_harvest": ("user", {"user": "+14", "near": "-7", "side": "-7"}),
    "star_lance": ("far", {"near": "-12", "far": "-12"}),
    "steel_whirl": ("user", {"near": "-10 sundered2x2", "side": "-10 sundered2x2"}),
    "strangling_roots": ("far", {"near": "-4 rooted1x1", "far": "-4 rooted1x1"}),
    "sweeping_axe": ("user", {"near": "-13 to 5,4", "side": "-13 to 4,2"}),
    "top_launch": ("far", {"near": "-10 to 6,4", "far": "-10 to 8,4"}),
    "venom_spray": ("near", {"near": "-6 poison3x3", "far": "-6 poison3x3"}),
    "wall_of_fire": ("far", {"far": "-7"}),
    "healing_potion": ("user", {"user": "+10"}),
    "grand_elixir": ("friend", {"friend": "+25"}),
    "antidote": ("friend", {"friend": "+3"}),
    "fire_flask": ((5, 4), {"near": "-6", "far": "-6"}),
    "haste_draught": ("user", {"user": "haste1x3"}),
    "iron_tonic": ("user", {"user": "guarded3x3"}),
    "throwing_net": ("far", {"far": "-4 rooted1x2"}),
    "blink_scroll": ((8, 4), {"user": "to 8,4 haste1x1"}),
}


def scene(content, *ids, **more):
    held = {"items": tuple(id for id in ids if id in content.of(Item))}
    held["skills"] = tuple(id for id in ids if id not in held["items"])
    units = [dummy(*PLACES[name], name=name, health=HALF, **(held if name == "user" else {})) for name in PLACES]
    arena = Arena(content, units[:2], units[2:], **more)
    return arena, {each.name: each for each in arena.units}


def change(state, old, new):
    words = [f"{new.health - old.health:+}"] if new.health != old.health else []
    words += ["to {},{}".format(*HEXES.place(new.hex))] if new.hex != old.hex else []
    words += [f"due{new.due - old.due:+}"] if new.due != old.due else []
    return " ".join([*words, *(f"{each.status}{each.stacks}x{state.duration(new, each)}" for each in new.statuses)])


def test_every_skill_and_item_has_its_outcome_here(content):
    assert {*OUTCOMES, "resurrection"} == set(content.of(Usable))


def test_resurrection_needs_a_fallen_friend_and_raises_it(content):
    arena, units = scene(content, "resurrection")
    with pytest.raises(Refused):
        arena.use(units["user"], "resurrection")
    health.kill(arena.game.world, units["friend"], None, ())
    arena.use(units["user"], "resurrection")
    assert (units["friend"].health, units["friend"].hex) == (14, at(2))


@pytest.mark.parametrize("id", OUTCOMES)
def test_a_skill_or_item_does_what_it_says_and_no_more(content, id):
    aim, expected = OUTCOMES[id]
    arena, _ = scene(content, id)
    before = arena.view.state.units
    arena.use(at(*PLACES.get(aim, aim)), id)
    changes = {new.name: change(arena.state, old, new) for old, new in zip(before, arena.units, strict=True)}
    assert {name: words for name, words in changes.items() if words} == expected


def test_the_dagger_heals_twice_its_damage_at_the_end_of_the_targets_next_turn(content):
    arena, units = scene(content, "sacrificial_dagger", grounds={at(4): "woods"})
    arena.use(units["near"], "sacrificial_dagger")
    arena.until_turn_of(units["near"])
    assert units["near"].health == HALF - 8
    arena.end()
    assert (units["near"].health, units["near"].statuses) == (HALF + 8, ())


def test_the_dagger_on_its_own_user_waits_for_the_next_turn_not_this_one(content):
    arena, units = scene(content, "sacrificial_dagger")
    arena.use(units["user"], "sacrificial_dagger")
    arena.until_turn_of(units["user"])
    assert units["user"].health == HALF - 10
    arena.end()
    assert units["user"].health == HALF + 10


def test_the_dagger_does_not_heal_whom_it_kills(content):
    arena, units = scene(content, "sacrificial_dagger")
    units["near"].health = 10
    arena.use(units["near"], "sacrificial_dagger")
    arena.order(8)
    assert units["near"].health == 0


@pytest.mark.parametrize(("id", "damage"), [("backstab", 8), ("savage_bite", 9)])
def test_a_flanked_target_takes_more(content, id, damage):
    arena, units = scene(content, id)
    units["friend"].hex = at(5)
    arena.use(units["near"], id)
    assert units["near"].health == HALF - damage


@pytest.mark.parametrize(
    ("id", "whom", "health"), [("venom_arrow", "far", HALF - 10), ("renewal", "friend", HALF + 16)]
)
def test_poison_and_regrowth_work_for_their_turns_and_then_end(content, id, whom, health):
    arena, units = scene(content, id)
    arena.use(units[whom], id)
    arena.order(30)
    assert (units[whom].health, units[whom].statuses) == (health, ())


@pytest.mark.parametrize("cure", ["purify", "antidote", "grand_elixir", "troll_blood"])
def test_cleansing_ends_ailments_and_keeps_buffs(content, cure):
    foe = dummy(1, speed=10, skills=("poison_blade",))
    user = dummy(0, speed=15, skills=("bulwark", cure), items=(cure,))
    arena = Arena(content, [user], [foe])
    arena.use(at(0), "bulwark")
    arena.end()
    arena.use(at(0), "poison_blade")
    arena.end()
    arena.use(at(0), cure)
    assert [arena.statuses(arena.units[0]).get(id) for id in ("poison", "guarded")] == [None, 3]


def test_might_and_guard_change_blows_but_might_does_not_change_an_item(content):
    arena, units = scene(content, "battle_cry", "sunder", "fire_flask")
    arena.state.interactions = 4
    arena.use(units["user"], "battle_cry")
    arena.use(units["near"], "sunder")
    arena.use(units["near"])
    arena.use(units["far"], "fire_flask")
    assert (units["near"].health, units["far"].health) == (HALF - 9 - 11, HALF - 6)


def test_the_rooted_neither_move_nor_leap_and_the_silenced_cast_no_skill(content):
    rogue = unit("rogue_class", 0, skills=("garrotte",), items=("throwing_net",))
    arena = Arena(content, [rogue], [unit("mage_class", 1, skills=("ice_lance", "lance_charge"))])
    arena.use(at(1), "garrotte")
    arena.use(at(1), "throwing_net")
    arena.until_turn_of(arena.units[1])
    assert arena.view.options()[1:] == [Use(at(0))]
    with pytest.raises(Refused, match=r"Silenced: .* cannot cast spells"):
        arena.use(at(0), "ice_lance")


def test_a_shove_off_the_edge_hurts_and_moves_nobody(content):
    arena = Arena(content, [dummy(1, skills=("shield_slam",))], [dummy(0, health=HALF)])
    arena.use(at(0), "shield_slam")
    assert (arena.units[1].hex, arena.units[1].health) == (at(0), HALF - 9)
