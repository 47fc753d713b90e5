"""Hits land, wounds heal, and whoever has no body left falls."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from shrinehold.rules.context import Context
from shrinehold.rules.selectors import holds
from shrinehold.siege import stats
from shrinehold.siege.combat import foes, repairs, troopers
from shrinehold.siege.combat.armour import Blow, Mark
from shrinehold.siege.economy.staffing import staff
from shrinehold.siege.events import BuildingHurt, Healed, Hurt, Mended, PhaseBegan, SoldierHurt, Wrecked
from shrinehold.siege.map.track import STRIDE
from shrinehold.siege.state import Foe, Placed, Shrine, Thing, Trooper
from shrinehold.siege.world import SiegeWorld

if TYPE_CHECKING:
    from shrinehold.siege.definitions.effects.harming import Hit

MOST_LANDINGS = 10
WIDEST = 60  # Cells, for a range or a blast.


class Impact(NamedTuple):
    """What statuses and auras make of a blow."""

    hurts: bool
    kills: bool
    hundredths: int  # Of its power.
    landings: int


def in_cells(world: SiegeWorld, thing: Thing, stat: str, cells: float) -> float:
    """What statuses and auras make of a range or a radius."""
    if stat not in thing.profile.touched:
        return cells
    return max(0, min(WIDEST, world.changed(thing, stat, round(cells * 100), parts=100) / 100))


def caught(context: Context[SiegeWorld], radius: float) -> Sequence[Thing]:
    """Those of the other side whom a blast at the aim touches."""
    world, doer, point = context.world, context.doer, context.centre
    radius = in_cells(world, doer, "blast", radius)
    found: Sequence[Thing]
    if isinstance(doer, Foe):
        found = [each for each in world.near("enemies", doer, point, radius) if each.armour]
        found = sorted(found, key=lambda each: world.distance(point, world.place(each)))
    else:
        found = world.foes_within(point, radius)
    only = getattr(context, "only", None)
    return [each for each in found if holds(only, context, each)] if only else found


def land(context: Context[SiegeWorld], hit: "Hit", victims: Sequence[Thing], powers: Sequence[int]) -> int:
    """Gives the pieces and body points that they lost."""
    world, cause, lost = context.world, context.cause, 0
    striker = context.doer if hit.to != "self" else _giver(context)
    imbued = striker.profile.element if striker and cause[0] == "attack" else None
    gifts = (0, 0) if isinstance(striker, Foe) else world.hit_gifts
    made = 0
    for it, power in zip(victims, powers, strict=True):
        if power > 0 and it.armour and it.armour.body:
            if power != made:
                made, (blow, by) = power, world.book.blow(hit, power, imbued, cause, *gifts)
            if it.profile.guarded or (striker and striker.profile.mighty):
                marks = strike(world, it, blow, striker, by, world.state.tick)
            else:
                marks = it.armour.take(blow, world.state.tick)
            lost += _suffer(world, it, marks, striker, by)
            context.killed = context.killed or not it.armour.body
    return lost


def strike(
    world: SiegeWorld, it: Thing, blow: Blow, striker: Thing | None, by: tuple[str, ...], now: int
) -> list[Mark]:
    """Settles a blow against its armour, with all that statuses and auras change. It touches nothing else."""
    armour = it.armour
    assert armour
    impact: Impact | None
    if it.profile.varying or (striker and striker.profile.mighty):
        impact = _weigh(world, it, blow.power, striker, by)
    elif (impact := it.profile.impacts.get(question := (blow.power, by))) is None:
        impact = it.profile.impacts[question] = _weigh(world, it, blow.power, striker, by)
    hurts, kills, hundredths, landings = impact
    if not hurts:
        return [Mark("immune")]
    if kills:
        return _spared(world, it, [armour.slay()], striker, by)
    marks: list[Mark] = []
    for _ in range(landings):
        power, armour.grazed = divmod(hundredths + armour.grazed, 100)
        if power and armour.body:
            marks += armour.take(blow, now, power)
    return _spared(world, it, marks, striker, by) if marks else [Mark("resisted")]


def _weigh(world: SiegeWorld, it: Thing, power: int, striker: Thing | None, by: tuple[str, ...]) -> Impact:
    hundredths = power * 100
    if striker and "attack" in by:
        hundredths = world.changed(striker, "attack", hundredths, it, by, 100)
    if striker:
        hundredths = world.changed(striker, "damage_dealt", hundredths, it, by, 100)
    return Impact(
        hurts=world.may(it, "be_hurt", striker, by),
        kills=not world.may(it, "withstand", striker, by),
        hundredths=max(0, world.changed(it, "damage_taken", hundredths, striker, by, 100)),
        landings=min(MOST_LANDINGS, world.changed(it, "hits_taken", 1, striker, by)),
    )


def destroy(context: Context[SiegeWorld], it: Thing) -> int:
    world, by = context.world, context.cause
    striker = _giver(context) if it is context.doer else context.doer
    if isinstance(it, Placed) and (it is context.doer or it.armour is None):
        if it is not context.doer and not world.may(it, "be_destroyed", striker, by):
            return 0
        world.announce("death", it, striker, 0, by)
        repairs.remove(world, it)
        return 1
    if it.armour is None:
        return 0
    fated = world.may(it, "die", striker, by) and (it is context.doer or world.may(it, "be_destroyed", striker, by))
    return _suffer(world, it, [it.armour.slay() if fated else Mark("immune")], striker, ("destroy", *by))


def strip(context: Context[SiegeWorld], it: Thing, pieces: int) -> int:
    marks = it.armour.strip(pieces) if it.armour else []
    return _suffer(context.world, it, marks, context.doer, ("strip", *context.cause)) if marks else 0


def heal(context: Context[SiegeWorld], it: Thing, amount: int) -> int:
    world, healer, by = context.world, context.doer, context.cause
    health = stats.health(world, it)
    amount = min(world.changed(it, "healing_taken", amount, healer, by), stats.max_health(world, it) - health)
    if amount <= 0 or not health or not world.may(it, "be_healed", healer, by):
        return 0
    if isinstance(it, Shrine):
        world.state.lives += amount
        world.events.append(Healed(amount))
    elif it.armour:
        it.armour.body += amount
        world.looks.pop(it.id, None)
        world.events.append(Mended(it.id, world.spot_of(it), amount))
    world.announce("healed", it, healer, amount, by)
    return amount


def _giver(context: Context[SiegeWorld]) -> Thing | None:
    """What a status does to its own bearer is the doing of whoever gave it."""
    return None if context.source is None else context.world.thing(context.source)


def _spared(world: SiegeWorld, it: Thing, marks: list[Mark], striker: Thing | None, by: tuple[str, ...]) -> list[Mark]:
    if it.armour and not it.armour.body and not world.may(it, "die", striker, by):
        it.armour.body, before = 1, marks[-1].before
        marks[-1] = Mark("body", (), before, before - 1) if before > 1 else Mark("immune")
    return marks


def _suffer(world: SiegeWorld, it: Thing, marks: list[Mark], striker: Thing | None, by: tuple[str, ...]) -> int:
    lost = 0
    for mark in marks:
        lost += mark.lost
    if isinstance(it, Foe):
        x, y = world.point_of(it)
        world.looks.pop(it.id, None)
        world.events.append(Hurt(it.id, (x / STRIDE, y / STRIDE), marks))
        tally = striker.tally if isinstance(striker, Placed) else world.tally_of(striker)
        tally.damage += lost
        if marks[0].kind == "blocked":
            tally.wasted += 1
    else:
        world.events.append((BuildingHurt if isinstance(it, Placed) else SoldierHurt)(it.id, world.spot_of(it), marks))
    if it.profile.watchful or (striker and striker.profile.watchful) or world.hurts_watched:
        _announce(world, it, marks, lost, striker, by)
    if it.armour and not it.armour.body:
        _fall(world, it, striker, by)
    elif "phase" in it.profile.hears and isinstance(it, Foe):
        _begin_phases(world, it)
    return lost


def _begin_phases(world: SiegeWorld, foe: Foe) -> None:
    for phase in world.enemies[foe.enemy].phases[foe.phase :]:
        if foe.armour.body * 100 <= phase.at * stats.max_health(world, foe):
            foe.phase += 1
            world.events.append(PhaseBegan(foe.id, phase.name, world.spot_of(foe)))
            world.announce("phase", foe, None, foe.phase)


def _announce(
    world: SiegeWorld, it: Thing, marks: list[Mark], lost: int, striker: Thing | None, by: tuple[str, ...]
) -> None:
    if striker and by[0] == "attack":
        world.announce("strike", striker, it, lost, by)
        world.announce("struck", it, striker, lost, by)
    if lost:
        world.announce("damaged", it, striker, lost, by)
    for mark in marks:
        if mark.kind == "pieces" and mark.lost == mark.before:
            world.announce("armour_broken", it, striker, 0, by)


def _fall(world: SiegeWorld, it: Thing, killer: Thing | None, by: tuple[str, ...]) -> None:
    world.announce("death", it, killer, 0, by)
    if killer:
        world.announce("kill", killer, it, 0, by)
    if isinstance(it, Foe):
        foes.die(world, it, killer)
    elif isinstance(it, Trooper):
        troopers.fall(world, it)
    elif isinstance(it, Placed):
        it.tally.wrecked += 1
        world.events.append(Wrecked(it.id))
        world.reaches.clear()
        world.auras_stale = True
        staff(world)
