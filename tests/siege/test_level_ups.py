import re

import pytest

from shrinehold.content.definition import plain
from shrinehold.siege.actions import Play, SkipTraining, TakeBonus, UseAbility
from shrinehold.siege.definitions.bonuses import Bonus
from shrinehold.siege.economy.level_ups import level_up, xp_for
from shrinehold.siege.events import LevelReached, Spawned
from tests.siege.arena import RULES, Arena, card, enemy, game_content, lost

ranks = pytest.mark.parametrize("rank", [1, 2])


def promised(bonus, rank):
    """The first number in its text."""
    return int(re.search(r"\d+", plain(game_content()[bonus].text_at(game_content(), rank)))[0])


def with_bonus(bonus, rank, *definitions, card_type=None):
    arena = Arena(*definitions)
    for _ in range(rank):
        arena.take(bonus, card_type)
    return arena


def test_each_of_the_eleven_gifts_has_its_bonus():
    assert len({bonus.gives for bonus in game_content().of(Bonus).values() if bonus.weight and bonus.gives}) == 11


def test_each_level_pauses_the_game_and_offers_three_bonuses():
    arena = Arena(enemy("prize", xp=xp_for(RULES, 1) + xp_for(RULES, 2)))
    arena.put("tower", (14, 7))
    arena.start("prize")
    arena.wait(30)
    paused_at = arena.game.tick
    for level in (2, 3):
        arena.wait(5)
        assert (arena.view.phase, arena.view.level, arena.game.tick) == ("level_up", level, paused_at)
        assert len({choice.id for choice in arena.view.choices}) == 3
        choice = next(each for each in arena.view.choices if each.id != "training_bonus")
        arena.do(TakeBonus(choice.id, choice.card_type))
    assert (arena.game.running, arena.seen(LevelReached)) == (True, [LevelReached(2), LevelReached(3)])
    assert arena.view.refusal(TakeBonus("windfall")) == "That bonus is not on offer."


@ranks
def test_elites_brings_one_type_into_play_higher_and_traps_count_as_defenders(rank):
    arena = with_bonus("elites", rank, card_type="defender")
    levels = [arena.put(id, cell).level for id, cell in [("tower", (20, 7)), ("snare", (20, 8)), ("cottage", (20, 3))]]
    assert levels == [1 + promised("elites", rank)] * 2 + [1]


@ranks
def test_sovereign_widens_cards_that_give_influence_and_no_others(rank):
    arena = with_bonus("sovereign", rank)
    arena.put("cottage", (13, 5))
    assert arena.view.influence == Arena().view.influence
    arena.put("flag", (14, 4))
    assert min(x for x, y in arena.view.influence if y == 4) == 14 - 4 - promised("sovereign", rank)


@ranks
def test_training_has_cards_played_at_once_even_by_day(rank):
    arena = Arena()
    tower = arena.put("tower", (20, 7))
    arena.start()
    for _ in range(rank):
        arena.state.lessons.clear()
        arena.take("training_bonus")
    assert (arena.view.phase, len(arena.view.lessons)) == ("training", promised("training_bonus", rank))
    while arena.view.lessons:
        arena.do(Play(arena.view.lessons[0].id, tower.cell))
    assert (tower.training, arena.game.running, arena.view.stores["food"]) == (rank, True, 100)


def test_training_cards_can_be_skipped():
    arena = Arena()
    arena.put("tower", (20, 7))
    arena.take("training_bonus")
    arena.do(SkipTraining())
    assert arena.view.phase == "morning"


@ranks
def test_windfall_gives_resources_now(rank):
    arena = with_bonus("windfall", rank - 1)
    before = sum(arena.view.stores.values())
    arena.take("windfall")
    assert sum(arena.view.stores.values()) - before == promised("windfall", rank)


@ranks
def test_inspiration_gives_spells(rank):
    arena = with_bonus("inspiration", rank - 1)
    arena.state.hand.clear()
    arena.take("inspiration")
    assert [each.type for each in arena.view.hand] == ["spell"] * promised("inspiration", rank)


@pytest.mark.parametrize("rank", [1, 2, 5])
def test_piety_makes_abilities_cheaper_down_to_one(rank):
    ability = {"cost": {"food": 1, "money": 3}, "effects": [{"do": "draw"}]}
    arena = with_bonus("piety", rank, card("altar", "temple", ability=ability))
    arena.do(UseAbility(arena.put("altar", (20, 3)).id))
    assert 400 - sum(arena.view.stores.values()) == max(1, 4 - promised("piety", rank))


@ranks
def test_community_leader_makes_every_town_give_more_workers(rank):
    arena = Arena()
    arena.put("cottage", (20, 3))
    for _ in range(rank):
        arena.take("community_leader")
    arena.put("cottage", (21, 3))
    assert arena.view.workforce.total == 4 + 2 * (2 + promised("community_leader", rank))


@ranks
def test_vaults_makes_treasure_richer_and_enemies_stronger(rank):
    arena = with_bonus("vaults", rank)
    arena.put("bait", (13, 8))
    arena.start("walker")
    arena.wait(5)
    (foe,) = arena.state.foes.values()
    assert (foe.treasure, foe.armour.strength()) == ({"money": 2 * promised("vaults", rank)}, 2 + rank)


@ranks
def test_outlaws_makes_enemy_buildings_send_more(rank):
    arena = with_bonus("outlaws", rank)
    arena.put("den", (13, 8))
    arena.start()
    arena.finish_day()
    assert len(arena.seen(Spawned)) == 3 + promised("outlaws", rank)


@ranks
def test_demolition_makes_area_hits_take_more_pieces_but_no_more_body(rank):
    blast = card("blast", "spell", effects=[{"do": "hit", "damage": "area"}])
    arena = with_bonus("demolition", rank, blast, enemy("coat", armour=[{"pieces": 20}]))
    arena.start()
    coat, bare = arena.stand("coat", 20), arena.stand("dummy", 21)
    arena.cast("blast", (20, 8))
    arena.cast("zap", (20, 8))
    assert (20 - coat.armour.layers[0].pieces, lost(bare)) == (2 + promised("demolition", rank), 1)


@ranks
def test_assassin_gives_piercing_hits_more_power(rank):
    arena = with_bonus("assassin", rank, card("dart", "spell", effects=[{"do": "hit", "damage": "piercing"}]))
    arena.start()
    foe = arena.stand("dummy", 20)
    arena.cast("dart", (20, 8))
    arena.cast("zap", (20, 8))
    assert lost(foe) == 2 + promised("assassin", rank)


def ever_offered(arena):
    offered = set()
    for _ in range(60):
        arena.state.xp, arena.state.level, arena.state.choices = xp_for(RULES, 1), 1, []
        level_up(arena.world)
        assert len(arena.state.choices) == 3
        offered.update(each.bonus for each in arena.state.choices)
    arena.state.choices = []
    return offered


@pytest.mark.parametrize(
    ("bonus", "needed"),
    [
        ("vaults", "bait"),
        ("outlaws", "den"),
        ("piety", "sun_temple"),
        ("community_leader", "cottage"),
        ("training_bonus", "tower"),
        ("demolition", "catapult"),
        ("assassin", "crossbow_post"),
        ("discipline", "tower"),
        ("barbed_traps", "caltrops"),
        ("recruiter", "guard_post"),
    ],
)
def test_a_bonus_is_offered_only_once_it_has_something_to_act_on(bonus, needed):
    arena = Arena()
    assert bonus not in ever_offered(arena)
    arena.put(needed, (16, 8 if arena.world.cards[needed].type == "trap" else 6))
    assert bonus in ever_offered(arena)


def test_lives_are_offered_only_once_some_are_lost():
    arena = Arena()
    assert "sanctuary" not in ever_offered(arena)
    arena.state.lives -= 1
    assert "sanctuary" in ever_offered(arena)


def test_what_needs_another_morning_is_not_offered_on_the_last_day():
    arena = Arena(days=7)
    arena.put("tower", (16, 6))
    arena.state.day = 7
    arena.start()
    assert ever_offered(arena) == {"training_bonus", "windfall", "inspiration", "discipline"}
