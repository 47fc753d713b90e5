import pytest

from shrinehold.siege.actions import Command
from shrinehold.siege.definitions.commanders import Commander
from shrinehold.siege.events import Invoked
from shrinehold.siege.game import Siege
from shrinehold.siege.setup import SiegeSetup
from tests.siege.arena import Arena, define, game_content, lost

COMMANDERS = game_content().of(Commander)
CHIEF = define(
    "commanders",
    "chief",
    ability={"name": "Smite", "cooldown": 10, "effects": [{"do": "hit", "power": 3}]},
    auras=[{"adds": {"picks": 1}}],
)


def test_the_ability_is_free_works_only_by_day_and_must_recharge_until_dawn():
    arena = Arena(CHIEF, commander="chief")
    assert arena.view.unavailable(Command()) == "That can only be done by day."
    arena.start()
    foe = arena.stand("dummy", 20)
    assert arena.view.foresee(Command((20, 8)))[0].result.damage == 3
    arena.do(Command((20, 8)))
    arena.wait(9.95)
    assert arena.view.refusal(Command((20, 8))) == "Smite is not ready yet."
    arena.wait(0.05)
    arena.do(Command((20, 8)))
    assert (lost(foe), sum(arena.state.stores.values())) == (6, 400)
    foe.armour.body = 1
    arena.cast("zap", (20, 8))
    arena.sleep()
    assert (arena.view.command.ready_in, arena.view.picks) == (0, 4)


def test_without_a_commander_there_is_no_ability():
    arena = Arena()
    arena.start()
    assert (arena.view.command, arena.view.refusal(Command())) == (None, "You have no commander.")


@pytest.mark.parametrize("id", COMMANDERS)
def test_each_commander_is_dealt_only_their_own_cards_and_can_act_on_the_first_day(id):
    world, commander = Siege.start(game_content(), SiegeSetup(commander=id)).world, COMMANDERS[id]
    theirs = {card for each in COMMANDERS.values() for card in each.cards}
    assert {card.id for card in world.dealt()} & theirs == set(commander.cards)
    assert tuple(world.state.hand) == commander.starts_with
    arena = Arena(commander=id)
    arena.put("tower", (20, 7))
    arena.start()
    arena.stand("dummy", 20)
    arena.world.events.clear()
    arena.events.clear()
    arena.do(Command((20, 8)))
    assert isinstance(arena.events[0], Invoked) and arena.events[1:]
