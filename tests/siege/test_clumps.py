"""Each faction has an enemy who punishes a defence that stands all in one place."""

import pytest

from shrinehold.siege.events import StatusGained
from tests.siege.arena import Arena, card

POST = card("post", "defender", workers=0, body=100, attack={"damage": "heavy", "range": 2, "cooldown": 1})
CLUMP = [(x, y) for x in (19, 20, 21) for y in (6, 7)]
PAIRS = [(x, y) for x in (14, 20, 25) for y in (6, 7)]


def put_out_of_action(enemy, cells):
    arena = Arena(POST)
    posts = {arena.put("post", cell).id for cell in cells}
    arena.start()
    arena.stand(enemy, 20)
    arena.wait(6)
    return len(posts & {each.id for each in arena.seen(StatusGained)})


@pytest.mark.parametrize("enemy", ["sapper", "wailing_banshee", "web_spinner", "rime_witch"])
def test_one_enemy_stops_a_whole_clump_but_only_a_part_of_a_defence_that_is_spread(enemy):
    assert (put_out_of_action(enemy, CLUMP), put_out_of_action(enemy, PAIRS)) == (6, 2)
