"""A battle as the rules see it: what is fixed, what changes, and what has just happened."""

from collections.abc import Iterable, Sequence

from shrinehold.battle.bands.kit import Kit
from shrinehold.battle.events import StatusGained, StatusLost, Triggered
from shrinehold.battle.fields.field import Field, StepCosts
from shrinehold.battle.fields.masks import APART, BIT, HEXES, NOWHERE, Mask, disc, hexes_in
from shrinehold.battle.play.stance import Stance
from shrinehold.battle.profile import PLAIN, UNSTEADY, Profile
from shrinehold.battle.rulebook import BattleBook
from shrinehold.battle.state import LATEST, NEUTRAL, State, Unit
from shrinehold.battle.terms import Terms
from shrinehold.battle.timeline import wait_of
from shrinehold.core.dice import Dice
from shrinehold.core.game import Event, Outcome
from shrinehold.core.hexes import Hex
from shrinehold.rules.rulebook import SCRIPT, Listener, Sheet
from shrinehold.rules.world import Due, World

# What selectors find for `hexes`. They are never alive, so no effect changes one.
_HEXES = tuple(Unit(-1 - hex, NEUTRAL, "", 0, 0, hex) for hex in HEXES.all)
MOST_MOVES = 30
_FIXED = {"accuracy": 100, "hit_chance": 100, "wait_percent": 100}

Walkable = tuple[Sequence[Mask], Mask, StepCosts]
"""For each cost the hexes that a unit can walk to, where its friends stand, and what its steps cost."""


class BattleWorld(World[Unit]):
    state: State
    book: BattleBook
    field: Field
    kits: tuple[Kit, ...]  # By unit id, each in its present form.
    watchful: tuple[int, ...]  # The units whose reaction answers a foe's leaving.
    structures: frozenset[int]
    neutrals: tuple[int, ...]  # They are of neither side, and so foes of both.
    influencers: frozenset[int]  # The units that may have a bearing on others.
    influenced: bool  # Whether anything may bear on a unit from outside. Until then, `profile` is a short cut.

    def __init__(self, terms: Terms, state: State, like: "BattleWorld | None" = None) -> None:
        """`like` is a world in the same state, which has worked everything out already."""
        super().__init__(terms.book)
        self.terms, self.state = terms, state
        self.events: list[Event] = []
        self.trigger_host: str | None = None  # The address of the definition whose trigger is firing.
        self.depth = 0  # Of attacks and skills that effects make, inside each other.
        self.reacting = False
        # Listing the actions hands it to the next action, and an action that sets nothing off hands the next one back.
        self.stance: Stance | None = None
        self.harmed: tuple[Unit, ...] = ()  # Those whose reaction to damage is due.
        self.asleep: Sequence[tuple[str, int]] = ()  # The name and stacks of each trigger that is to miss this moment.
        if like:
            self.field, self.kits, self.watchful, self.neutrals = like.field, like.kits, like.watchful, like.neutrals
            self.structures, self.influencers, self.influenced = like.structures, like.influencers, like.influenced
        else:
            self.take_stock()

    def take_stock(self) -> None:
        """For when a unit has come or changed its form, or the ground has changed."""
        terms, book, units = self.terms, self.book, self.state.units
        self.field = terms.field_with(self.state.laid)
        self.kits = tuple(map(terms.kit_for, units))
        self.watchful = tuple([id for id, kit in enumerate(self.kits) if kit.reaction and kit.reaction.when == "left"])
        influencers = [
            unit.id
            for unit in units
            if book.may_influence and book.influences(self.kits[unit.id].powered, unit.statuses)
        ]
        self.influencers, self.influenced = frozenset(influencers), bool(influencers or self.field.influences)
        self.structures = frozenset([id for id, kit in enumerate(self.kits) if kit.structure])
        self.neutrals = tuple([unit.id for unit in units if unit.side == NEUTRAL])

    def copy(self) -> "BattleWorld":
        return BattleWorld(self.terms, self.state.copy(), self)

    @property
    def active(self) -> Unit:
        return self.state.units[self.state.active]

    def sides(self, side: int) -> tuple[Mask, Mask]:
        """Where that side's units stand, and where their foes do."""
        friends = foes = 0
        for unit in self.state.units:
            if unit.side == side:
                friends |= BIT[unit.hex]
            else:
                foes |= BIT[unit.hex]
        return friends, foes

    def name_of(self, unit: Unit) -> str:
        return self.kits[unit.id].name

    def at(self, hex: Hex) -> Unit | None:
        for unit in self.state.units:
            if unit.hex == hex:
                return unit
        return None

    def spot(self, hex: Hex) -> Unit:
        """A hex, as a selector judges it."""
        return _HEXES[hex]

    def is_free(self, hex: Hex) -> bool:
        return bool(self.field.open & BIT[hex]) and self.at(hex) is None

    def flanked(self, target: Unit, attacker: Unit) -> bool:
        if target.hex == NOWHERE:
            return False
        others = self.sides(attacker.side)[0] & ~self.built() & ~BIT[attacker.hex] & ~BIT[target.hex]
        return bool(others & disc(target.hex, 1))

    def built(self) -> Mask:
        """Where structures stand."""
        return sum([BIT[self.state.units[id].hex] for id in self.structures])

    def fighters(self) -> list[Unit]:
        """All who stand, but for structures."""
        return [unit for unit in self.state.units if unit.hex != NOWHERE and unit.id not in self.structures]

    def profile(self, unit: Unit) -> Profile:
        if self.influenced:
            return UNSTEADY
        powered = self.kits[unit.id].powered
        return self.book.profile(powered, unit.statuses) if powered or unit.statuses else PLAIN

    def kit(self, unit: Unit) -> Kit:
        """With the maximum health, the range and the skills that statuses and auras give it now."""
        kit = self.kits[unit.id]
        if not self.book.refits or not (unit.statuses or kit.powered or self.influenced):
            return kit
        health, stretch = self.stat(unit, "max_health"), self.stat(unit, "range") - kit.attack.range
        skills = tuple([id for status in self.shown(unit) for id in self.book.skills.get(status, ())])
        if health == kit.health and not (stretch or skills):
            return kit
        key = (unit.summoned_as or unit.id, unit.form, health, stretch, skills)
        refitted: Kit = self.terms.kept.get(key) or self.terms.keep(
            key, kit.refitted(self.book.content, health, stretch, skills)
        )
        return refitted

    def speed_value(self, unit: Unit) -> int:
        if not (unit.statuses or self.influenced or self.kits[unit.id].powered):
            return unit.speed
        if not (profile := self.profile(unit)).steady:
            return min(LATEST, -(-self.stat(unit, "speed") * self.stat(unit, "wait_percent") // 100))
        if not (profile.speed or profile.wait_percent):
            return unit.speed
        speed, percent = (
            _within("speed", unit.speed + profile.speed),
            _within("wait_percent", 100 + profile.wait_percent),
        )
        return min(LATEST, -(-speed * percent // 100))

    def wait(self, unit: Unit) -> int:
        return wait_of(self.state.clock, self.speed_value(unit))

    # What the language asks

    def everyone(self) -> list[Unit]:
        return [unit for unit in self.state.units if unit.hex != NOWHERE]

    def side(self, thing: Unit) -> int:
        return thing.side

    def alive(self, thing: Unit) -> bool:
        return thing.health > 0 and thing.hex != NOWHERE

    def wounded(self, thing: Unit) -> bool:
        return 0 < thing.health < self.stat(thing, "max_health")

    def place(self, thing: Unit) -> Hex | None:
        hex = thing.fall.hex if thing.fall else thing.hex
        return None if hex == NOWHERE else hex

    def distance(self, one: Hex, other: Hex) -> float:
        return APART[one][other]

    def ids(self, thing: Unit) -> tuple[str, ...]:
        hosts = self.kits[thing.id].hosts if thing.id >= 0 else ()
        if self.field.powered and (hex := self.place(thing)) is not None and self.field.powered & BIT[hex]:
            return hosts + tuple([each.address for each in self.field.layers(hex)])
        return hosts

    def base(self, thing: Unit, stat: str) -> int:
        if stat in _FIXED:
            return _FIXED[stat]
        if stat in ("cover", "height", "step_cost"):
            if (hex := self.place(thing)) is None:
                return 0
            ground = self.field.grounds[hex]
            return self.field.cover(hex) if stat == "cover" else ground.height if stat == "height" else ground.cost
        if thing.id < 0:
            return 0
        kit, state = self.kits[thing.id], self.state
        match stat:
            case "move" | "guard" | "ward" | "interactions":
                return int(getattr(kit, stat))
            case "speed" | "health" | "turns":
                return int(getattr(thing, stat))
            case "max_health":
                return kit.health
            case "missing_health":
                return max(0, self.stat(thing, "max_health") - thing.health)
            case "health_percent":
                return -(-100 * thing.health // self.stat(thing, "max_health"))
            case "attack":
                return kit.attack_damage
            case "range":
                return kit.attack.range
            case "healing":
                return kit.attack.healing
            case "moves_spent":
                return state.moved if thing.id == state.active else 0
            case "time":
                return state.clock.now
            case "due":
                return max(0, thing.due - state.clock.now)
        return 0

    def stat(self, thing: Unit, stat: str, other: Unit | None = None, by: tuple[str, ...] = ()) -> int:
        number = self.base(thing, stat)
        return _within(stat, number if thing.id < 0 else self.changed(thing, stat, number, other, by))

    def sheet(self, thing: Unit) -> Sheet:
        """Only what has powers is in the key, so that more units share one."""
        if thing.id < 0 or self.field.powered & BIT[thing.fall.hex if thing.fall else thing.hex]:
            return super().sheet(thing)
        return self.book.sheet(self.kits[thing.id].powered, thing.statuses)

    def deadline(self, bearer: Unit, giver: Unit, lasts: float) -> int:
        """A unit's clock is 1 more than the turns that it has finished."""
        return bearer.turns + 1 + int(lasts) + (bearer.id == self.state.active)

    def throw(self, sides: int) -> int:
        dice = Dice(self.state.dice)
        roll, self.state.dice = dice.below(sides), dice.state
        return roll

    def anchor(self) -> Unit | None:
        return self.state.units[0]

    @property
    def decided(self) -> bool:
        return self.state.verdict is not None or self.state.phase == "over"

    def conclude(self, outcome: Outcome) -> None:
        self.state.verdict = int(outcome != "win")

    def thing(self, id: int) -> Unit | None:
        return self.state.units[id] if 0 <= id < len(self.state.units) else None

    def own_group(self, who: str, doer: Unit) -> Sequence[Unit]:
        units = self.state.units
        if who == "hexes":
            return [_HEXES[hex] for hex in hexes_in(self.field.inside)]
        if who == "fallen":
            return [each for each in units if each.fall and each.side == doer.side]
        if who == "summons":
            return [each for each in self.everyone() if each.summoner == doer.id]
        id = doer.attacker if who == "attacker" else doer.summoner
        return () if id is None else (units[id],)

    def _in_group(self, who: str, thing: Unit, doer: Unit) -> bool:
        if thing.id in self.structures and who not in ("everyone", "others"):
            return False
        return super()._in_group(who, thing, doer)

    def watchers(self, moment: str) -> Iterable[Unit]:
        return self.everyone() if moment in self.book.radiated else self.radiant()

    def radiant(self) -> Iterable[Unit]:
        if not self.influenced:
            return ()
        influencers, powered = self.influencers, self.field.powered
        return [unit for unit in self.everyone() if unit.id in influencers or powered & BIT[unit.hex]]

    # Statuses and triggers

    def give(self, thing: Unit, id: str, stacks: int, lasts: float | None, giver: Unit) -> int:
        state, had, paces = self.state, thing.statuses, id in self.book.pacing
        pace, health = (self.stat(thing, "wait_percent"), self.stat(thing, "max_health")) if paces else (0, 0)
        if not (gained := super().give(thing, id, stacks, lasts, giver)):
            return 0
        new = thing.statuses[-1]
        if new.status != id:  # What it had was as strong and as long.
            new = [each for each in thing.statuses if each.status == id][-1]
        counts_later = thing.id == state.active and new.until > thing.turns + 2
        if counts_later and not any(each.status == id and each.until == new.until for each in had):
            state.fresh += ((id, new.until),)
        if paces:
            self._keep_pace(thing, pace)
            thing.health += max(0, self.stat(thing, "max_health") - health)
        self.events.append(StatusGained(thing.id, id, new.stacks, state.duration(thing, new)))
        return gained

    def take(self, thing: Unit, id: str, stacks: int) -> int:
        pace = self.stat(thing, "wait_percent")
        if lost := super().take(thing, id, stacks):
            self._keep_pace(thing, pace)
            self.events.append(
                StatusLost(thing.id, id, sum(each.stacks for each in thing.statuses if each.status == id))
            )
        return lost

    def status_changed(self, thing: Unit, status: str, gained: bool) -> None:
        # Losing a status may wake powers that it had silenced.
        if self.book.may_influence and self.book.influences(self.kits[thing.id].powered, thing.statuses):
            self.influencers, self.influenced = self.influencers | {thing.id}, True

    def set_off(
        self, listener: Listener, bearer: Unit, subject: Unit, other: Unit | None, amount: int, by: tuple[str, ...]
    ) -> None:
        if bearer is subject and (key := (listener.name, listener.stacks)) in self.asleep:
            at = self.asleep.index(key)
            self.asleep = [*self.asleep[:at], *self.asleep[at + 1 :]]
        else:
            super().set_off(listener, bearer, subject, other, amount, by)

    def fire(self, due: Due) -> None:
        """A status that works as it is given, or at the end of each turn, shows by what it does."""
        told, outer, host = len(self.events), self.trigger_host, due.listener.host.partition(":")[0]
        self.trigger_host = self.book.scenario.address if host == SCRIPT and self.book.scenario else host
        super().fire(due)
        self.trigger_host = outer
        routine = due.listener.trigger.when in ("turn_end", "applied") and host.startswith(
            self.book.dialect.status_kind
        )
        if len(self.events) > told and not routine and host != SCRIPT:
            self.events.insert(told, Triggered(due.context.doer.id, host))

    def _keep_pace(self, unit: Unit, before: int) -> None:
        """What is left of its wait changes as its whole wait has."""
        if (pace := self.stat(unit, "wait_percent")) != before:
            now = self.state.clock.now
            unit.due = min(LATEST, now - (now - unit.due) * pace // before)


_LIMITS = {
    "max_health": (1, LATEST),
    "range": (1, 20),
    "move": (1, MOST_MOVES),
    "interactions": (0, 30),
    "speed": (0, LATEST),
    "wait_percent": (1, 10_000),
    "control": (0, 20),
}


def _within(stat: str, number: int) -> int:
    if stat not in _LIMITS:
        return number
    least, most = _LIMITS[stat]
    return least if number < least else most if number > most else number
