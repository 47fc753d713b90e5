"""What the active unit could do with its turn, each judged by trying it on a copy of the battle."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shrinehold.battle import abilities, movement, taming, turns
from shrinehold.battle.actions import BattleAction, EndTurn, Move, Tame, Use
from shrinehold.battle.fight import Fight
from shrinehold.battle.ground import HIGH_GROUND
from shrinehold.battle.kit import Ability
from shrinehold.battle.masks import BIT, NOWHERE, Mask, disc, grown, hexes_in
from shrinehold.bots.battle.appraisal import gain, worth
from shrinehold.bots.battle.footing import footing
from shrinehold.core.hexes import Hex

WORTH_DOING = 0.75
FOOTING = 0.6  # How much a hex counts beside what is done from it, as the unit may still move on.
STAYING = 0.2
BEST_AREAS = 3


class Plan(NamedTuple):
    """A move, if any, and then an interaction or the end of the turn."""

    value: float
    actions: tuple[BattleAction, ...]


class Planner:
    def __init__(self, fight: Fight, nerve: float = 1) -> None:
        self.fight, self.unit = fight, (unit := fight.active)
        self.friends, self.foes = fight.sides(unit.side)
        walks = movement.walks(fight, unit, movement.moves_left(fight), self.foes)[-1]
        self.stops = wanted = walks & ~self.friends | BIT[unit.hex]
        known = fight.kits[unit.id].abilities.values() if fight.state.interactions else ()
        self.ready = [each for each in known if abilities.ready(unit, each)]
        for leap in (each for each in self.ready if each.leap):
            wanted |= grown(fight.field.covered(self.stops, leap.range)) & fight.field.open
        self.footing = footing(fight, wanted, nerve) if wanted != BIT[unit.hex] else {unit.hex: 0.0}
        # What it is worth to stand on each hex that it can get to, less what it suffers on the way.
        self.stands = {hex: self.footing[hex] for hex in hexes_in(self.stops)}
        if unit.side:  # Equal hexes go by their order, which must be the same as seen from either side.
            self.stands = dict(reversed(self.stands.items()))
        self.stands[unit.hex] += STAYING
        self.watching = [(foe, mask) for foe, mask in movement.watchers(fight, unit) if mask & walks]
        self._provoking: dict[Hex, movement.Route] = {}
        self._worths: dict[int, float] = {}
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
        fight, unit = self.fight, self.unit
        # An attacker loses a stand-off, so in the second half of its time it would rather wound than be safe.
        desperation = max(0, 4 * fight.state.clock.now / fight.terms.limit - 2) * (unit.side == fight.terms.attacker)
        for ability in self.ready:
            for stand, hex in self._aims(ability):
                twin = self._after(stand)
                user = twin.state.units[unit.id]
                if not user.health or (ability.leap and abilities.misaimed(twin, user, ability, hex)):
                    continue
                abilities.use(twin, ability, hex)
                turns.settle(twin)
                value = gain(fight, twin, unit.side, self._worths) + desperation * (user.dealt - unit.dealt)
                value += FOOTING * self.footing[stand if user.hex == NOWHERE else user.hex]
                yield self._plan(value, stand, Use(hex, ability.id))
        if self.ready and fight.terms.bands[1 - unit.side].wild:
            yield from self._tamings()

    def _tamings(self) -> Iterator[Plan]:
        fight = self.fight
        for monster in fight.standing():
            if monster.side != self.unit.side and taming.is_weak(fight, monster):
                beside = hexes_in(self.stops & disc(monster.hex, 1))
                if (stand := max(beside, key=self.stands.__getitem__, default=None)) is not None:
                    twin = self._after(stand)
                    if twin.active.health and taming.can(twin, twin.active, monster):
                        prize = 2 * worth(fight, monster) * taming.chance(fight, monster) / 100
                        yield self._plan(prize + FOOTING * self.stands[stand], stand, Tame(monster.hex))

    def _plan(self, value: float, stand: Hex, action: BattleAction) -> Plan:
        return Plan(value, (action,) if stand == self.unit.hex else (Move(stand), action))

    def _pay_tolls(self) -> None:
        fight, unit = self.fight, self.unit
        tolls: dict[tuple[int, ...], float] = {}
        for hex in self.stands:
            route = movement.route(fight, hex, self.watching)
            if route and (provoked := movement.provoked(route, self.watching)):
                if provoked not in tolls:
                    twin = fight.copy()
                    movement.walk(twin, route, movement.watchers(twin, twin.active))
                    tolls[provoked] = min(0, gain(fight, twin, unit.side, self._worths))
                self._provoking[hex] = route
                self.stands[hex] += tolls[provoked]

    def _after(self, stand: Hex) -> Fight:
        twin = self.fight.copy()
        if stand in self._provoking:
            movement.walk(twin, self._provoking[stand], movement.watchers(twin, twin.active))
        else:
            twin.active.hex = stand
        return twin

    def _aims(self, ability: Ability) -> list[tuple[Hex, Hex]]:
        """The few pairs of a hex to stand on and a hex to aim at that are worth trying."""
        fight, others = self.fight, self.friends ^ BIT[self.unit.hex]
        wanted, spared = (self.foes, others) if ability.hostile else (others, self.foes)
        spared *= ability.source.touches == "all"

        def crowd(hex: Hex) -> int:
            area = disc(hex, ability.radius)
            return (area & wanted).bit_count() - (area & spared).bit_count()

        near = wanted
        for _ in range(ability.radius):
            near = grown(near)
        if ability.target == "self":
            if ability.hostile and not near & self.stops:
                return []
            return [(hex, hex) for hex in sorted(self._best_stands(ability), key=crowd, reverse=True)[:2]]
        sought = {
            "foe": self.foes,
            "friend": others,
            "unit": others | self.foes,
            "hex": near,
            "empty": fight.field.open & ~(self.friends | self.foes),
        }[ability.target] & fight.field.covered(self.stops, ability.range)
        on_itself = ability.target in ("friend", "unit")
        stands = self._best_stands(ability) if sought or on_itself else []
        aims = [(stands[0], stands[0])] if on_itself else []
        for stand in stands:
            if not sought:
                break
            if found := sought & abilities.reach(fight, ability, stand) & ~(BIT[stand] * (ability.target == "empty")):
                aims += [(stand, hex) for hex in _as_seen_by(self.unit.side, found)]
                sought ^= found
        if ability.target == "hex":
            return sorted((aim for aim in aims if crowd(aim[1]) > 0), key=lambda aim: -crowd(aim[1]))[:BEST_AREAS]
        if ability.target == "empty":
            return sorted(aims, key=lambda aim: -self.footing[aim[1]] - crowd(aim[1]))[:2]
        return aims

    def _best_stands(self, ability: Ability) -> list[Hex]:
        stands, hills = self.stands, self.fight.field.hills & self.stops
        if hills and ability.hostile:
            stands = stands | {hex: stands[hex] + HIGH_GROUND / FOOTING for hex in hexes_in(hills)}
        return sorted(stands, key=stands.__getitem__, reverse=True)


def value_of(plan: Plan) -> float:
    return plan.value


def _as_seen_by(side: int, mask: Mask) -> Sequence[Hex]:
    return hexes_in(mask)[:: -1 if side else 1]
