"""What a hit is worth against the enemies to come, found by trying it on their armour."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from shrinehold.bots.siege.styles import Style
from shrinehold.core.grid import Cell, within
from shrinehold.siege import levels
from shrinehold.siege.armour import Armour, Blow, Worn, blow_of
from shrinehold.siege.clock import NEVER, TICKS_PER_SECOND
from shrinehold.siege.crowd import Appearance, appearance
from shrinehold.siege.definitions.buildings import Defender, Trap
from shrinehold.siege.definitions.effects import Effect, Hit, Push, Slow
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.view import SiegeView

TRIAL_HITS = 12
RECENT = 6  # days
BUSY_SECONDS = 30  # About how long a defender has something to shoot at in a day.
GOOD_COVER = 10  # cells of road


@lru_cache(maxsize=2048)
def strike(look: Appearance, blow: Blow, hits: int) -> tuple[int, int]:
    """How much up to that many hits take from it, and how many of them it needs."""
    layers = [Worn(each.types, each.pieces, 0 if each.blessed else NEVER) for each in look.layers]
    armour = Armour(layers, look.body, look.traits)
    before, landed = armour.strength(), 0
    while armour.body and landed < hits:
        armour.take(blow, landed * TICKS_PER_SECOND // 2)
        landed += 1
    return before - (armour.strength() if armour.body else 0), landed


class Firepower:
    """Worth is in plain hits a second. Enemies that the defence handles badly count for more."""

    def __init__(self, view: SiegeView, style: Style) -> None:
        self._view, self._style = view, style
        self._road = view.road.cells()
        self._shares = self._enemies_to_come()
        self._worths: dict[Hit, float] = {}
        armed = [each for each in view.placed() if isinstance(each.card, Defender | Trap) and not each.idle]
        rates = [(each.card.hits()[0], 1 / each.cooldown) for each in armed]
        for look in self._shares:
            self._shares[look] /= (1 + sum(rate * self._against(look, hit) for hit, rate in rates)) ** 1.5

    def blow(self, hit: Hit) -> Blow:
        return blow_of(hit, self._view.gift("piercing_power"), self._view.gift("area_pieces"))

    def of_effects(self, effects: Iterable[Effect]) -> float:
        """Of one shot or cast, in plain hits."""
        total, crowd = 0.0, 1.0
        for effect in effects:
            if isinstance(effect, Hit):
                crowd = self.crowd_within(effect.area) if effect.area else crowd
                total += crowd * effect.times * self._of_hit(effect)
            elif isinstance(effect, Slow | Push):
                crowd = self.crowd_within(6 if effect.everywhere else effect.radius or 0) or crowd
                delay = effect.percent * effect.seconds / 100 if isinstance(effect, Slow) else effect.cells
                total += crowd * delay * self._style.delay
        return total

    def of_post(self, card: Defender | Trap, level: int, cell: Cell, road: Sequence[Cell] = ()) -> float:
        """On the road as it is, unless another is given."""
        rate = levels.FINE * TICKS_PER_SECOND / levels.cooldown(card, level)
        shot = self.of_effects(card.doings())
        if isinstance(card, Trap):
            caught = 1 if card.attack.hit.area else self.crowd_within(0.4)
            return shot * caught * min(rate * 0.7, levels.uses(card, level) / BUSY_SECONDS) * (cell in self._road)
        reach = levels.reach(card, level)
        cover = sum(within(cell, each, reach) for each in road or self._road) / GOOD_COVER
        return float(shot * rate * (1 + 0.7 * (levels.targets(card, level) - 1)) * cover**0.5)

    def crowd_within(self, radius: float) -> float:
        """How many enemies a blast can expect to catch. Waves grow denser."""
        return radius and 1 + min(radius, 4) * (1 + min(self._view.depth, 16) / 10) * self._style.blasts

    def _of_hit(self, hit: Hit) -> float:
        if hit not in self._worths:
            worth = sum(share * self._against(look, hit) for look, share in self._shares.items())
            self._worths[hit] = worth / (sum(self._shares.values()) or 1)
        return self._worths[hit]

    def _against(self, look: Appearance, hit: Hit) -> float:
        if not self._style.reads_armour:
            look = Appearance(look.id, (), look.body + sum(layer.pieces for layer in look.layers), ())
        taken, landed = strike(look, self.blow(hit), TRIAL_HITS)
        return min(4, taken / landed)

    def _enemies_to_come(self) -> dict[Appearance, float]:
        """Those in the forecast, and those that any player who has read the enemies' pages would expect soon."""
        view, shares = self._view, dict[Appearance, float]()
        for forecast in view.forecast():
            for sight, _ in forecast.enemies:
                shares[sight.look] = shares.get(sight.look, 0) + 1
        for enemy in view.content.of(Enemy).values():
            if enemy.weight and -RECENT <= enemy.first_day - view.depth <= self._style.foresight and len(shares) < 40:
                look = appearance(enemy.id, Armour.new(enemy.armour, enemy.body, enemy.traits), 0)
                shares[look] = shares.get(look, 0) + 0.6
        return shares
