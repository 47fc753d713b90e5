"""No number in a stored siege can keep the rules busy without end."""

from contextlib import suppress
from functools import cache
from itertools import product

import msgspec
import pytest

from shrinehold.content.resources import RESOURCES
from shrinehold.siege.actions import Specialise, StartDay, Upgrade
from shrinehold.siege.clock import ticks
from shrinehold.siege.combat.melee import MOST_IN_A_SQUAD
from shrinehold.siege.economy import stores
from shrinehold.siege.game import Siege
from tests.siege.arena import Arena, card, define, enemy

HUGE = 2**62
PROPS = (
    card("hall", "defender", workers=0, soldiers={"soldier": "shrine_militia"}, specialties=[["horde", "veterans"]]),
    define("specialties", "horde", auras=[{"scales": {"soldiers": 1000}}] * 4),
    enemy("ox", body=40, speed=3),
)


@cache
def stored(by_day):
    """With a fork, a trap and a pupil; and by day with soldiers, a worker, and enemies held, walking and to come."""
    arena = Arena(*PROPS)
    for id, cell in (("split", (20, 8)), ("hall", (14, 7)), ("snare", (17, 8)), ("tower", (16, 7))):
        arena.put(id, cell).training = int(id == "tower")
    if by_day:
        arena.start(*["ox"] * 7, endless=False)
        arena.wait(4)
        assert {bool(foe.held_by) for foe in arena.state.foes.values()} == {True, False} and arena.state.arrivals
    return arena.game.content, arena.game.save()


def numbers(data, path=()):
    """The path to each whole number, and a name that those of one kind share."""
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from numbers(data[key], (*path, key))
    elif type(data) is int:
        yield path, ".".join(key for key in path if isinstance(key, str))


def forged(by_day, path, number):
    content, saved = stored(by_day)
    data = place = msgspec.msgpack.decode(saved)
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = number
    return Siege.load(content, msgspec.msgpack.encode(data))


def paths(by_day):
    """Of the first and the last number of each kind."""
    found = list(numbers(msgspec.msgpack.decode(stored(by_day)[1])))
    return [{name: path for path, name in order} for order in (found, found[::-1])]


@pytest.mark.parametrize(
    ("name", "number", "cause"),
    [
        ("placed.level", HUGE, "a card's level is"),
        ("placed.training", HUGE, "a card's training is"),
        ("troopers.level", HUGE, "a soldier's level is"),
        ("picks", -1, "the number of picks is -1"),
        ("level", -HUGE, "the player's level is"),
        ("day", -HUGE, "the day is"),
        ("arrivals.tick", HUGE, "the wait for an enemy is"),
        ("foes.speed", 0, "would never get to the end"),
        ("road.waypoints.branches", HUGE, "a fork's branches is"),
        ("road.branches.rejoins", 1, "at which a branch leaves is"),
    ],
)
def test_a_number_that_no_siege_can_reach_is_refused_by_name(name, number, cause):
    with pytest.raises(msgspec.ValidationError, match=cause):
        forged(True, paths(True)[0][name], number)


@pytest.mark.slow
@pytest.mark.parametrize("by_day", [False, True])
def test_whatever_number_is_made_huge_the_game_is_refused_or_its_day_ends(by_day):
    ended = 0
    for path, number in product(dict.fromkeys(path for each in paths(by_day) for path in each.values()), (HUGE, -HUGE)):
        # `resume` tells the player of any of these, as does a running game.
        with suppress(msgspec.ValidationError, LookupError, OverflowError):
            game = forged(by_day, path, number)
            view = game.view()
            view.placed(), view.forecast(), view.income, view.next_assault
            [view.refusal(Upgrade(id)) for id in game.world.state.placed]
            if not by_day:
                game.apply(StartDay())
            game.advance(ticks(300))
            assert not game.running, (path, number)
            ended += 1
    assert ended > 50


def test_a_price_is_shared_out_as_if_one_by_one_however_large_it_is():
    world = Arena().world
    for heights, number in product(product((0, 1, 5), repeat=len(RESOURCES)), (0, 1, 2, 3, 7, 30)):
        world.state.stores = dict(zip(RESOURCES, heights, strict=True))
        for share, sign in ((stores.of_scarcest, 1), (stores.of_plenty, -1)):
            moved = dict.fromkeys(RESOURCES, 0)
            for _ in range(number):
                moved[min(RESOURCES, key=lambda each: sign * world.state.stores[each] + moved[each])] += 1
            assert share(world, number) == {each: amount for each, amount in moved.items() if amount}
    assert sum(stores.of_plenty(world, HUGE).values()) == HUGE


def test_a_specialty_taken_by_day_calls_out_no_more_soldiers_than_a_squad_can_have():
    arena = Arena(*PROPS)
    hall = arena.put("hall", (14, 7))
    hall.level = 3
    arena.start()
    arena.do(Specialise(hall.id, "horde"))
    assert len(hall.returns) == MOST_IN_A_SQUAD
