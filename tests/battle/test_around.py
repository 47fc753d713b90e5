"""What comes before and after the fighting: the field, deployment, the horoscope, taming and mercenaries."""

import pytest
from msgspec.msgpack import encode
from msgspec.structs import replace

from shrinehold.battle.actions import Bench, Place, Ready, Tame, Use, Withdraw
from shrinehold.battle.aftermath import aftermath
from shrinehold.battle.bands.outfitting import faults, worth
from shrinehold.battle.definitions.horoscopes import Horoscope, Omen
from shrinehold.battle.definitions.skills import STYLES, Skill
from shrinehold.battle.definitions.stats import Stats
from shrinehold.battle.definitions.terrains import Terrain
from shrinehold.battle.events import Healed, Hurt, TamingTried
from shrinehold.battle.fields.generation import make_field
from shrinehold.battle.fields.layout import USUAL, ZONES
from shrinehold.battle.fields.masks import HEXES, NOWHERE
from shrinehold.battle.game import Battle
from shrinehold.battle.setup import BattleSetup
from shrinehold.battle.stars import horoscope_for
from shrinehold.battle.verbs.health import Damage, Heal, Sacrifice
from shrinehold.content.definition import plain
from shrinehold.content.library import Content
from shrinehold.core import Refused
from shrinehold.core.bands import Band, Recruit
from shrinehold.core.hexes import FAR
from shrinehold.rules.examples import LoadedDice
from tests.battle.arena import Arena, at, dummy, of, unit
from tests.core.walks import costs_to


def test_every_field_is_connected_and_fair_and_has_room_to_deploy(content):
    choked = Terrain(id="choked", name="Choked", patches={"rock": 40, "water": 40})
    for terrain in (*content.of(Terrain).values(), choked):
        fields = [make_field(content, terrain, seed, banner_of=seed % 2) for seed in range(12)]
        assert len({tuple(each.id for each in field.grounds) for field in fields}) == len(fields)
        for field in fields:
            steps = [each.cost for each in field.grounds]
            costs = costs_to(HEXES, steps, [field.banner])
            assert all(costs[hex] < FAR for hex in HEXES.all if steps[hex])
            assert all(steps[hex] for hex in (*ZONES[0], *ZONES[1], field.banner))
            assert field.grounds[: len(USUAL)] == field.grounds[: len(USUAL)][::-1]


def test_a_terrain_shapes_its_field(content):
    def share(terrain, ground):
        return sum(each.id == ground for each in make_field(content, content[terrain], 1).grounds)

    assert share("woodland", "woods") > 2 * share("grassland", "woods")
    assert share("mountain", "hill") > 2 * share("grassland", "hill")


def test_sight_is_mutual(content):
    field = make_field(content, content["mountain"], 3)
    assert all(field.sees(one, other) == field.sees(other, one) for one in USUAL for other in range(one))


def deploying(content, **setup):
    band = Band(recruits=tuple(Recruit(name=name, kind="knight_class", wounds=4) for name in "ABC"), fighters=2)
    game = Battle.start(content, BattleSetup(band=band, **setup))
    assert game.seat == 1
    game.apply(Ready())
    return game, game.world.state.units


def test_the_player_sees_the_horoscope_and_then_chooses_who_fights_and_where(content):
    game, (a, b, c, *foes) = deploying(content, goal="rout")
    assert game.view().terms.horoscope and c.hex == NOWHERE
    own, theirs = game.world.terms.zones
    empty = next(hex for hex in own if not game.world.at(hex))
    for wrong in (Place(c.id, empty), Place(a.id, theirs[0]), Place(foes[0].id, theirs[0])):
        with pytest.raises(Refused):
            game.apply(wrong)
    game.apply(Place(c.id, a.hex))
    game.apply(Bench(b.id))
    with pytest.raises(Refused, match="Somebody"):
        game.apply(Bench(c.id))
    game.apply(Ready())
    assert {turn.unit for turn in game.view().coming(40)} & {a.id, b.id, c.id} == {c.id}


def test_a_hunted_leader_has_to_fight(content):
    game, (a, _, c, *_) = deploying(content, goal="leader", defends=True)
    for wrong in (Bench(a.id), Place(c.id, a.hex)):
        with pytest.raises(Refused, match="leader"):
            game.apply(wrong)


def test_a_horoscope_touches_units_and_skills_on_both_sides(content):
    archers = [
        [unit("archer_class", column, plain=True, speed=90 - column, skills=("life_drain",))] for column in (0, 2)
    ]
    arena = Arena(content, *archers, horoscope="the_hunter")
    assert [arena.view.kit(each).attack.range for each in arena.units] == [4, 4]
    for user, target in (arena.units, arena.units[::-1]):
        assert of(arena.use(target, "life_drain"), Hurt)[0].terms == (("base", 7), ("horoscope", -2))
        assert arena.state.active == user.id
        arena.end()


def test_the_seed_draws_a_buff_and_a_debuff_for_some_units_and_for_some_skills(content):
    drawn = [horoscope_for(content, seed, "woodland") for seed in range(80)]
    assert len({encode(each.omens) for each in drawn}) == len(drawn)
    for each in drawn:
        sorts = [(bool(omen.kinds), bool(omen.named_skills), omen.good) for omen in each.omens]
        assert sorts == [(True, False, True), (True, False, False), (False, True, True), (False, True, False)]


def test_the_horoscope_is_known_before_a_band_is_chosen_and_holds_in_the_battle(content):
    told = horoscope_for(content, 7, "marsh")
    kind, gives = told.omens[0].kinds[0], told.omens[0].gives
    band = Band(recruits=(Recruit(name="A", kind=kind),))
    terms = Battle.start(content, BattleSetup(seed=7, terrain="marsh", band=band)).view().terms
    assert (terms.horoscope, terms.kits[0].bonuses.stars) == (told, gives)


def test_the_omens_in_play_name_only_those_who_are_there(content):
    omens = (
        Omen(kinds=("harpy", "mage_class"), gives=Stats(damage=1, magic=1)),
        Omen(named_skills=("smite", "gust"), gives=Stats(damage=-2)),
        Omen(kinds=("cave_bear",), gives=Stats(move=1)),
    )
    modded = Content([*content, Horoscope(id="test_stars", name="Stars", omens=omens)])
    arena = Arena(modded, [unit("mage_class", 0, skills=("gust",))], [dummy(9)], horoscope="test_stars")
    told = [plain(each.text(modded)) for each in arena.view.terms.omens_in_play]
    assert told == ["Mage: +1 damage.", "Gust: -2 damage."]


@pytest.mark.parametrize("by", [-4, 4])
def test_a_skill_as_wielded_tells_the_damage_and_the_healing_that_it_then_does(content, by):
    omens = tuple(Omen(skills=style, gives=Stats(damage=by, healing=by)) for style in STYLES)
    modded = Content([*content, Horoscope(id="test_stars", name="Stars", omens=omens)])
    skills = [each for each in modded.of(Skill).values() if each.effects]
    tried = set()
    for skill in (each for each in skills if isinstance(each.effects[0], Damage | Heal | Sacrifice)):
        friends = [unit("cleric_class", 3, skills=(skill.id,), plain=True, health=50), dummy(3, 3, health=50)]
        arena = Arena(modded, friends, [dummy(4)], horoscope="test_stars")
        user, friend, foe = arena.units
        told = arena.view.as_wielded(user, arena.view.kit(user).abilities[skill.id]).effects[0]
        aimed = {"self": user, "friend": friend}.get(skill.target, foe)
        if isinstance(told.amount, int) and not arena.view.refusal(Use(aimed.hex, skill.id)):
            more = getattr(told, "flanking", 0) * arena.game.world.flanked(aimed, user)
            first = of(arena.use(aimed, skill.id), Healed if isinstance(told, Heal) else Hurt)[0]
            assert first.amount == told.amount + more, skill.id
            tried.add(type(told))
    assert tried == {Damage, Heal, Sacrifice}


def test_a_horoscope_that_is_not_shuffled_is_drawn_as_it_is_written(content):
    own = replace(content["the_hunter"], shuffled=False)
    modded = Content([*(each for each in content if not isinstance(each, Horoscope)), own])
    assert horoscope_for(modded, 1, "marsh") == own


def wolf(content, health=5, column=1, **more):
    foes = [unit("timber_wolf", column, health=health), unit("wild_boar", 9)]
    return Arena(content, [unit("knight_class", 0)], foes, **{"wild": True, **more})


@pytest.mark.parametrize(
    ("change", "why"),
    [({"health": 6}, "third"), ({"column": 2}, "next to"), ({"quarters": 1}, "quarters"), ({"wild": False}, "wild"),
     ({"goal": "leader"}, "wild")],
)  # fmt: skip
def test_taming_needs_a_weak_wild_neighbour_and_free_quarters(content, change, why):
    arena = wolf(content, **change)
    with pytest.raises(Refused, match=why):
        arena.do(Tame(arena.units[1].hex))


def test_taming_takes_the_interaction_and_succeeds_as_often_as_is_shown(content):
    tamed = 0
    for seed in range(400):
        arena = wolf(content, seed=seed)
        assert arena.view.preview([Tame(at(1))], 0).events == (TamingTried(0, 1, 71, None),)
        (tried,) = arena.do(Tame(at(1)))
        assert (arena.state.interactions, arena.units[1].side) == (0, 0 if tried.tamed else 1)
        tamed += tried.tamed
    assert 0.62 < tamed / 400 < 0.8


def test_a_view_does_not_give_the_taming_roll_away(content):
    views = [wolf(content, seed=seed).view for seed in range(20)]
    assert len({view.imagine().state.dice for view in views}) == 1
    assert all(view.preview([Tame(at(1))]).units[1].side == 1 for view in views)


def test_a_band_comes_back_with_its_wounds_its_fallen_and_what_it_tamed(content):
    friends = [unit("knight_class", 0, health=9, items=("antidote",)), dummy(5)]
    arena = Arena(content, friends, [unit("timber_wolf", 1, health=1)], wild=True)
    arena.game.world.roller = LoadedDice("good")
    arena.units[1].health, arena.units[1].hex = 0, NOWHERE
    arena.do(Tame(at(1)))
    after = aftermath(content, arena.view)
    assert (arena.game.outcome, after.prizes[0]) == ("win", ("Spoils", 20))
    assert after.recruits[0].wounds == content["knight_class"].health - 9
    assert (after.recruits[0].items, after.fallen) == (("antidote",), (1,))
    assert [(each.kind, each.wounds) for each in after.tamed] == [("timber_wolf", 16)]


def test_after_each_battle_a_few_mercenaries_offer_themselves_for_money(content):
    offers = []
    for seed in (1, 2):
        game = Battle.start(content, BattleSetup(seed=seed))
        game.apply(Withdraw())
        offers.append(aftermath(content, game.view()).mercenaries)
        assert len(offers[-1]) == 3
        for recruit, price in offers[-1]:
            assert 0 < price < worth(content, recruit) and not list(faults(content, recruit))
    assert offers[0] != offers[1]
