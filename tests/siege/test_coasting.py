"""How a replay fills the time between two recorded states without the rules."""

import pytest

from tests.siege.arena import Arena, card, define, enemy

PROPS = (
    enemy("ox", body=1000, speed=2),
    enemy("sack", speed=2, leaves={"enemy": "walker", "count": 1}),
    card("tar", "trap", uses=1, attack={"effects": [{"do": "slow", "percent": 50, "seconds": 3}]}),
    card("sling", "defender", attack={"range": 1.5, "cooldown": 0.5}),
    define("soldiers", "sentry", body=2, attack={"cooldown": 120}),
    card("sentry_box", "defender", soldiers={"soldier": "sentry", "count": 1, "returns": 100}),
)


def places(game):
    return {id: (foe.step, game.world.along_of(foe)) for id, foe in game.world.state.foes.items()}


@pytest.mark.parametrize(
    ("defence", "cell", "wave"), [("tar", (14, 8), "ox"), ("sentry_box", (16, 7), "ox"), ("sling", (14, 7), "sack")]
)
def test_one_who_is_slowed_blocked_freed_or_short_lived_is_shown_just_where_it_was(defence, cell, wave):
    arena = Arena(*PROPS)
    arena.put(defence, cell)
    arena.start(wave)
    for _ in range(4):
        coasting = arena.game.copy()
        recorded = [(arena.game.advance(1), places(arena.game)) for _ in range(44)]
        for events, truth in recorded:
            coasting.coast(events, arena.game)
            assert places(coasting) == truth
    assert arena.state.placed[arena.world.chart.at[cell].id].tally.shots
