"""An enemy's life: it comes, is moved or changed, and is killed or gets through."""

from shrinehold.content.resources import RESOURCES
from shrinehold.siege.clock import NEVER, TICKS_PER_SECOND
from shrinehold.siege.combat import auras
from shrinehold.siege.economy.stores import add, gain
from shrinehold.siege.events import GotThrough, Killed, Pushed, Spawned, Transformed
from shrinehold.siege.map.track import STRIDE, Point, cell_of
from shrinehold.siege.state import Foe, Placed, Thing, Trooper
from shrinehold.siege.stats import armour_of
from shrinehold.siege.world import SiegeWorld


def fresh(world: SiegeWorld, id: int, enemy_id: str, step: int = 0) -> Foe:
    """One of its kind as it comes today. It is not on the road yet."""
    enemy, speed = world.enemies[enemy_id], _speed_of(world, enemy_id)
    return Foe(id, enemy.id, armour_of(world, enemy, world.state.day), step, 0, speed, speed, enemy.xp, {})


def spawn(world: SiegeWorld, enemy_id: str, step: int = 0, along: int = 0) -> Foe:
    state, enemy = world.state, world.enemies[enemy_id]
    foe = fresh(world, state.new_id(), enemy_id, step)
    world.walk_from(foe, along, foe.speed)
    if enemy.treasure:
        add(foe.treasure, enemy.treasure)
    if enemy.attack:
        foe.strikes_at = state.tick
        world.alarm(foe, state.tick)
    state.foes[foe.id] = foe
    world.step_on(foe)
    world.events.append(Spawned(foe.id, enemy.id, world.spot_of(foe)))
    world.enrol(foe)
    if foe.profile.paced:
        world.set_pace(foe)
    auras.greet(world, foe)
    world.announce("arrival", foe)
    return foe


def summon(world: SiegeWorld, enemy_id: str, count: int, point: Point, beside: Thing | None) -> list[Foe]:
    """They have been wherever an enemy that they come from has."""
    step = beside.step if isinstance(beside, Foe) else world.chart.nearest_step(cell_of(point))
    summoned = []
    for number in range(count):
        if _may_bring(world, headcount(world, enemy_id)):
            world.state.today.enemies += headcount(world, enemy_id)
            summoned.append(foe := spawn(world, enemy_id, step, STRIDE * number // count))
            foe.visited += beside.visited if isinstance(beside, Foe) else ()
    return summoned


def transform(world: SiegeWorld, foe: Foe, enemy_id: str) -> int:
    """It is worth the XP and the treasure that it was."""
    state, enemy = world.state, world.enemies[enemy_id]
    if not _may_bring(world, headcount(world, enemy_id)):
        return 0
    state.today.enemies += headcount(world, enemy_id) - headcount(world, foe.enemy)
    foe.enemy, foe.speed, foe.phase = enemy.id, _speed_of(world, enemy_id), 0
    foe.armour = armour_of(world, enemy, state.day)
    foe.strikes_at = state.tick if enemy.attack or foe.held_by else NEVER
    world.alarm(foe, foe.strikes_at)
    world.looks.pop(foe.id, None)
    world.events.append(Transformed(foe.id, world.spot_of(foe)))
    world.refresh(foe)
    return 1


def headcount(world: SiegeWorld, enemy_id: str) -> int:
    """How much of the day's progress it stands for: itself, and what it leaves."""
    return 1 + sum(number for _, number in world.enemies[enemy_id].descendants(world.content))


def push(world: SiegeWorld, foe: Foe, cells: int) -> int:
    """Only so far in all, so that no defence can keep an enemy on the road for ever without killing it."""
    cells = max(0, min(cells, world.rules.most_pushed - foe.pushed))
    if cells:
        foe.pushed += cells
        step = foe.step
        for _ in range(cells):
            step = world.chart.steps[step].back
        _move(world, foe, step)
    return cells


def advance(world: SiegeWorld, foe: Foe, cells: int) -> int:
    """It keeps to the main road at a fork, and passes no site on the way."""
    steps, step = world.chart.steps, foe.step
    cells = max(0, min(cells, steps[step].to_go - 1))
    for _ in range(cells):
        step = steps[step].onward[0]
    if cells:
        _move(world, foe, step)
    return cells


def release(world: SiegeWorld, foe: Foe) -> None:
    """From the soldier who blocks it, if any."""
    if holder := world.state.troopers.get(foe.held_by):
        holder.holds.remove(foe.id)
    if foe.held_by:
        foe.held_by = 0
        world.set_pace(foe)


def get_through(world: SiegeWorld, foe: Foe) -> None:
    state = world.state
    lives = max(0, min(state.lives, world.changed(foe, "lives_taken", world.enemies[foe.enemy].lives_taken)))
    world.walk_from(foe, STRIDE, 0)
    world.announce("got_through", foe, None, lives)
    leave(world, foe)
    state.lives -= lives
    state.today.lives_lost += lives
    state.today.gone += headcount(world, foe.enemy)
    state.today.got_through[foe.enemy] = state.today.got_through.get(foe.enemy, 0) + 1
    world.events.append(GotThrough(foe.id, foe.enemy, lives))
    if lives:
        world.announce("damaged", state.shrine, foe, lives)


def die(world: SiegeWorld, foe: Foe, killer: Thing | None) -> None:
    state, today, at = world.state, world.state.today, world.spot_of(foe)
    xp = max(0, world.changed(foe, "xp", foe.xp, killer))
    if "treasure" in foe.profile.touched:
        drops = {each: world.changed(foe, "treasure", foe.treasure.get(each, 0), killer, (each,)) for each in RESOURCES}
        foe.treasure = {resource: amount for resource, amount in drops.items() if amount > 0}
    leave(world, foe)
    world.tally_of(killer).kills += 1
    today.gone += 1
    today.kills += 1
    today.xp += xp
    state.kills += 1
    state.slain[foe.enemy] = state.slain.get(foe.enemy, 0) + 1
    state.xp += xp
    world.events.append(Killed(foe.id, foe.enemy, at, xp))
    employer = state.placed.get(killer.home) if isinstance(killer, Trooper) else killer
    if isinstance(employer, Placed) and (bounty := getattr(world.cards[employer.card], "bounty", None)):
        add(foe.treasure, bounty)
    if foe.treasure:
        add(today.loot, foe.treasure)
        gain(world, foe.treasure, at)
    if brood := world.enemies[foe.enemy].leaves:
        for number in range(brood.count):
            spawn(world, brood.enemy, foe.step, STRIDE * number // brood.count).visited += foe.visited


def leave(world: SiegeWorld, foe: Foe) -> None:
    release(world, foe)
    world.walk_from(foe, world.along_of(foe), 0)
    del world.state.foes[foe.id]
    world.forget(foe)
    world.step_off(foe)


def _speed_of(world: SiegeWorld, enemy_id: str) -> int:
    return round(world.enemies[enemy_id].speed * STRIDE / TICKS_PER_SECOND)


def _may_bring(world: SiegeWorld, heads: int) -> bool:
    """Enemies that bring enemies must run out, or the day would not end."""
    today = world.state.today
    if today.summoned + heads > world.rules.most_summoned:
        return False
    today.summoned += heads
    return True


def _move(world: SiegeWorld, foe: Foe, step: int) -> None:
    start = world.spot_of(foe)
    release(world, foe)
    world.step_off(foe)
    foe.step = step
    world.step_on(foe)
    world.events.append(Pushed(foe.id, start, world.spot_of(foe)))
