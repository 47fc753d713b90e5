"""A siege as a run: its result line, its score and its ladder."""

from shrinehold.core.score import total
from shrinehold.siege.definitions.ladder import SiegeRung
from shrinehold.siege.game import Siege
from shrinehold.siege.invasion.waves import wave
from shrinehold.siege.setup import SiegeSetup
from tests.siege.arena import Arena, game_content

RUNGS = game_content().of(SiegeRung).values()


def start(**setup):
    return Siege.start(game_content(), SiegeSetup(**setup))


def test_the_result_line_has_the_lives_lost_on_each_day_that_was_played():
    arena = Arena()
    for coming in (["runner", "runner"], []):
        arena.start(*coming)
        arena.sleep()
    line = arena.game.summary()
    assert [line[key] for key in ("lost_by_day", "faction", "commander")] == [[2, 0], "green_horde", None]


def test_the_score_counts_days_and_lives_but_no_kills_and_a_trial_or_a_raid_has_none():
    arena = Arena()
    arena.put("tower", (14, 7))
    arena.start("walker", "walker")
    arena.sleep()
    arena.start("runner", "runner", gap=0)
    arena.sleep()
    assert {line.label: line.amount for line in arena.game.score() if line.points} == {
        "Days held": 2,
        "Days without a loss": 1,
        "Lives left": 19,
    }
    assert start(days=4).score() == start(give=("meteor",)).score() == []


def test_an_easier_difficulty_scores_less_for_the_same():
    easy, normal = (start(difficulty=each) for each in ("easy", "normal"))
    easy.world.state.lives = normal.world.state.lives
    assert total(easy.score()) < total(normal.score())


def test_a_level_of_the_ladder_holds_all_below_it():
    assert len({each.level for each in RUNGS}) >= 10
    plain, top = start(), start(ladder=max(each.level for each in RUNGS))
    bosses = [sum(game.world.enemies[each.enemy].boss for each in wave(game.world, 20)) for game in (plain, top)]
    assert bosses[1] - bosses[0] == sum(each.escorts for each in RUNGS) > 0
    assert top.view().lives == top.view().max_lives == 20 - sum(each.lives_less for each in RUNGS)
    assert sum(top.world.terms.troops.values()) < sum(plain.world.terms.troops.values())
    assert top.world.terms.waves > plain.world.terms.waves and top.world.terms.bosses > plain.world.terms.bosses
    assert sum(top.view().income.values()) < sum(plain.view().income.values())
    assert top.view().workforce.total < plain.view().workforce.total
    assert top.view().command.cooldown > plain.view().command.cooldown
