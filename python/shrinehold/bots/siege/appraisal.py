"""What each card would be worth this morning, and where. It goes by what a card does, never by its id."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from shrinehold.bots.siege.firepower import BUSY_SECONDS, GIFTS, Firepower
from shrinehold.bots.siege.styles import Style
from shrinehold.content.resources import RESOURCES, Resource
from shrinehold.core.grid import Cell, apart, within
from shrinehold.core.stored import Stored
from shrinehold.siege.actions import Play
from shrinehold.siege.clock import TICKS_PER_SECOND
from shrinehold.siege.definitions.buildings import Defender, Gatherer, Temple, Town, Trap
from shrinehold.siege.definitions.card import PlacedCard, SiegeCard
from shrinehold.siege.definitions.effects import SiegeEffect
from shrinehold.siege.definitions.effects.helping import Heal
from shrinehold.siege.definitions.effects.player import Gain
from shrinehold.siege.definitions.orders import Spell, Training
from shrinehold.siege.definitions.sites import Crossroads, Deposit, EnemyBuilding, Influence, Pillage
from shrinehold.siege.economy import levels
from shrinehold.siege.garrison import cover
from shrinehold.siege.groups import NEXT_DOOR
from shrinehold.siege.view import SiegeView
from shrinehold.siege.views.neighbours import is_helper
from shrinehold.siege.views.sights import PlacedSight

Bid = tuple[float, Cell | None]
NO_BID: Bid = (-1000, None)
NEIGHBOURLY = 0.1  # What each helpful neighbour adds to a plot.
SPECIALTY = 0.3  # About what one adds to a defender.
PATIENCE = 0.7  # Later levels add the most, and are not certain to come.
UNTRIED = 0.25  # What is left of a lesson's worth for a post that trials have not singled out.


class Findings(Stored):
    """Factors by which trials have corrected the appraisal."""

    cards: dict[str, float] = {}  # On offer, by id.
    posts: dict[int, float] = {}  # Defenders and traps, by id.
    pupils: dict[int, float] = {}  # What a level adds to each in the end, beside the best.


class Appraisal:
    """Worth is in the unit of `Firepower`: a well-placed plain tower is about 1."""

    def __init__(self, view: SiegeView, style: Style, findings: Findings | None = None) -> None:
        self._style, self._findings = style, findings or Findings()
        self.top = view.rules.max_level
        self.view, self.placed = view, view.placed()
        self.fire = Firepower(view, style, self.placed, coming := view.coming())
        self.trunks = view.road.trunks()
        self.road = view.road.cells()
        self.stores, self.workforce = view.stores, view.workforce
        self.days_left = max(view.last_day - view.day, 5 * view.endless)
        looks = [(each.sight.look, each.number) for wave in coming[:1] for each in wave]
        self.wave = sum(number for _, number in looks)
        self.wave_hits = sum(n * (look.body + sum(layer.pieces for layer in look.layers)) for look, n in looks)
        taken = {*self.road, *(each.cell for each in self.placed)}
        self.plots = [cell for cell in view.influence if cell not in taken]

    @cached_property
    def defence(self) -> float:
        return sum(self.of_placed(each, each.level) for each in self.placed if isinstance(each.card, Defender | Trap))

    @cached_property
    def _best_level(self) -> float:
        """The most that each of its coming levels adds to any post."""
        posts = (each for each in self.placed if isinstance(each.card, Defender | Trap) and each.level < self.top)
        gains = (
            (self.of_placed(each, self.top) - self.of_placed(each, each.level)) / (self.top - each.level)
            for each in posts
        )
        return max(gains, default=0) * PATIENCE

    def price(self, amounts: Mapping[Resource, int]) -> float:
        """A resource is dearer the less there is of it."""
        return sum(amounts.get(each, 0) * 0.5 / (6 + self.stores[each]) for each in RESOURCES)

    def bid(self, card: SiegeCard) -> Bid:
        """Before its cost."""
        worth, cell = self._bid(card)
        worth += 0 if isinstance(card, Defender | Trap) else self.fire.marksman.of_powers(card)
        worth *= self._findings.cards.get(card.id, 1) if worth > 0 else 1
        return (worth * 0.25 if card.crew > self.workforce.spare and worth > 0 else worth), cell

    def of_placed(self, placed: PlacedSight, level: int) -> float:
        card = placed.card
        if isinstance(card, Defender | Trap):
            return self.fire.of_post(card, level, placed.cell) * self._findings.posts.get(placed.id, 1)
        if isinstance(card, Gatherer):
            return self._daily({card.resource: card.loads * level}) * (placed.idle != "no_deposit")
        return self._of_temple(card, level) if isinstance(card, Temple) else 0.2 * level

    def _bid(self, card: SiegeCard) -> Bid:
        match card:
            case Defender() | Trap():
                return self._post(card)
            case Town():
                return self._town(card)
            case Gatherer() | Deposit():
                return self._harvest(card)
            case Temple():
                rivals = sum(each.card.type == "temple" for each in self.placed)
                worth = self._of_temple(card, self.view.first_level(card)) / (1 + rivals / 4)
                return self._on(card, self._backwaters, worth + 0.02 * self.days_left * card.offers)
            case Spell():
                return self._of_use(card.effects) / BUSY_SECONDS * 2 / (2 + self.days_left), None
            case Training():
                return self._training(card)
            case Influence():
                return self._influence(card)
            case Pillage() | EnemyBuilding() | Crossroads():
                return self._on(card, self.trunks, self._of_waypoint(card))
        return NO_BID

    def _on(self, card: SiegeCard, cells: Iterable[Cell], worth: float) -> Bid:
        """On the first of these cells that takes it."""
        return next(((worth, cell) for cell in cells if not self.view.refusal(Play(card.id, cell))), NO_BID)

    def _daily(self, amounts: Mapping[Resource, int]) -> float:
        return self.price(amounts) * max(0, self.days_left - 2) * 0.3

    @cached_property
    def _backwaters(self) -> list[Cell]:
        covered = cover(self.road, 3)
        return sorted(self.plots, key=covered.__getitem__)

    def plots_for(self, card: PlacedCard, level: int) -> list[Cell]:
        """The best first: where it reaches most road, of the ways that are least guarded, among helpful neighbours."""
        posts = [each for each in self.placed if isinstance(each.card, Defender | Trap)]
        beside = cover((each.cell for each in posts), NEXT_DOOR)
        if not (getattr(card, "attack", None) or getattr(card, "soldiers", None)):
            return sorted(self.plots, key=lambda each: -beside[each])
        helped = cover((each.cell for each in self.placed if is_helper(each.card)), NEXT_DOOR)
        worth: dict[Cell, float] = dict.fromkeys(self.plots, 0)
        for way, need in zip(self.view.road.ways, self._needs, strict=True):
            covered = cover(way.cells(), levels.reach(self.view.rules, card, level))
            for cell in worth:
                worth[cell] += need * covered[cell]
        factor = {cell: 1 + NEIGHBOURLY * (helped[cell] + is_helper(card) * beside[cell]) for cell in worth}
        return sorted(worth, key=lambda cell: -worth[cell] * factor[cell])

    def road_for_traps(self) -> list[Cell]:
        """Those that most ways share come first, and then those of the way that is least guarded."""
        need: dict[Cell, float] = dict.fromkeys(self.trunks, 0)
        for way, share in zip(self.view.road.ways, self._needs, strict=True):
            for cell in set(way.trunk):
                need[cell] += share
        return sorted(need, key=lambda cell: -need[cell])

    @cached_property
    def _needs(self) -> list[float]:
        """For each way, how much it wants another post."""
        view, needs = self.view, []
        posts = [each for each in self.placed if isinstance(each.card, Defender | Trap) and not each.idle]
        for gate, way in enumerate(view.road.ways):
            reached = (cover(way.trunk, each.range)[each.cell] / (5 if each.range else 2) for each in posts)
            guard = sum(min(1, each) for each in reached) if view.road.others else 0
            needs.append((view.gate_opens(gate) <= view.day + 2) / (1 + guard) ** 2)
        return needs

    def _post(self, card: Defender | Trap) -> Bid:
        level = self.view.first_level(card)
        _, cell = self._on(card, self.road_for_traps() if isinstance(card, Trap) else self.plots_for(card, level), 0)
        upkeep = self._daily(card.restock) / 2 if isinstance(card, Trap) else 0
        if cell is None:
            return NO_BID
        return self.fire.of_post(card, level, cell) + 3 * self._daily(card.bounty) - upkeep - 0.15 * card.workers, cell

    def _town(self, card: Town) -> Bid:
        idle = [each for each in self.placed if each.idle == "no_workers"]
        worth = sum(self.of_placed(each, each.level) for each in idle[: card.workers])
        if self.days_left:
            worth += min(card.workers, 5) * (0.4, 0.25, 0.1, 0.03)[min(3, self.workforce.spare)]
        worth += self._daily(card.income) + 0.025 * self.days_left * card.offers
        return self._on(card, self.plots_for(card, 1) if is_helper(card) else self._backwaters, worth)

    def _harvest(self, card: Gatherer | Deposit) -> Bid:
        same = [each for each in self.placed if getattr(each.card, "resource", None) == card.resource]
        gatherers = [each for each in same if isinstance(each.card, Gatherer)]
        deposits = [each for each in same if each.left]
        if isinstance(card, Gatherer):
            partner = max(deposits, key=lambda each: (each.cell in self.view.influence, each.richness), default=None)
            radius, daily = card.range, card.loads * partner.richness // (1 + len(gatherers)) if partner else 0
        else:
            partner = max(gatherers, key=lambda each: each.idle == "no_deposit", default=None)
            radius = partner.range if partner else 0
            now = max(
                (each.richness for each in deposits if partner and within(each.cell, partner.cell, radius)), default=0
            )
            daily = 4 * (card.richness - now)
        if partner is None:
            return NO_BID
        near = [cell for cell in self._backwaters if within(cell, partner.cell, min(radius, 2.5))]
        return self._on(card, near, self._daily({card.resource: daily}))

    def _of_use(self, effects: tuple[SiegeEffect, ...]) -> float:
        """In plain hits."""
        worth = self.fire.of_effects(effects, skip_gifts=True)
        for effect in effects:
            if isinstance(effect, Gain):
                worth += self.price(effect.resources) * BUSY_SECONDS * (1 + self.days_left / 2)
            elif isinstance(effect, Heal) and effect.to == "shrine":
                worth += 10 * min(
                    self.fire.marksman.judge.amount(effect.measured), self.view.max_lives - self.view.lives
                )
            elif isinstance(effect, GIFTS):
                worth += 15
        return worth

    def _of_temple(self, card: Temple, level: int) -> float:
        sites = [each.card for each in self.placed if isinstance(each.card, Pillage)]
        uses = BUSY_SECONDS * levels.FINE * TICKS_PER_SECOND / levels.cooldown(card, level)
        for resource, cost in card.ability.cost.items():
            loot = self.wave * sum(site.treasure.get(resource, 0) for site in sites)
            uses = min(uses, (2 + self.stores[resource] / 4 + loot) / max(1, cost - self.view.gift("discount")))
        return self._of_use(card.ability.effects) * uses / BUSY_SECONDS

    def of_lesson(self, pupil: PlacedSight, more: int) -> float:
        level = pupil.level + pupil.training
        higher = min(self.top, level + more)
        # A level also makes the next one worth more.
        gain = (self.of_placed(pupil, higher) - self.of_placed(pupil, level)) * (1 + self.days_left / 40)
        if isinstance(pupil.card, Defender):
            # So does a specialty that it brings nearer.
            due = self.view.rules.specialty_levels[len(pupil.specialties) :][: len(pupil.card.specialties)]
            gain += sum(
                SPECIALTY * self.of_placed(pupil, level) * min(1, more / (at - level)) for at in due[:1] if at > level
            )
        if (pupils := self._findings.pupils) and isinstance(pupil.card, Defender | Trap):
            gain = max(gain * UNTRIED, pupils.get(pupil.id, 0) * self._best_level * (higher - level))
        return gain * (0.3 if pupil.idle else 1)

    def _training(self, card: Training) -> Bid:
        pupils = (each for each in self.placed if card.suits(each.card) and each.level + each.training < self.top)
        gains = {each.cell: self.of_lesson(each, card.levels) for each in pupils}
        bids = [(sum(gains[other] for other in gains if within(cell, other, card.radius)), cell) for cell in gains]
        return max(bids, default=NO_BID)

    def _influence(self, card: Influence) -> Bid:
        gate, owned = min(self.view.road.ways, key=lambda way: len(way.trunk)).gate, set(self.view.influence)
        _, cell = (0, None) if card.everywhere else self._on(card, sorted(self.plots, key=lambda c: apart(c, gate)), 0)
        preview = self.view.preview(Play(card.id, cell))
        if preview.refusal:
            return NO_BID
        road, held = preview.road or self.view.road, sum(each in owned for each in self.road)
        owned.update(preview.claims)
        gained = sum(each in owned for each in road.cells()) - held
        # Road that it claims on the way to the gate is half way to pushing that back.
        onward = gained * 0.5 * (self.days_left > 2)
        return self.of_weariness(self.view.weariness(road) - self.view.weariness() + onward) + gained * 0.03, cell

    def of_weariness(self, cells: float) -> float:
        """Time under fire multiplies the whole defence, and also what is yet to be built."""
        return cells / 100 * self._style.weariness * (self.defence + self.days_left * 0.6) / len(self.view.road.ways)

    def _of_waypoint(self, card: Pillage | EnemyBuilding | Crossroads) -> float:
        """Danger is worth buying only while there are lives and days to profit by it."""
        safe = self.view.lives >= self.view.max_lives * 0.8 and self.view.day > 1
        same = sum(each.card.type == card.type for each in self.placed)
        if isinstance(card, Crossroads):
            tolls = sum(self._daily(each.resources) for each in card.effects if isinstance(each, Gain))
            return (tolls * 8 + self.fire.of_effects(card.effects, skip_gifts=True) * 0.4) / (1 + same)
        profit = self._daily(card.treasure) * 5 if isinstance(card, Pillage) else 0.02 * self.days_left
        return profit / (1 + same) - 0.05 * same if safe else -1
