import json

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from shrinehold.duel.actions import Attack, EndTurn, Play
from shrinehold.duel.game import Duel
from shrinehold.duel.play import vitals
from shrinehold.modes import start_match
from shrinehold.mods.loading import examine
from shrinehold.records.definitions import basis_for
from shrinehold.records.saves import SAVE, resume, save_of
from shrinehold.scenario.progress import lines_so_far, standings
from shrinehold.scenario.stories import chapters
from shrinehold.scenario.victories import Victories
from shrinehold_tools.commands import sim
from shrinehold_tools.loading import load
from shrinehold_tools.rehearsals import rehearse_tutorials
from tests.authoring import sound, text_at, the_mistake, write_mod
from tests.scenario.stories import STORY

FIRST_BAT, SECOND_BAT = Attack(0, (2, 3)), Attack(2, (3, 2))


def mod_of(folder, old="", new=""):
    assert old in STORY
    return write_mod(folder / "story", {"story.yaml": STORY.replace(old, new) if old else STORY})


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    return sound(mod_of(tmp_path_factory.mktemp("story")))


def started(content, id="ford"):
    return Duel.start(content, content[id].game())


def states(game):
    return [each.state for each in standings(game)]


def test_it_starts_as_it_is_written(story):
    state = started(story).world.state
    assert [(each.card, each.seat, each.cell) for each in state.entities] == [
        ("warrior", 0, (1, 3)),
        ("mage", 1, (6, 3)),
        ("giant_bat", 1, (2, 3)),
        ("giant_bat", 1, (3, 2)),
        ("archer", 0, (1, 1)),
    ]
    assert (state.round, state.sides[0].mana, state.sides[0].hand, state.sides[1].hand) == (3, 3, ("spark",) * 2, ())
    assert (state.tiles[3], state.entities[2].hearts) == ("nature", ("red", "empty"))


def test_its_start_happens_before_the_first_move(story):
    world = started(story, "gate").world
    assert (world.stacks(world.entity(1), "web"), world.stacks(world.entity(0), "web")) == (1, 0)


def test_meeting_the_goals_wins_and_earns_the_side_goals_that_were_met(story):
    game = started(story)
    game.apply(FIRST_BAT)
    assert (game.outcome, standings(game)[0].times, states(game)) == (None, 1, ["open"] * 4)
    game.apply(SECOND_BAT)
    assert (game.outcome, states(game), game.legal()) == ("win", ["met", "met", "met", "open"], [])
    assert game.summary()["side_goals"] == [0]
    assert [lines[-1].say for lines in lines_so_far(game).values()] == ["Turn back.", "My pet!", "The ford is yours."]


def test_a_failure_loses_even_at_the_moment_that_meets_the_last_goal(tmp_path):
    game = started(sound(mod_of(tmp_path, "of: {who: allies, is: archer}", "of: enemies, times: 2")))
    game.apply(FIRST_BAT)
    game.apply(SECOND_BAT)
    assert (game.outcome, game.summary()["side_goals"]) == ("loss", [])


def test_a_side_goal_has_its_reward_once(story):
    game = started(story)
    for cell in ((2, 3), (3, 2)):
        game.apply(Play("spark", cell))
        assert game.world.entity(0).hearts.count("stone") == 1
    assert states(game)[3] == "met"


def test_the_modes_own_victory_holds_and_a_side_goal_may_ask_for_it(tmp_path):
    game = started(sound(mod_of(tmp_path, "when: spell", "when: death, of: rival")))
    while not game.over:
        vitals.hurt(game.world, game.world.entity(1), 1, "doom")
    game.world.settle()
    assert (game.outcome, game.summary()["side_goals"]) == ("win", [0, 1])


def test_a_reinforcement_comes_in_its_round_to_the_nearest_free_cell(story):
    game = started(story)
    game.apply(EndTurn())
    assert states(game)[2] == "failed" and "spearman" not in {each.card for each in game.world.state.entities}
    game.apply(EndTurn())
    late = game.world.state.entities[-1]
    assert (late.card, late.seat, game.world.distance(late.cell, (1, 3))) == ("spearman", 0, 1)


def test_a_saved_game_keeps_its_progress(story):
    game = started(story)
    game.apply(FIRST_BAT)
    loaded = Duel.load(story, game.save())
    loaded.apply(SECOND_BAT)
    assert loaded.outcome == "win"


def test_no_other_game_hears_of_a_scenario(story):
    assert started(story).world.book.script.keys() == {"death", "turn_end", "spell"}
    assert started(story, "gate").world.book.script == {}


def test_a_victory_opens_the_next_of_a_story_and_stars_are_kept(story):
    listed = [(each.scenario.id, each.number, each.open) for each in chapters(story, ())]
    assert listed[listed.index(("ford", 1, True)) + 1] == ("gate", 2, False)
    assert all(each.open for each in chapters(story, {"ford"}) if each.scenario.id == "gate")
    assert Victories().with_one("ford", [1]).with_one("ford", [0]).with_one("ford", []).won == {"ford": [0, 1]}


@pytest.mark.parametrize(
    ("old", "new", "at", "said"),
    [
        ("at: [3, 2]", "at: [3, 7]", "at", "off the board"),
        ("at: [3, 2]", "at: [6, 3]", "at", "somebody else starts on [6, 3]"),
        ("card: archer", "card: spark", "spark", "cannot stand on the board"),
        ("player, round: 4", "player, round: 2", "2", "would never arrive"),
        ("first: 0}", "first: 0, days: 3}", "days", "days"),
        ("first: 0}", "first: 0, give: [sparc]}", "sparc", "did you mean `spark`"),
        ("next: gate", "next: gates", "gates", "did you mean `gate`"),
        ("next: gate", "next: ford", "ford", "in a circle"),
        ("portrait: mage", "portrait: magee", "magee", "did you mean `mage`"),
        ("when: spell", "when: spel", "spel", "did you mean `spell`"),
        ("is: archer", "is: arher", "arher", "did you mean `archer`"),
        (", lines: [{portrait: mage, say: My pet!}]", "", "", "does nothing"),
        ("status: web, to: rival", "status: web", "", "goes `to` the target"),
        ("hearts: [red]}", "hearts: [empty]}", "hearts", "would be dead"),
        (
            "- . . . n . . .\n          - . . . . . . .",
            "- . . . x . . .\n          - . . . . . . .",
            ". . . x",
            "no tile",
        ),
    ],
)
def test_check_points_at_a_mistake(tmp_path, old, new, at, said):
    found = the_mistake(mod_of(tmp_path, old, new))
    assert said in found.message and text_at(found).startswith(at)


def test_check_finds_a_scenario_that_is_over_before_it_begins(tmp_path):
    checked = examine([mod_of(tmp_path, "when: death, of: {who: allies, is: archer}", "when: turn_start")])
    (found,) = rehearse_tutorials(checked, games_too=False)
    assert "over before the player's first move" in found.message


def test_sim_plays_one_and_says_which_side_goals_were_met(tmp_path):
    ran = CliRunner().invoke(sim.command, ["--scenario", "ford", "--mod", str(mod_of(tmp_path)), "--json"])
    line = json.loads(ran.stdout)
    assert (line["mode"], line["scenario"], line["outcome"]) == ("duel", "ford", "win") and 0 in line["side_goals"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["siege", "--scenario", "duel_tutorial"], "is a duel, not a siege"),
        (["--scenario", "duel_tutorail"], "did you mean"),
        (["--scenario", "duel_tutorial", "--days", "3"], "sets up its own game"),
        ([], "name a MODE"),
    ],
)
def test_sim_refuses_a_wrong_call(words, said):
    ran = CliRunner().invoke(sim.command, words)
    assert ran.exit_code == 2 and said in ran.stderr


def test_a_save_keeps_its_scenario_though_the_mod_is_gone(story):
    match = start_match(story, story["ford"].game())
    match.apply(FIRST_BAT)
    loaded = resume(load(), SAVE.decode(SAVE.encode(save_of(match, basis_for(story)))))
    loaded.apply(SECOND_BAT)
    assert (loaded.game.outcome, states(loaded.game)[0]) == ("win", "met")


@pytest.mark.slow
@pytest.mark.parametrize("id", ["rats_in_the_granary", "the_grove_keeper", "the_bone_court"])
def test_a_bot_that_tries_wins_each_of_the_duels_story_more_often_than_one_that_does_not(id):
    def wins(bot):
        content = load()
        matches = [start_match(content, replace(content[id].game(), seed=seed), bot) for seed in range(20)]
        for match in matches:
            match.play_out()
        return sum(match.game.outcome == "win" for match in matches)

    assert wins("greedy") > wins("random")
