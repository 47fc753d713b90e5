"""What a hit is worth against the enemies to come, found by trying it on their armour."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from shrinehold.bots.siege.styles import Style
from shrinehold.content.library import Content
from shrinehold.core.grid import Cell, within
from shrinehold.rules.dialect import ENEMY
from shrinehold.rules.worth import Judge
from shrinehold.siege.clock import NEVER, TICKS_PER_SECOND
from shrinehold.siege.combat.armour import Armour, Worn
from shrinehold.siege.definitions.buildings import Defender, Trap
from shrinehold.siege.definitions.effects import SiegeEffect
from shrinehold.siege.definitions.effects.harming import Hit
from shrinehold.siege.definitions.effects.helping import Hasten, Heal, Repair
from shrinehold.siege.definitions.effects.moving import Push, Slow
from shrinehold.siege.definitions.effects.player import Draw, Gain
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.definitions.fighters import Soldier, Squad
from shrinehold.siege.definitions.powers import Bearer
from shrinehold.siege.economy import levels
from shrinehold.siege.rulebook import rulebook
from shrinehold.siege.view import SiegeView
from shrinehold.siege.views.crowd import Appearance, LayerLeft
from shrinehold.siege.views.dummy import Dummy

TRIAL_HITS = 12
RECENT = 6  # days
BUSY_SECONDS = 30  # About how long a defender has something to shoot at in a day.
GOOD_COVER = 10  # cells of road
GIFTS = (Gain, Heal, Repair, Hasten, Draw)  # The appraisal knows better what these are worth in a spell.


class Marksman:
    """One for each content."""

    def __init__(self, content: Content) -> None:
        self._dummy = Dummy(content)
        self.judge = Judge(rulebook(content), target=ENEMY)
        self.strike = lru_cache(maxsize=2048)(self._strike)
        self._powers: dict[str, float] = {}

    def power(self, hit: Hit) -> int:
        return max(1, round(self.judge.amount(hit.power)))

    def of_powers(self, bearer: Bearer) -> float:
        """Of its keywords, triggers and auras, in plain hits a second."""
        if bearer.id not in self._powers:
            self._powers[bearer.id] = self.judge.powers(bearer.powers) / BUSY_SECONDS
        return self._powers[bearer.id]

    def _strike(self, look: Appearance, hit: Hit, gifts: tuple[int, int], hits: int) -> tuple[int, int]:
        """How much up to that many hits take from it, and how many of them it needs."""
        layers = [Worn(each.types, each.pieces, 0 if each.blessed else NEVER) for each in look.layers]
        foe = self._dummy.dressed(look.id, armour := Armour(layers, look.body), None if look.id else ())
        before, landed = armour.strength(), 0
        while armour.body and landed < hits:
            self._dummy.hit(foe, hit, self.power(hit), landed * TICKS_PER_SECOND // 2, gifts=gifts)
            landed += 1
        return before - (armour.strength() if armour.body else 0), landed


def gifts_of(view: SiegeView) -> tuple[int, int]:
    return view.gift("piercing_power"), view.gift("area_pieces")


class Firepower:
    """Worth is in plain hits a second. Enemies that the defence handles badly count for more."""

    def __init__(self, view: SiegeView, style: Style) -> None:
        self._view, self._style = view, style
        self.marksman = view.content.once(Marksman)
        self._road = view.road.cells()
        self._shares = self._enemies_to_come()
        self._worths: dict[Hit, float] = {}
        armed = [each for each in view.placed() if isinstance(each.card, Defender | Trap) and not each.idle]
        rates = [(hit, 1 / each.cooldown) for each in armed for hit in each.card.hits()[:1]]
        for look in self._shares:
            self._shares[look] /= (1 + sum(rate * self._against(look, hit) for hit, rate in rates)) ** 1.5

    def of_effects(self, effects: Iterable[SiegeEffect], skip_gifts: bool = False) -> float:
        """Of one shot or cast, in plain hits."""
        total, crowd, judge = 0.0, 1.0, self.marksman.judge
        for effect in effects:
            often = judge.odds(effect.condition) * judge.amount(effect.repeat or 1)
            on_target = getattr(effect, "to", None) == "target"
            if isinstance(effect, Hit) and on_target:
                crowd = self.crowd_within(effect.area) if effect.area else crowd
                total += crowd * effect.times * self._of_hit(effect) * often if effect.power else 0
            elif isinstance(effect, Slow | Push) and on_target:
                crowd = self.crowd_within(6 if effect.everywhere else effect.radius or 0) or crowd
                delay = (
                    judge.amount(effect.measured) * effect.seconds / 100
                    if isinstance(effect, Slow)
                    else judge.amount(effect.measured)
                )
                total += crowd * delay * self._style.delay * often
            elif not isinstance(effect, GIFTS) or not skip_gifts:
                total += effect.worth(judge) * often * (crowd if on_target else 1)
        return total

    def of_post(self, card: Defender | Trap, level: int, cell: Cell, road: Sequence[Cell] = ()) -> float:
        """On the road as it is, unless another is given."""
        rate = levels.FINE * TICKS_PER_SECOND / levels.cooldown(card, level)
        shot, rules, powers = self.of_effects(card.doings()), self._view.rules, self.marksman.of_powers(card)
        if isinstance(card, Trap):
            caught = 1 if card.attack.hit.area else self.crowd_within(0.4)
            return (shot * caught * min(rate * 0.7, card.uses_at(level) / BUSY_SECONDS) + powers) * (cell in self._road)
        reach = levels.reach(rules, card, level)
        cover = sum(within(cell, each, reach) for each in road or self._road) / GOOD_COVER
        fire = shot * rate * (1 + 0.7 * (levels.targets(rules, card, level) - 1)) * cover**0.5
        return float(fire + powers + (self._of_squad(card, card.soldiers, level) if card.soldiers and cover else 0))

    def _of_squad(self, card: Defender, squad: Squad, level: int) -> float:
        """A soldier fights for part of the day, and meanwhile keeps an enemy under fire."""
        soldier = self._view.content.of(Soldier)[squad.soldier]
        rate = (1 + card.growth / 100) ** (level - 1) / soldier.attack.cooldown
        each = self.of_effects(soldier.attack.doings) * rate + soldier.blocks * self._style.delay
        stamina = soldier.body + level - 1 + sum(layer.pieces for layer in soldier.armour)
        return float(squad.count * (each + self.marksman.of_powers(soldier)) * stamina / (stamina + squad.returns / 2))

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
            look = Appearance("", (), look.body + sum(layer.pieces for layer in look.layers), ())
        taken, landed = self.marksman.strike(look, hit, gifts_of(self._view), TRIAL_HITS)
        return min(4, taken / landed)

    def _enemies_to_come(self) -> dict[Appearance, float]:
        """Those in the forecast, and those that any player who has read the enemies' pages would expect soon."""
        view, shares = self._view, dict[Appearance, float]()
        for forecast in view.forecast():
            for sight, _ in forecast.enemies:
                shares[sight.look] = shares.get(sight.look, 0) + 1
        for enemy in view.content.of(Enemy).values():
            if enemy.weight and -RECENT <= enemy.first_day - view.depth <= self._style.foresight and len(shares) < 40:
                layers = tuple(LayerLeft(each.types, each.pieces, "blessed" in each.types) for each in enemy.armour)
                look = Appearance(enemy.id, layers, enemy.body, tuple(enemy.powers.keywords))
                shares[look] = shares.get(look, 0) + 0.6
        return shares
