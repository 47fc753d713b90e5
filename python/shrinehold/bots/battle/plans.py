"""What the active unit could do with its turn, each judged by trying it on a copy of the battle."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from shrinehold.battle.actions import BattleAction, EndTurn, Move, Tame, Use
from shrinehold.battle.bands.kit import Ability
from shrinehold.battle.fields.masks import APART, BIT, NOWHERE, Mask, disc, grown, hexes_in
from shrinehold.battle.play import abilities, movement, taming, turns
from shrinehold.battle.play.stance import Watchers
from shrinehold.battle.verbs.moving import Shoving
from shrinehold.battle.world import BattleWorld
from shrinehold.bots.battle.appraisal import LIFE, gain, worth
from shrinehold.bots.battle.footing import footing
from shrinehold.bots.battle.walls import leads_a_fort, post_of, walls_for, worth_hitting
from shrinehold.core.hexes import Hex
from shrinehold.rules.chance import Roller, branches

WORTH_DOING = 0.75
FOOTING = 0.6  # How much a hex counts beside what is done from it, as the unit may still move on.
STAYING = 0.2
BEST_AREAS = 3
OPEN_AIMS = 5
BREACHING = 0.7  # What a point of damage is worth to a structure that is in the way.
OUTCOMES = 6  # The likeliest ways for the dice to fall, over which a plan's worth is averaged.


class Plan(NamedTuple):
    """A move, if any, and then an interaction or the end of the turn."""

    value: float
    actions: tuple[BattleAction, ...]


class Planner:
    def __init__(self, world: BattleWorld, nerve: float = 1) -> None:
        self.world, self.unit, self._nerve = world, (unit := world.active), nerve
        self.friends, self.foes = world.sides(unit.side)
        self._walls = walls_for(world)
        # No plan is aimed at these.
        self._idle = world.built() & ~(self.foes & worth_hitting(world, self._walls)) if world.structures else 0
        self._ways = movement.walkable(world)
        walks = self._ways[0][-1]
        kit, stops = world.kit(unit), walks & ~self.friends
        known = kit.usables if world.state.interactions else kit.free
        self.ready = [each for each in known if abilities.usable(world, unit, each)]
        if leads_a_fort(world):
            stops &= ~world.field.hills  # On a tower it could be shot from outside the walls.
            if post := post_of(world):
                stops, self.ready = stops & post, [each for each in self.ready if not each.leap]
        self.stops = wanted = stops | BIT[unit.hex]
        for leap in (each for each in self.ready if each.leap):
            wanted |= grown(world.field.covered(self.stops, leap.range)) & world.field.open
        self.footing = footing(world, wanted, nerve, self._walls) if wanted != BIT[unit.hex] else {unit.hex: 0.0}
        # What it is worth to stand on each hex that it can get to, less what it suffers on the way.
        self.stands = {hex: self.footing[hex] for hex in hexes_in(self.stops)}
        if unit.side:  # Equal hexes go by their order, which must be the same as seen from either side.
            self.stands = dict(reversed(self.stands.items()))
        self.stands[unit.hex] += STAYING
        self.watching = [(foe, mask) for foe, mask in self._watchers(world) if mask & walks]
        self._provoking: dict[Hex, movement.Route] = {}
        self._worths: dict[int, float] = {}
        # Whether it matters how it comes to a hex, and not only that it stands there.
        self._walks = bool(world.book.notes_walks or kit.free or not world.profile(unit).steady)
        if self.watching:
            self._pay_tolls()

    def best(self) -> Plan:
        return max([self.rest(self.best_stand()), *self.interactions()], key=value_of)

    def best_stand(self) -> Hex:
        return max(self.stands, key=self.stands.__getitem__)

    def rests(self) -> list[Plan]:
        """Ending the turn on each hex that it can get to, the best first."""
        return sorted(map(self.rest, self.stands), key=value_of, reverse=True)

    def rest(self, stand: Hex) -> Plan:
        return self._plan(FOOTING * self.stands[stand] + WORTH_DOING, stand, EndTurn())

    def interactions(self) -> Iterator[Plan]:
        world = self.world
        for ability in self.ready:
            for stand, hex in self._aims(ability):
                value = self._tried(ability, stand, hex, roller := Roller())
                if value is not None and roller.made:
                    found = branches(partial(self._tried, ability, stand, hex), OUTCOMES)
                    value = sum(odds * (each or 0) for odds, each in found) / sum(odds for odds, _ in found)
                if value is not None:
                    yield self._plan(value, stand, Use(hex, ability.id))
        if world.state.interactions and world.terms.bands[1 - self.unit.side].wild:
            yield from self._tamings()

    def _tried(self, ability: Ability, stand: Hex, hex: Hex, roller: Roller) -> float | None:
        """What it gains, if the dice fall that way. None, if it cannot be done."""
        world, unit, twin = self.world, self.unit, self._after(stand, roller)
        user = twin.state.units[unit.id]
        if not user.health:
            return None
        if ability.leap or ability.conditional or twin.events or not twin.profile(user).steady:
            held = twin.kit(user).abilities.get(ability.id)
            if not held or not abilities.usable(twin, user, held) or abilities.misaimed(twin, user, held, hex):
                return None
        elif world.book.guards_aims and abilities.misaimed(twin, user, ability, hex):
            return None
        abilities.use(twin, ability, hex)
        turns.settle(twin)
        # An attacker loses a stand-off, so in the second half of its time it would rather wound than be safe.
        desperation = max(0, 4 * world.state.clock.now / world.terms.limit - 2) * (unit.side == world.terms.attacker)
        value = gain(world, twin, unit.side, self._worths) + desperation * (user.dealt - unit.dealt)
        for id in world.structures if self._walls.breach else ():
            if self._walls.breach & BIT[(old := world.state.units[id]).hex]:
                value += BREACHING * (old.health - twin.state.units[id].health) + LIFE * (
                    not twin.state.units[id].health
                )
        if twin.state.active == unit.id and twin.state.interactions >= max(1, world.state.interactions):
            value += 0.5 * world.kits[unit.id].punch * (value > 0)  # It can still do something else.
        end = stand if user.hex == NOWHERE else user.hex
        if end not in self.footing:  # An effect has taken it there.
            self.footing |= footing(world, BIT[end], self._nerve, self._walls)
        return value + FOOTING * self.footing[end]

    def _tamings(self) -> Iterator[Plan]:
        world = self.world
        for monster in world.everyone():
            if monster.side != self.unit.side and taming.is_weak(world, monster):
                beside = hexes_in(self.stops & disc(monster.hex, 1))
                if (stand := max(beside, key=self.stands.__getitem__, default=None)) is not None:
                    twin = self._after(stand)
                    if twin.active.health and taming.can(twin, twin.active, monster):
                        prize = 2 * worth(world, monster) * taming.chance(world, monster) / 100
                        yield self._plan(prize + FOOTING * self.stands[stand], stand, Tame(monster.hex))

    def _plan(self, value: float, stand: Hex, action: BattleAction) -> Plan:
        return Plan(value, (action,) if stand == self.unit.hex else (Move(stand), action))

    def _watchers(self, world: BattleWorld) -> Watchers:
        return movement.watchers(world, world.active, len(self._ways[0]) - 1) if world.watchful else []

    def _pay_tolls(self) -> None:
        world, unit = self.world, self.unit
        tolls: dict[tuple[int, ...], float] = {}
        safe = movement.wary_walks(self._ways, self.watching)[-1]
        for hex in [each for each in self.stands if not safe & BIT[each]]:
            route = movement.route(self._ways, hex, self.watching)
            if route and (provoked := movement.provoked(route, self.watching)):
                if provoked not in tolls:
                    twin = world.copy()
                    movement.walk(twin, route, self._watchers(twin))
                    tolls[provoked] = min(0, gain(world, twin, unit.side, self._worths))
                self._provoking[hex] = route
                self.stands[hex] += tolls[provoked]

    def _after(self, stand: Hex, roller: Roller | None = None) -> BattleWorld:
        twin = self.world.copy()
        twin.roller = roller or Roller()
        route = self._provoking.get(stand)
        if not route and stand != self.unit.hex and self._walks:
            route = movement.route(self._ways, stand, self.watching)
        if route:
            movement.walk(twin, route, self._watchers(twin))
        else:
            twin.active.hex = stand
        return twin

    def _aims(self, ability: Ability) -> list[tuple[Hex, Hex]]:
        """The few pairs of a hex to stand on and a hex to aim at that are worth trying."""
        world, others, foes = self.world, self.friends & ~self._idle & ~BIT[self.unit.hex], self.foes & ~self._idle
        wanted, spared = (foes, others) if ability.hostile else (others, foes)
        spared *= ability.source.touches == "all"

        def crowd(hex: Hex) -> int:
            area = disc(hex, ability.radius)
            return (area & wanted).bit_count() - (area & spared).bit_count()

        near = wanted
        for _ in range(ability.radius):
            near = grown(near)
        if len(ability.runs) > 1 or ability.source.only or not ability.source.sight:
            return self._open_aims(ability)
        if ability.target == "self":
            if ability.hostile and not near & self.stops:
                return []
            return [(hex, hex) for hex in sorted(self._best_stands(ability), key=crowd, reverse=True)[:2]]
        sought = {
            "foe": foes,
            "friend": others,
            "unit": others | foes,
            "hex": near,
            "empty": world.field.open & ~(self.friends | self.foes),
        }[ability.target] & world.field.covered(self.stops, ability.range)
        on_itself = ability.target in ("friend", "unit")
        stands = self._best_stands(ability) if sought or on_itself else []
        aims = [(stands[0], stands[0])] if on_itself else []
        for stand in stands:
            if not sought:
                break
            if found := sought & abilities.reach(world, ability, stand) & ~(BIT[stand] * (ability.target == "empty")):
                aims += [(stand, hex) for hex in _as_seen_by(self.unit.side, found)]
                sought ^= found
        if ability.target == "hex":
            return sorted((aim for aim in aims if crowd(aim[1]) > 0), key=lambda aim: -crowd(aim[1]))[:BEST_AREAS]
        if ability.target == "empty":
            return sorted(aims, key=lambda aim: -self.footing[aim[1]] - crowd(aim[1]))[:2]
        return [*dict.fromkeys([*aims, *self._shoves(ability, stands, [hex for _, hex in aims])])]

    def _shoves(self, ability: Ability, stands: Sequence[Hex], foes: Sequence[Hex]) -> Iterator[tuple[Hex, Hex]]:
        """For each of those foes, the best hex from which it would be shoved or pulled into a hazard."""
        field, shove = (
            self.world.field,
            next((each for each in ability.source.effects if isinstance(each, Shoving)), None),
        )
        if not (shove and isinstance(shove.cells, int) and (hazards := field.pits | field.step_costs.halts)):
            return
        for foe in (each for each in foes if disc(each, shove.cells) & hazards & ~BIT[each]):
            for stand in (
                each for each in stands if each != foe and abilities.reach(self.world, ability, each) & BIT[foe]
            ):
                hex, steps = foe, shove.cells
                while steps and not field.pits & BIT[hex] and (step := shove.onward(stand, hex)) is not None:
                    hex, steps = step, steps - 1
                if hazards & BIT[hex]:
                    yield stand, foe
                    break

    def _open_aims(self, ability: Ability) -> list[tuple[Hex, Hex]]:
        """For a skill with effects that choose their own units or hexes: from here, from the best hex and from the
        one nearest to a foe, at the few hexes that it allows which lie nearest to a foe."""
        foes = hexes_in(self.foes & ~self._idle)

        def distance(hex: Hex) -> int:
            return min((APART[hex][foe] for foe in foes), default=0)

        aims: list[tuple[Hex, Hex]] = []
        for stand in dict.fromkeys((self.unit.hex, self.best_stand(), min(self.stands, key=distance))):
            twin = self._after(stand)
            allowed = (
                abilities.targets(twin, twin.active, ability, *twin.sides(self.unit.side)) if twin.active.health else 0
            )
            aims += [(stand, hex) for hex in sorted(_as_seen_by(self.unit.side, allowed), key=distance)[:OPEN_AIMS]]
        return aims

    def _best_stands(self, ability: Ability) -> list[Hex]:
        stands, hills = self.stands, self.world.field.hills & self.stops
        if hills and ability.hostile:
            stands = stands | {
                hex: stands[hex] + self.world.terms.rules.high_ground / FOOTING for hex in hexes_in(hills)
            }
        return sorted(stands, key=stands.__getitem__, reverse=True)


def value_of(plan: Plan) -> float:
    return plan.value


def _as_seen_by(side: int, mask: Mask) -> Sequence[Hex]:
    return hexes_in(mask)[:: -1 if side else 1]
