"""The rules language in a kingdom, beyond what the worked examples of `examples/mechanics` show."""

from itertools import pairwise

import msgspec
import pytest

from shrinehold.bots.kingdom import greedy
from shrinehold.campaign.game import Campaign
from shrinehold.content.checking.parts import problems_within
from shrinehold.content.kinds import KINDS
from shrinehold.content.library import Content
from shrinehold.kingdom.actions import Build, Defend, EndRound, Research, Trade, Undo
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.definitions.unlocks import Unlock
from shrinehold.kingdom.events import Produced, Triggered
from shrinehold.kingdom.map.geography import steps_from
from shrinehold.kingdom.play import rounds
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.kingdom.state import PLAYER, WILD
from shrinehold.kingdom.war import estimates
from tests.kingdom.table import campaign, do, end_round, home, kingdom_of, of, plain_tile, raid_on, refused

LORE = "resources", {"id": "lore", "limit": 25}
SCHOOL = "buildings", {"id": "school", "cost": {}, "effects": [{"do": "produce", "goods": {"lore": 10}}]}


def made(kind, data):
    return msgspec.convert({"name": data["id"].title(), **data}, KINDS[kind])


def having(content, *definitions):
    return Content([*content, *(made(*each) for each in definitions)])


def each_round(verb, amount=5):
    return {"triggers": [{"when": "round_start", "effects": [{"do": verb, "goods": {"money": amount}}]}]}


def test_a_safe_defence_never_loses_the_capital_on_a_roll(content):
    game = Campaign.start(content, KingdomSetup(seed=133))
    while game.kingdom.state.phase != "raid":
        game.apply(EndRound() if game.kingdom.state.phase == "orders" else game.legal()[-1])
    sight = game.kingdom_view().raid_due()
    assert (game.kingdom.state.round, sight.raid.target) == (4, home(game.kingdom)) and sight.advised != "garrison"
    refused(game.kingdom, Defend("garrison"), "not left to a roll")
    assert [each.way for each in game.legal() if isinstance(each, Defend)] == ["battle", "siege"]


def test_a_mods_resource_is_produced_up_to_its_limit_and_saved_and_not_traded(content):
    game = campaign(having(content, LORE, SCHOOL), rich=False)
    game.kingdom.player.stores |= {"timber": 50, "money": 50}
    for action in (Build(home(game.kingdom), "school"), Build(home(game.kingdom), "marketplace"), *[EndRound()] * 3):
        game.apply(action)
    assert Campaign.load(game.content, game.save()).kingdom.player.stores["lore"] == 25
    refused(game.kingdom, Trade("lore", "money"), "No market deals")


def test_a_resource_that_an_edit_adds_gets_a_store_in_the_running_game(content):
    game = campaign(content)
    game.save()
    game.adopt(having(game.content, LORE, SCHOOL))
    game.apply(Build(home(game.kingdom), "school")), game.apply(EndRound())
    assert game.kingdom_view().stores["lore"] == 10


def test_changed_land_is_saved_and_is_as_it_was_when_an_earlier_state_is_restored(content):
    flood = {"when": "arrival", "effects": [{"do": "terraform", "to": "tile", "land": "marshes"}]}
    game = campaign(having(content, ("buildings", {"id": "sluice", "cost": {}, "triggers": [flood]})))
    hex, earlier = home(game.kingdom), game.save()
    game.apply(Build(hex, "sluice"))
    game = Campaign.load(game.content, game.save())
    assert game.kingdom_view().tile(hex).land == "marshes" and game.kingdom.income(PLAYER)["food"] == 7
    game.restore(game.content, earlier)
    assert game.kingdom_view().tile(hex).land == "grasslands" and game.save() == earlier


def test_a_rival_that_finishes_a_winning_wonder_first_ends_the_campaign(content):
    ark = {"id": "ark", "cost": {"timber": 999}, "triggers": [{"when": "round_end", "effects": [{"do": "win"}]}]}
    game = campaign(having(content, ("buildings", ark)))
    game.kingdom.set_buildings(game.kingdom.map.capitals[2], ("ark",))
    game.apply(EndRound())
    assert (game.outcome, game.kingdom.state.ending, game.legal()) == ("loss", "outdone", [])


def test_a_wall_hinders_raiders_in_the_real_battle_and_a_recruit_learns_another_class_skill(content):
    mired = "battle_statuses", {"id": "mired", "adds": {"move": -1}}
    walled = "kingdom_statuses", {"id": "walled", "foes_in_battle": ["mired"], "in_battle": ["braced"]}
    lesson = {"when": "arrival", "effects": [{"do": "teach", "to": "units", "skill": "cleave", "any_class": True}]}
    wall = (
        "buildings",
        {"id": "wall_x", "cost": {}, "auras": [{"to": "tiles", "status": "walled"}], "triggers": [lesson]},
    )
    game = campaign(having(content, mired, ("battle_statuses", {"id": "braced"}), walled, wall))
    game.apply(Build(home(game.kingdom), "wall_x"))
    raid_on(game.kingdom, plain_tile(game.kingdom))
    game.apply(EndRound()), game.apply(Defend("battle"))
    battle = Campaign.load(game.content, game.save()).contest.world
    held = {(unit.side, each.status) for unit in battle.state.units for each in unit.statuses}
    assert held == {(0, "braced"), (1, "mired")}
    assert all("cleave" in kit.abilities for kit in battle.kits[:3])
    rounds.come_back(game.kingdom, estimates.report_on(game.kingdom, game.kingdom.state.encounter))
    assert not any(unit.recruit.statuses for unit in game.kingdom.player.units)


def test_small_percentages_on_many_tiles_add_up_to_what_the_next_round_brings(content):
    aura = {"to": "tiles", "scales": {"food": 110}}
    kingdom = kingdom_of(having(content, ("buildings", {"id": "plough", "cost": {}, "auras": [aura]})))
    for _ in range(3):
        plain_tile(kingdom, "grasslands")
    before = kingdom.income(PLAYER)["food"]
    do(kingdom, Build(home(kingdom), "plough"))
    shown = Campaign(kingdom).kingdom_view().income().total
    assert (before, kingdom.income(PLAYER)["food"]) == (22, 24)
    assert of(end_round(kingdom), Produced)[0].goods == shown


def test_an_order_that_sets_off_a_trigger_cannot_be_undone_and_an_unlock_can(content):
    gift = {"when": "arrival", "effects": [{"do": "gain", "goods": {"money": {"roll": [1, 9]}}}]}
    law = "unlocks", {"id": "law", "cost": {"money": 5}, "effects": [{"do": "quarters", "units": 2}]}
    kingdom = kingdom_of(having(content, law, ("buildings", {"id": "dig", "cost": {}, "triggers": [gift]})))
    before = kingdom.copy().state, kingdom.figure(PLAYER, "quarters")
    do(kingdom, Research("law"))
    assert kingdom.figure(PLAYER, "quarters") == before[1] + 2
    do(kingdom, Undo())
    assert (kingdom.state, kingdom.figure(PLAYER, "quarters")) == before
    assert of(do(kingdom, Build(home(kingdom), "dig")), Triggered)
    refused(kingdom, Undo(), "nothing to undo")


def test_every_building_of_an_empire_has_its_trigger_and_a_loop_of_triggers_ends(content):
    echo = {
        "id": "echo",
        "triggers": [{"when": "applied", "effects": [{"do": "apply", "status": "echo", "to": "self"}]}],
    }
    booth = "buildings", {"id": "booth", "cost": {}, **each_round("gain", 1)}
    kingdom = kingdom_of(having(content, booth, ("kingdom_statuses", echo)), size=400)
    for hex in (wild := [hex for hex in kingdom.map.land if kingdom.state.owners[hex] == WILD]):
        kingdom.set_owner(hex, PLAYER)
        kingdom.set_buildings(hex, ("booth",))
    kingdom.player.stores["money"] = 0
    kingdom.player.happiness = 0
    assert of(end_round(kingdom), Triggered) == [Triggered("booth", {"money": len(wild)}, 0)]
    kingdom.give(kingdom.realm(PLAYER), "echo", 1, None, kingdom.realm(PLAYER))
    kingdom.settle()
    assert not kingdom.due


@pytest.mark.parametrize(("good", "bad"), [("a", "b"), ("b", "a")])
def test_the_bots_prefer_a_helpful_trigger_to_a_harmful_one(content, good, bad):
    plain = {"cost": {"timber": 5}, "effects": [{"do": "produce", "goods": {"money": 3}}]}
    twins = [
        (kind, {"id": kind[0] + id, **plain, **each_round(verb)})
        for kind in ("buildings", "unlocks")
        for id, verb in ((good, "gain"), (bad, "lose"))
    ]
    others = Content(each for each in content if not isinstance(each, Building | Unlock) or each.id == "barracks")
    rivals = [msgspec.structs.replace(each, builds=(), legacy=None) for each in others if hasattr(each, "legacy")]
    kingdom = kingdom_of(having(Content([*others, *rivals]), *twins))
    while type(action := greedy.next_action(kingdom)).__name__ not in ("Attack", "Overrun", "EndRound"):
        do(kingdom, action)
    end_round(kingdom)
    assert kingdom.holdings(PLAYER).built.keys() == {"barracks", f"b{good}"}
    assert {realm.unlocks for realm in kingdom.state.realms} == {(f"u{good}",)}


@pytest.mark.parametrize(
    ("keys", "path", "words"),
    [
        ({"auras": [{"adds": {"mony": 1}}]}, ("auras", 0, "adds", "mony"), "money"),
        ({"auras": [{"adds": {"quarters": 1}}]}, ("auras", 0, "adds", "quarters"), "means nothing for a building"),
        ({"auras": [{"to": "realm", "adds": {"happiness": 1}}]}, ("auras", 0, "adds", "happiness"), "can be read"),
        ({"triggers": [{"when": "fought", "effects": [{"do": "rally"}]}]}, ("triggers", 0, "when"), "never fire"),
        (
            {"triggers": [{"when": "conquest", "of": "enemies", "effects": [{"do": "rally"}]}]},
            ("triggers", 0, "of"),
            "never fire",
        ),
        (
            {"triggers": [{"when": "round_end", "effects": [{"do": "mend", "to": "tile", "percent": 5}]}]},
            ("triggers", 0, "effects", 0, "to"),
            "nothing to a tile",
        ),
        ({"tags": ["top"], "needs": {"chance": 50}}, ("needs", "chance"), "all the time"),
        ({"tags": ["top"], "upgrades": "hut"}, ("upgrades",), "upgrade of itself"),
    ],
)
def test_check_gives_one_placed_message_for_what_makes_no_sense(content, keys, path, words):
    content = having(content, ("buildings", {"id": "hut", "cost": {}, **keys}))
    (problem,) = problems_within(content["hut"], content)
    assert problem.path == path and words in problem.message


@pytest.mark.parametrize("size", [37, 61, 400])
def test_rivers_run_to_the_sea_and_distances_are_those_of_a_walk(content, size):
    for seed in range(4):
        world = kingdom_of(content, seed=seed, size=size).map
        assert 0.1 < len(world.riverside) / size < 0.55
        assert all(world.riverside.intersection(world.around(each, 1)) for each in world.capitals)
        for place, river in enumerate(world.rivers):
            assert all(there in world.hexes.beside[here] for here, there in pairwise(river))
            assert river[-1] not in world.land or any(river[-1] in each for each in world.rivers[:place])
        steps = steps_from(dict(enumerate(world.hexes.beside)), world.capitals[:1])
        assert all(world.distance(world.capitals[0], hex) == steps[hex] for hex in world.land)
