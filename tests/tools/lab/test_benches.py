import functools

import pytest

from shrinehold.battle.bands import outfitting
from shrinehold.battle.setup import BattleSetup
from shrinehold.core.mode import setup_of
from shrinehold.duel.setup import DuelSetup
from shrinehold.modes import MODES
from shrinehold_tools.lab.benches import BENCHES
from shrinehold_tools.simulation.games import Fixture
from shrinehold_tools.simulation.run import table_or_exit

table = functools.cache(table_or_exit)


def watched(setup, bot="random"):
    played = table()._replace(watch=BENCHES[setup.mode].watch).play(Fixture(setup, bot))
    assert not played.fault, played.fault
    return played


def test_every_mode_has_a_bench():
    assert BENCHES.keys() == MODES.keys()


@pytest.mark.parametrize("mode", BENCHES)
def test_watching_a_game_notes_picks_and_does_not_change_it(content, mode):
    bench = BENCHES[mode](content)
    setup = bench.usual(setup_of(mode)(seed=1, opponent="random"))
    played = watched(setup)
    assert played.result == table().play(Fixture(setup, "random")).result
    assert all(set() < picks.taken.keys() & bench.cards().keys() <= set(picks.offered) for picks in played.picks)


@pytest.mark.parametrize("mode", BENCHES)
def test_a_card_turns_up_in_one_game_of_a_pair_and_never_in_the_other(content, mode):
    bench, setup = BENCHES[mode](content), setup_of(mode)(seed=2, opponent="random")
    card = next(id for id in watched(setup).picks[0].offered if id in bench.cards())
    for seed in range(2, 12):
        with_it, without = bench.pair(setup_of(mode)(seed=seed, opponent="random"), card)
        assert card not in watched(without).picks[0].offered
        if card in watched(with_it).picks[0].offered:
            return
    pytest.fail(f"{card} never turned up")


@pytest.mark.parametrize("mode", ["duel", "battle"])
def test_every_card_can_be_tried(content, mode):
    bench = BENCHES[mode](content)
    for seed, card in enumerate(bench.cards()):
        with_it, without = bench.pair(setup_of(mode)(seed=seed), card)
        assert with_it != without
        assert not MODES[mode].start(content, with_it).over and not MODES[mode].start(content, without).over


def test_the_two_duels_of_a_pair_draw_all_other_cards_alike(content):
    pair = BENCHES["duel"](content).pair(DuelSetup(seed=3), "archer")
    with_it, without = (MODES["duel"].start(content, setup).world.state.sides[0] for setup in pair)
    draws = zip((*with_it.hand, *with_it.deck), (*without.hand, *without.deck), strict=True)
    assert [card for card, other in draws if card != other] == ["archer", "archer"]


def test_a_band_pays_for_the_card_that_it_tries(content):
    bench, extra = BENCHES["battle"](content), []
    for seed, card in enumerate(bench.cards()):
        bands = [setup.band for setup in bench.pair(BattleSetup(seed=seed), card)]
        with_it, without = (sum(outfitting.worth(content, each) for each in band.recruits) for band in bands)
        extra.append(with_it - without)
    assert max(extra) <= 8 and abs(sum(extra) / len(extra)) < 2
