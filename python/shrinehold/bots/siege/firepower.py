"""What a hit is worth against the enemies to come, found by trying it on their armour."""

from collections.abc import Iterable, Sequence

from shrinehold.bots.siege.styles import Style
from shrinehold.content.library import Content
from shrinehold.core.grid import Cell, within
from shrinehold.rules.dialect import ENEMY
from shrinehold.rules.worth import Judge
from shrinehold.siege.clock import TICKS_PER_SECOND
from shrinehold.siege.definitions.attacks import BaseAttack
from shrinehold.siege.definitions.buildings import Defender, Trap
from shrinehold.siege.definitions.effects import SiegeEffect
from shrinehold.siege.definitions.effects.harming import Hit
from shrinehold.siege.definitions.effects.helping import Hasten, Heal, Repair
from shrinehold.siege.definitions.effects.moving import Push, Slow
from shrinehold.siege.definitions.effects.player import Draw, Gain
from shrinehold.siege.definitions.fighters import Soldier, Squad
from shrinehold.siege.definitions.powers import Bearer
from shrinehold.siege.economy import levels
from shrinehold.siege.garrison import cover
from shrinehold.siege.rulebook import rulebook
from shrinehold.siege.view import SiegeView
from shrinehold.siege.views.crowd import Appearance, LayerLeft
from shrinehold.siege.views.dummy import TRIAL_HITS, Dummy
from shrinehold.siege.views.sights import Coming, PlacedSight

RECENT = 6  # days
BUSY_SECONDS = 30  # About how long a defender has something to shoot at in a day.
GOOD_COVER = 10  # cells of road
GIFTS = (Gain, Heal, Repair, Hasten, Draw)  # The appraisal knows better what these are worth in a spell.


class Marksman:
    """One for each content."""

    def __init__(self, content: Content) -> None:
        self.dummy = content.once(Dummy)
        self.judge = Judge(rulebook(content), target=ENEMY)
        self._powers: dict[int, tuple[Bearer, float]] = {}  # The bearer is kept, so that its id stays its own.

    def power(self, hit: Hit) -> int:
        return max(1, round(self.judge.amount(hit.power)))

    def of_powers(self, bearer: Bearer) -> float:
        """Of its keywords, triggers and auras, in plain hits a second."""
        if id(bearer) not in self._powers:
            self._powers[id(bearer)] = bearer, self.judge.powers(bearer.powers) / BUSY_SECONDS
        return self._powers[id(bearer)][1]

    def strike(self, look: Appearance, hit: Hit, gifts: tuple[int, int], hits: int) -> tuple[int, int]:
        """How much up to that many hits take from it, and how many of them it needs."""
        return self.dummy.try_hits(look, hit, self.power(hit), gifts, hits)


def gifts_of(view: SiegeView) -> tuple[int, int]:
    return view.gift("piercing_power"), view.gift("area_pieces")


class Firepower:
    """Worth is in plain hits a second. Enemies that the defence handles badly count for more."""

    def __init__(
        self, view: SiegeView, style: Style, placed: Sequence[PlacedSight], coming: list[list[Coming]]
    ) -> None:
        self._view, self._style = view, style
        self.marksman = view.content.once(Marksman)
        self._road = tuple(view.road.cells())
        self._shares = self._enemies_to_come(coming)
        self._gifts = gifts_of(view)
        self._worths: dict[tuple[Hit, int], float] = {}
        armed = [each for each in placed if isinstance(each.card, Defender | Trap) and not each.idle]
        rates: dict[int, tuple[BaseAttack, float]] = {}
        for each in armed:
            if (attack := getattr(each.card, "attack", None)) and attack.power:
                rates[id(attack)] = attack, rates.get(id(attack), (attack, 0))[1] + 1 / each.cooldown
        for look in self._shares:
            fire = sum(rate * self._against(look, attack.hit, attack) for attack, rate in rates.values())
            self._shares[look] /= (1 + fire) ** 1.5

    def of_effects(
        self, effects: Iterable[SiegeEffect], skip_gifts: bool = False, attack: BaseAttack | None = None
    ) -> float:
        """Of one shot or cast, in plain hits."""
        total, crowd, judge = 0.0, 1.0, self.marksman.judge
        for effect in effects:
            often = judge.odds(effect.condition) * judge.amount(effect.repeat or 1)
            on_target = getattr(effect, "to", None) == "target"
            if isinstance(effect, Hit) and on_target:
                crowd = self.crowd_within(effect.area) if effect.area else crowd
                total += crowd * effect.times * self._of_hit(effect, attack) * often if effect.power else 0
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
        shot, rules = self.of_effects(card.doings(), attack=card.attack), self._view.rules
        powers = self.marksman.of_powers(card)
        if isinstance(card, Trap):
            caught = 1 if card.attack.hit.area else self.crowd_within(0.4)
            return (shot * caught * min(rate * 0.7, card.uses_at(level) / BUSY_SECONDS) + powers) * (cell in self._road)
        reach = levels.reach(rules, card, level)
        covered = self.cover(cell, reach, road) / GOOD_COVER
        fire = shot * rate * (1 + 0.7 * (levels.targets(rules, card, level) - 1)) * covered**0.5
        return float(fire + powers + (self._of_squad(card, card.soldiers, level) if card.soldiers and covered else 0))

    def cover(self, cell: Cell, reach: float, road: Sequence[Cell] = ()) -> int:
        return sum(within(cell, each, reach) for each in road) if road else cover(self._road, reach)[cell]

    def _of_squad(self, card: Defender, squad: Squad, level: int) -> float:
        """A soldier fights for part of the day, and meanwhile keeps an enemy under fire."""
        soldier = self._view.content.of(Soldier)[squad.soldier]
        rate = (1 + card.growth / 100) ** (level - 1) / soldier.attack.cooldown
        each = self.of_effects(soldier.attack.doings, attack=soldier.attack) * rate + soldier.blocks * self._style.delay
        stamina = soldier.body + level - 1 + sum(layer.pieces for layer in soldier.armour)
        return float(squad.count * (each + self.marksman.of_powers(soldier)) * stamina / (stamina + squad.returns / 4))

    def crowd_within(self, radius: float) -> float:
        """How many enemies a blast can expect to catch. Waves grow denser."""
        return radius and 1 + min(radius, 4) * (1 + min(self._view.depth, 16) / 16) * self._style.blasts

    def _of_hit(self, hit: Hit, attack: BaseAttack | None) -> float:
        if (key := (hit, id(attack))) not in self._worths:
            worth = sum(share * self._against(look, hit, attack) for look, share in self._shares.items())
            self._worths[key] = worth / (sum(self._shares.values()) or 1)
        return self._worths[key]

    def _against(self, look: Appearance, hit: Hit, attack: BaseAttack | None) -> float:
        if attack and not self.marksman.dummy.can_aim(attack, look):
            return 0
        if not self._style.reads_armour:
            look = Appearance("", (), look.body + sum(layer.pieces for layer in look.layers), ())
        taken, landed = self.marksman.strike(look, hit, self._gifts, TRIAL_HITS)
        return min(4, taken / landed)

    def _enemies_to_come(self, coming: list[list[Coming]]) -> dict[Appearance, float]:
        """Those in the forecast, and those that any player who has read the enemies' pages would expect soon."""
        view, shares = self._view, dict[Appearance, float]()
        for wave in coming:
            for each in wave:
                shares[each.sight.look] = shares.get(each.sight.look, 0) + 1
        for enemy in view.troops:
            if -RECENT <= enemy.first_day - view.depth <= self._style.foresight and len(shares) < 40:
                layers = tuple(LayerLeft(each.types, each.pieces, "blessed" in each.types) for each in enemy.armour)
                look = Appearance(enemy.id, layers, enemy.body, tuple(enemy.powers.keywords))
                shares[look] = shares.get(look, 0) + 0.6
        return shares
