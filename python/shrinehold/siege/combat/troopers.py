"""A soldier's life: it comes out or is summoned, and falls or goes home."""

from shrinehold.siege.clock import NEVER, ticks
from shrinehold.siege.combat import auras, foes
from shrinehold.siege.combat.armour import Armour
from shrinehold.siege.events import SoldierCame, SoldierLeft, Transformed
from shrinehold.siege.map.track import STRIDE, Point, cell_of
from shrinehold.siege.state import SHRINE, Foe, Placed, Thing, Trooper
from shrinehold.siege.world import SiegeWorld

MOST = 200
# Where each of a squad stands from the middle of its cell of road, in hundredths of a cell.
FORMATION = ((-28, 0), (22, -28), (22, 28), (-10, -42), (-10, 42), (48, 0))


def post_for(world: SiegeWorld, point: Point, place: int) -> Point:
    x, y = world.chart.steps[world.chart.nearest_step(cell_of(point))].middle
    (right, down), rank = FORMATION[place % len(FORMATION)], place // len(FORMATION) % 3
    return x + (right + 14 * rank) * STRIDE // 100, y + (down + 9 * rank) * STRIDE // 100


def send_out(world: SiegeWorld, home: Placed, soldier_id: str) -> None:
    """It walks from its home to the first free place of its squad."""
    taken = {each.place for each in world.state.troopers.values() if each.home == home.id}
    place, door = min(set(range(len(taken) + 1)) - taken), world.place(home)
    trooper = _recruit(world, soldier_id, door, post_for(world, door, place), home.id, home.level)
    trooper.place = place
    _enlist(world, trooper)


def summon(
    world: SiegeWorld, soldier_id: str, count: int, point: Point, doer: Thing, lasts: float | None
) -> list[Trooper]:
    summoned = []
    for _ in range(min(count, MOST - len(world.state.troopers))):
        post = post_for(world, point, len(world.state.troopers))
        summoned.append(trooper := _recruit(world, soldier_id, post, post, _home_of(doer), 1))
        _enlist(world, trooper, lasts)
    return summoned


def convert(world: SiegeWorld, foe: Foe, doer: Thing, lasts: float | None) -> int:
    if len(world.state.troopers) >= MOST:
        return 0
    point = world.place(foe)
    foes.leave(world, foe)
    world.state.today.gone += foes.headcount(world, foe.enemy)
    trooper = _recruit(world, foe.enemy, point, point, _home_of(doer), 1)
    trooper.armour.layers, trooper.armour.body = foe.armour.layers, foe.armour.body
    foe.armour = Armour([], 0)
    _enlist(world, trooper, lasts)
    return 1


def transform(world: SiegeWorld, trooper: Trooper, soldier_id: str) -> int:
    soldier = world.book.fighters[soldier_id]
    trooper.soldier, trooper.armour = soldier_id, Armour.new(soldier.armour, soldier.body + trooper.level - 1)
    world.events.append(Transformed(trooper.id, world.spot_of(trooper)))
    world.refresh(trooper)
    return 1


def fall(world: SiegeWorld, trooper: Trooper) -> None:
    """One of a squad is replaced after a while."""
    home = world.state.placed.get(trooper.home)
    if home and trooper.place is not None and (squad := getattr(world.cards[home.card], "soldiers", None)):
        home.returns = sorted([*home.returns, world.state.tick + ticks(squad.returns)])
    leave(world, trooper, fell=True)


def leave(world: SiegeWorld, trooper: Trooper, fell: bool = False) -> None:
    for id in list(trooper.holds):
        foes.release(world, world.state.foes[id])
    del world.state.troopers[trooper.id]
    world.forget(trooper)
    world.events.append(SoldierLeft(trooper.id, trooper.soldier, world.spot_of(trooper), fell))


def _home_of(doer: Thing) -> int:
    return doer.id if isinstance(doer, Placed) else doer.home if isinstance(doer, Trooper) else SHRINE


def _recruit(world: SiegeWorld, soldier_id: str, at: Point, post: Point, home: int, level: int) -> Trooper:
    soldier = world.book.fighters[soldier_id]
    armour = Armour.new(soldier.armour, soldier.body + level - 1)
    return Trooper(world.state.new_id(), soldier_id, armour, at, at, post, home, level, world.state.tick)


def _enlist(world: SiegeWorld, trooper: Trooper, lasts: float | None = None) -> None:
    trooper.leaves_at = NEVER if lasts is None else world.state.tick + ticks(lasts)
    world.state.troopers[trooper.id] = trooper
    world.events.append(SoldierCame(trooper.id, trooper.soldier, world.spot_of(trooper)))
    world.enrol(trooper)
    auras.greet(world, trooper)
    world.announce("arrival", trooper)
