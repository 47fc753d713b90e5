"""Soldiers hold the road: they walk to their posts, block the enemies who come near, and fight."""

import math

from shrinehold.siege.clock import TICKS_PER_SECOND, ticks
from shrinehold.siege.combat import attacks, foes, hits, troopers
from shrinehold.siege.combat.auras import settle
from shrinehold.siege.definitions.attacks import Strike
from shrinehold.siege.definitions.buildings import Defender
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.definitions.fighters import Soldier
from shrinehold.siege.map.track import STRIDE, Point
from shrinehold.siege.state import Foe, Placed, Trooper
from shrinehold.siege.world import SiegeWorld

GUARDS = 1.2  # Cells round its post, in which a soldier goes to meet an enemy.
ARMS_LENGTH = STRIDE * 55 // 100
MOST_IN_A_SQUAD = 24


def has_post(world: SiegeWorld, home: Placed, card: Defender) -> bool:
    return bool(card.soldiers and world.chart.steps_within(home.cell, card.soldiers.range))


def squad_size(world: SiegeWorld, home: Placed) -> int:
    return max(0, min(MOST_IN_A_SQUAD, world.stat(home, "soldiers")))


def muster(world: SiegeWorld) -> None:
    """At the start of a day."""
    for home, card in world.placed(Defender):
        if has_post(world, home, card):
            home.returns = [world.state.tick] * squad_size(world, home)


def dismiss(world: SiegeWorld) -> None:
    """At nightfall."""
    for trooper in list(world.state.troopers.values()):
        troopers.leave(world, trooper)
    for home, _ in world.placed(Defender):
        home.returns = []


def fight(world: SiegeWorld) -> None:
    """One tick."""
    state, memo = world.state, world.chart.memo
    if "barracks" not in memo:
        memo["barracks"] = [(home, card.soldiers) for home, card in world.placed(Defender) if card.soldiers]
    for home, squad in memo["barracks"]:
        if home.returns and home.returns[0] <= state.tick and home.staffed and len(state.troopers) < troopers.MOST:
            del home.returns[0]
            troopers.send_out(world, home, squad.soldier)
    now, out = state.tick, state.troopers
    every = attacks.LOOKS_AGAIN_AFTER
    for id, trooper in list(out.items()):
        looks = not (now + id) % every
        still = trooper.was == trooper.at == (trooper.goal or trooper.post)
        if (still and not looks and trooper.strikes_at > now < trooper.leaves_at) or id not in out:
            continue
        if trooper.leaves_at <= now:
            troopers.leave(world, trooper)
            continue
        if still and not (trooper.goal or (world.occupied and world.occupied & _watch(world, trooper))):
            if trooper.strikes_at <= now:
                trooper.strikes_at = now + every
            continue
        if looks:
            _block(world, trooper)
        trooper.was = trooper.at
        if trooper.at != (goal := trooper.goal or trooper.post):
            _walk(world, trooper, goal)
        if trooper.strikes_at <= now:
            _strike(world, trooper)
    settle(world)


def melee_of(world: SiegeWorld, fighter_id: str) -> Strike:
    fighter = world.book.fighters[fighter_id]
    if isinstance(fighter, Enemy):
        return fighter.melee or fighter.attack or world.rules.melee
    assert isinstance(fighter, Soldier)
    return fighter.attack


def _watch(world: SiegeWorld, trooper: Trooper) -> int:
    """The steps on which an enemy could give one at its post something to do. Most of a day, none is there."""
    if "range" in trooper.profile.touched:
        return -1
    memo, key = world.chart.memo, (trooper.post, trooper.soldier)
    if key not in memo:
        reach = max(GUARDS, melee_of(world, trooper.soldier).range) * STRIDE
        near = (math.dist(step.middle, trooper.post) <= reach + step.extent for step in world.chart.steps)
        memo[key] = sum(1 << number for number, is_near in enumerate(near) if is_near)
    mask: int = memo[key]
    return mask


def _block(world: SiegeWorld, trooper: Trooper) -> None:
    """It lets go of those that it can hold no longer, takes on the foremost, and makes for its opponent."""
    state = world.state
    room = world.changed(trooper, "blocks", getattr(world.book.fighters[trooper.soldier], "blocks", 1))
    for number, id in enumerate(trooper.holds.copy()):
        if number >= room or not _can_hold(world, trooper, state.foes[id]):
            foes.release(world, state.foes[id])
    near: list[Foe] = []
    if len(trooper.holds) < room and world.occupied and math.dist(trooper.at, trooper.post) <= GUARDS * STRIDE:
        near = world.foes_within(trooper.post, GUARDS)
        for foe in sorted([each for each in near if not each.held_by], key=world.to_go):
            if len(trooper.holds) < room and _can_hold(world, trooper, foe):
                _hold(world, trooper, foe)
    # One with nobody to hold helps a comrade.
    opponent = state.foes[trooper.holds[0]] if trooper.holds else next((each for each in near if each.held_by), None)
    trooper.goal = _facing(world.point_of(opponent), trooper.post) if opponent else None


def _can_hold(world: SiegeWorld, trooper: Trooper, foe: Foe) -> bool:
    return world.stop_left(foe) > 0 and world.may(foe, "be_blocked", trooper) and world.may(trooper, "block", foe)


def _hold(world: SiegeWorld, trooper: Trooper, foe: Foe) -> None:
    trooper.holds.append(foe.id)
    foe.held_by = trooper.id
    foe.strikes_at = min(foe.strikes_at, world.state.tick + ticks(melee_of(world, foe.enemy).cooldown))
    world.alarm(foe, foe.strikes_at)
    world.set_pace(foe)
    world.announce("block", trooper, foe)
    world.announce("blocked", foe, trooper)


def _facing(enemy: Point, post: Point) -> Point:
    """At arm's length from the enemy, on the side of its own post."""
    x, y = post[0] - enemy[0], post[1] - enemy[1]
    if not (apart := math.isqrt(x * x + y * y)):
        return enemy[0] + ARMS_LENGTH, enemy[1]
    return enemy[0] + x * ARMS_LENGTH // apart, enemy[1] + y * ARMS_LENGTH // apart


def _walk(world: SiegeWorld, trooper: Trooper, goal: Point) -> None:
    if world.may(trooper, "move"):
        speed = round(world.book.fighters[trooper.soldier].speed * STRIDE / TICKS_PER_SECOND)
        stride = max(0, speed * world.changed(trooper, "speed", 100) // 100)
        x, y = goal[0] - trooper.at[0], goal[1] - trooper.at[1]
        apart = math.isqrt(x * x + y * y)
        trooper.at = (
            goal if apart <= stride else (trooper.at[0] + x * stride // apart, trooper.at[1] + y * stride // apart)
        )


def _strike(world: SiegeWorld, trooper: Trooper) -> None:
    """At one that it holds, or else at the foremost in its range."""
    state, attack = world.state, melee_of(world, trooper.soldier)
    trooper.strikes_at = state.tick + attacks.LOOKS_AGAIN_AFTER
    if not (world.occupied and world.may(trooper, "attack")):
        return
    near = world.foes_within(trooper.at, hits.in_cells(world, trooper, "range", attack.range))
    if near and (targets := attacks.in_sight(world, trooper, attack, near)):
        foe = min(
            targets,
            key=lambda each: (
                -world.changed(each, "priority", 0, trooper),
                each.held_by != trooper.id,
                world.to_go(each),
            ),
        )
        home = state.placed.get(trooper.home)
        growth = getattr(home and world.cards[home.card], "growth", 0)
        wait = ticks(attack.cooldown) * 100 ** (trooper.level - 1) // (100 + growth) ** (trooper.level - 1)
        trooper.strikes_at = state.tick + max(1, attacks.hastened(world, trooper, wait))
        world.tally_of(trooper).shots += home is not None
        attacks.deliver(world, trooper, attack, [foe], world.point_of(foe))
