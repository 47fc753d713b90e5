"""An enemy's life: it comes, is hurt, slowed or pushed, and is killed or gets through."""

from shrinehold.siege.armour import Armour, Blow
from shrinehold.siege.clock import NEVER, TICKS_PER_SECOND, overlay, ticks
from shrinehold.siege.definitions.buildings import Defender, Trap
from shrinehold.siege.events import GotThrough, Hurt, Killed, Pushed, Slowed, Spawned
from shrinehold.siege.field import Field
from shrinehold.siege.state import Foe, Placed
from shrinehold.siege.stores import add, gain
from shrinehold.siege.track import STRIDE, Spot, spot
from shrinehold.siege.waves import body_of
from shrinehold.siege.weariness import slowness, weariness

# So that no defence can hold an enemy on the road for ever without killing it.
MOST_PUSHED = 20
TOP_SPEED = STRIDE // 2


def spawn(field: Field, enemy_id: str, step: int = 0, along: int = 0) -> Foe:
    state, enemy = field.state, field.enemies[enemy_id]
    armour = Armour.new(enemy.armour, body_of(field, enemy, state.day), enemy.traits)
    vigour = 1 - slowness(weariness(field, state.road)) / 100
    speed = round(enemy.speed * vigour * STRIDE / TICKS_PER_SECOND)
    foe = Foe(state.new_id(), enemy.id, armour, step, along, speed, speed, enemy.xp, {})
    add(foe.treasure, enemy.treasure)
    if enemy.attack:
        foe.strikes_at = state.tick
    state.foes[foe.id] = foe
    field.step_on(foe)
    field.events.append(Spawned(foe.id, enemy.id, spot(field.point_of(foe))))
    return foe


def headcount(field: Field, enemy_id: str) -> int:
    """How much of the day's progress it stands for: itself, and what it leaves."""
    return 1 + sum(number for _, number in field.enemies[enemy_id].descendants(field.content))


def wound(field: Field, foe: Foe, blow: Blow, source: Placed | None) -> None:
    tally = source.tally if source else field.state.today.spells
    marks = foe.armour.take(blow, field.state.tick)
    field.looks.pop(foe.id, None)
    at = spot(field.point_of(foe))
    field.events.append(Hurt(foe.id, at, marks))
    for mark in marks:
        tally.damage += mark.lost
    tally.wasted += marks[0].kind == "blocked"
    if foe.armour.body == 0:
        tally.kills += 1
        _die(field, foe, at, source)


def slow(field: Field, foe: Foe, percent: int, seconds: float) -> None:
    frozen = "frozen" in foe.armour.traits
    field.events.append(Slowed(foe.id, spot(field.point_of(foe)), frozen))
    if not frozen:
        foe.slows = overlay(foe.slows, percent, field.state.tick + ticks(seconds))
        set_pace(foe, field.state.tick)


def set_pace(foe: Foe, now: int) -> None:
    """Of several slows only the strongest counts, and each ends."""
    foe.slows = [each for each in foe.slows if each[1] > now]
    percent, foe.slow_ends = max(foe.slows, default=(0, NEVER))
    foe.pace = max(1, foe.speed * (100 - percent) // 100)


def push(field: Field, foe: Foe, cells: int) -> None:
    cells = min(cells, MOST_PUSHED - foe.pushed)
    if cells:
        start = spot(field.point_of(foe))
        foe.pushed += cells
        field.step_off(foe)
        for _ in range(cells):
            foe.step = field.layout.steps[foe.step].back
        field.step_on(foe)
        field.events.append(Pushed(foe.id, start, spot(field.point_of(foe))))


def get_through(field: Field, foe: Foe) -> None:
    state = field.state
    lives = min(state.lives, field.enemies[foe.enemy].lives_taken)
    _leave(field, foe)
    state.lives -= lives
    state.today.lives_lost += lives
    state.today.gone += headcount(field, foe.enemy)
    state.today.got_through[foe.enemy] = state.today.got_through.get(foe.enemy, 0) + 1
    field.events.append(GotThrough(foe.id, foe.enemy, lives))


def _die(field: Field, foe: Foe, at: Spot, killer: Placed | None) -> None:
    state, today = field.state, field.state.today
    _leave(field, foe)
    today.gone += 1
    today.kills += 1
    today.xp += foe.xp
    state.kills += 1
    state.slain[foe.enemy] = state.slain.get(foe.enemy, 0) + 1
    state.xp += foe.xp
    field.events.append(Killed(foe.id, foe.enemy, at, foe.xp))
    card = field.cards[killer.card] if killer else None
    if isinstance(card, Defender | Trap) and card.bounty:
        add(foe.treasure, card.bounty)
    if foe.treasure:
        add(today.loot, foe.treasure)
        gain(field, foe.treasure, at)
    if brood := field.enemies[foe.enemy].leaves:
        for number in range(brood.count):
            spawn(field, brood.enemy, foe.step, STRIDE * number // brood.count).visited += foe.visited


def _leave(field: Field, foe: Foe) -> None:
    del field.state.foes[foe.id]
    field.looks.pop(foe.id, None)
    field.step_off(foe)
