"""Tries each interaction on a copy of the battle, from the best hex for it, and takes the one that gains most."""

from collections.abc import Iterator

from shrinehold.battle import abilities, movement, orders, taming
from shrinehold.battle.actions import EndTurn, Move, Tame, Use
from shrinehold.battle.field import APART, HEXES, NOWHERE, disc, hexes_in
from shrinehold.battle.fight import Fight
from shrinehold.battle.ground import HIGH_GROUND
from shrinehold.battle.kit import Ability
from shrinehold.battle.view import BattleView
from shrinehold.bots.battle.appraisal import gain, worth
from shrinehold.bots.battle.footing import footing
from shrinehold.core.game import Action
from shrinehold.core.hexes import Hex

WORTH_DOING = 0.75
FOOTING = 0.6  # How much a hex counts beside what is done from it, as the unit may still move on.
BEST_AREAS = 4


class GreedyBot:
    """It keeps nothing between choices, so a battle that is saved and loaded goes on the same."""

    def __init__(self, seed: int) -> None:
        pass

    def choose(self, view: BattleView) -> Action:
        if view.state.phase != "turn":
            return view.options()[0]
        return _Turn(view.imagine()).best()


class _Turn:
    def __init__(self, fight: Fight) -> None:
        self.fight, self.unit = fight, fight.active
        self.routes = movement.routes(fight)
        self.footing = footing(fight) if self.routes or fight.state.interactions else [0.0] * len(HEXES.all)
        # What it is worth to stand on each hex that it can get to, less what it suffers on the way.
        self.stands = {self.unit.hex: self.footing[self.unit.hex] + 0.2}
        watched = bool(movement.watchers(fight, self.unit))
        for hex, route in self.routes.items():
            toll = gain(fight, self.after(hex), self.unit.side) if watched else 0
            self.stands[hex] = self.footing[hex] + min(0, toll) - 0.02 * route.cost

    def best(self) -> Action:
        here = self.unit.hex
        rest = max(self.stands, key=self.stands.__getitem__)
        plans = list(self.plans()) if self.fight.state.interactions else []
        value, stand, action = max(plans, key=lambda plan: plan[0], default=(-1e9, here, None))
        if action and value - FOOTING * self.stands[rest] > WORTH_DOING:
            return action if stand == here else Move(stand)
        return EndTurn() if rest == here else Move(rest)

    def after(self, stand: Hex) -> Fight:
        twin = self.fight.copy()
        if stand != self.unit.hex:
            movement.walk(twin, self.routes[stand])
        return twin

    def plans(self) -> Iterator[tuple[float, Hex, Action]]:
        fight, unit = self.fight, self.unit
        for ability in fight.kits[unit.id].abilities.values():
            if abilities.unavailable(unit, ability):
                continue
            for stand, hex in self.aims(ability):
                twin = self.after(stand)
                if twin.active.health and not abilities.misaimed(twin, twin.active, ability, hex):
                    orders.carry_out(twin, use := Use(hex, ability.id))
                    end = twin.state.units[unit.id].hex
                    place = self.footing[stand if end == NOWHERE else end]
                    yield gain(fight, twin, unit.side) + FOOTING * place, stand, use
        for monster in fight.standing():
            if monster.side != unit.side and taming.is_wild(fight, monster) and taming.is_weak(fight, monster):
                for stand in (each for each in self.stands if APART[each][monster.hex] == 1):
                    if not taming.refusal(twin := self.after(stand), twin.active, monster) and twin.active.health:
                        prize = 2 * worth(fight, monster) * taming.chance(fight, monster) / 100
                        yield prize + FOOTING * self.stands[stand], stand, Tame(monster.hex)

    def aims(self, ability: Ability) -> Iterator[tuple[Hex, Hex]]:
        """The few pairs of a hex to stand on and a hex to aim at that are worth trying."""
        fight, unit, grounds = self.fight, self.unit, self.fight.field.grounds
        height = HIGH_GROUND * ability.hostile
        stands = sorted(self.stands, key=lambda hex: -FOOTING * self.stands[hex] - height * grounds[hex].height)
        others = [each for each in fight.standing() if each is not unit]
        wanted = sum(1 << each.hex for each in others if (each.side != unit.side) == ability.hostile)
        spared = sum(1 << each.hex for each in others) ^ wanted if ability.source.touches == "all" else 0

        def crowd(hex: Hex) -> int:
            area = disc(hex, ability.radius)
            return (area & wanted).bit_count() - (area & spared).bit_count()

        if ability.target == "self":
            yield from ((hex, hex) for hex in sorted(stands, key=lambda hex: -crowd(hex))[:2])
            return
        if ability.target in ("friend", "unit"):
            yield stands[0], stands[0]
        firsts: dict[Hex, Hex] = {}
        covered = 0
        for stand in stands:
            mask = abilities.reach(fight, ability, stand)
            firsts |= dict.fromkeys(hexes_in(mask & ~covered), stand)
            covered |= mask
        if ability.target == "hex":
            hexes = sorted((each for each in firsts if crowd(each) > 0), key=lambda hex: -crowd(hex))[:BEST_AREAS]
        elif ability.target == "empty":
            free = (each for each in firsts if fight.is_free(each))
            hexes = sorted(free, key=lambda hex: -self.footing[hex] - crowd(hex))[:2]
        else:
            aimed = [
                each
                for each in others
                if ability.target == "unit" or (each.side != unit.side) == (ability.target == "foe")
            ]
            hexes = [each.hex for each in aimed if each.hex in firsts]
        yield from ((firsts[hex], hex) for hex in hexes)
