"""The battle's authored levels: a field, who stands where, and who comes later."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.battle.definitions.constants import Time
from shrinehold.battle.definitions.dialect import DIALECT
from shrinehold.battle.definitions.effects import BattleEffect
from shrinehold.battle.definitions.rows import cells_of, faults_of_rows
from shrinehold.battle.definitions.scenario_setup import BattleOpening, Fighter
from shrinehold.battle.definitions.selector import At, BattleSelector, GroundId, hex_at
from shrinehold.battle.definitions.terrains import OPEN, Ground, Letter
from shrinehold.battle.definitions.units import Kind
from shrinehold.battle.fields.layout import USUAL
from shrinehold.battle.fields.masks import BIT, HEXES, flooded
from shrinehold.battle.verbs.grounds import SetGround
from shrinehold.battle.verbs.moving import Teleport
from shrinehold.content.definition import KeyPath, Problem, refers_to
from shrinehold.content.diagnostics import did_you_mean
from shrinehold.content.library import Content
from shrinehold.core.bands import MOST_FIGHTERS
from shrinehold.core.hexes import Hex
from shrinehold.rules.checks import Setting
from shrinehold.rules.dialect import StatusId
from shrinehold.rules.parts import parts_within
from shrinehold.scenario.scenarios import SETUP, Scripted


class BattleUnit(Fighter, frozen=True, kw_only=True):
    """A unit that a scenario brings to its battle."""

    dialect = DIALECT

    name: Annotated[str, Meta(description="What it is called. Without it, after its kind.", max_length=40)] = ""
    side: Annotated[Literal["player", "rival"], Meta(description="Whose it is.")] = "rival"
    at: Annotated[At | None, Meta(description="Its column and row, from 0. Without it, its side deploys it.")] = None
    time: Annotated[
        Time | None, Meta(description="It is a reinforcement, and comes at this time to the free hex nearest to `at`.")
    ] = None
    level: Annotated[int, Meta(description="Its level. It gains no traits by it.", ge=1, le=20)] = 1
    promotion: Annotated[Annotated[str, refers_to("promotions")] | None, Meta(description="What it has become.")] = None
    traits: Annotated[
        tuple[Annotated[str, refers_to("battle_traits")], ...], Meta(description="Its traits and scars.", max_length=8)
    ] = ()
    statuses: Annotated[
        dict[StatusId, Annotated[int, Meta(ge=1, le=999)]],
        Meta(description="The stacks of each that it has for good.", max_length=8),
    ] = {}

    def problems(self, content: Content) -> Iterable[Problem]:
        if content.complete and not isinstance(content.get(self.kind), Kind):
            message = f"there is no class or monster `{self.kind}`{did_you_mean(self.kind, set(content.of(Kind)))}"
            yield Problem(("kind",), message, "Name one by its id.", code="unknown-id")
        if self.time and not self.at:
            yield Problem(("time",), "a reinforcement needs a hex to come to", "Add `at: [column, row]`.")


class BattleScenario(Scripted[BattleSelector, BattleEffect], frozen=True, kw_only=True, tag="battle"):
    """An authored battle. Its `self` is the player's first unit."""

    setup: Annotated[BattleOpening, SETUP] = BattleOpening()
    rows: Annotated[
        tuple[Annotated[str, Meta(max_length=60)], ...],
        Meta(
            description="Up to 10 rows of up to 16 grounds' letters, north first. Odd rows lie half a hex to the east. "
            "The game's are `.` open ground, `r` road, `b` brush, `w` woods, `h` hill, `s` shallows, `~` deep water, "
            "`k` rock, `=` bridge, `W` wall, `G` gate, `T` tower and `x` outside the field. Spaces don't count.",
            max_length=HEXES.height,
        ),
    ] = ()
    legend: Annotated[dict[Letter, GroundId], Meta(description="Letters of its own for grounds.", max_length=40)] = {}
    units: Annotated[
        tuple[BattleUnit, ...],
        Meta(
            description="Who fights. The first of a side leads it. A side with none is as `setup` says.", max_length=60
        ),
    ] = ()
    zone: Annotated[
        tuple[At, ...],
        Meta(description="Where the player deploys. Without it, in the two western columns.", max_length=48),
    ] = ()
    banner: Annotated[At | None, Meta(description="Where the banner stands. The goal is then to hold it.")] = None
    time_limit: Annotated[Time | None, Meta(description="When the attacker must withdraw, if not as usual.")] = None
    horoscope: Annotated[
        Annotated[str, refers_to("horoscopes")] | None, Meta(description="Without it, the seed draws one.")
    ] = None

    def members(self, side: int) -> list[BattleUnit]:
        """In the order of their band: reinforcements come last."""
        own = [each for each in self.units if (each.side == "rival") == side]
        return sorted(own, key=lambda each: each.time is not None)

    def grounds(self, content: Content) -> dict[Hex, Ground | None]:
        """Of each hex that the rows reach. None is the terrain's open ground."""
        known, letters = content.of(Ground), self._letters(content)
        return {hex: known.get(letters.get(letter, "")) for hex, letter in cells_of(self.rows).items()}

    def language(self, content: Content) -> Setting:
        return Setting(content, DIALECT)

    def problems(self, content: Content) -> Iterable[Problem]:
        yield from super().problems(content)
        if faults := list(faults_of_rows(content, self.rows, {OPEN, *self._letters(content)}, "ground")):
            yield from faults
            return
        if faults := [*self._faults_of_sides(), *self._misplaced(content)]:
            yield from faults
        elif self.rows:
            yield from self._cut_off(content)
        if self.banner and self.setup.goal not in (None, "hold"):
            yield Problem(("banner",), f"the goal `{self.setup.goal}` has no banner", "Remove one of them.")
        elif self.rows and not self.banner and self.setup.goal == "hold":
            yield Problem(("setup", "goal"), "there is no banner to hold", "Add `banner: [column, row]`.")

    def _letters(self, content: Content) -> dict[str, str]:
        return {each.letter: id for id, each in content.of(Ground).items() if each.letter} | self.legend

    def _open(self, content: Content) -> int:
        """A field that the seed makes may be open anywhere."""
        grounds = self.grounds(content) if self.rows else dict.fromkeys(USUAL)
        return sum(BIT[hex] for hex, ground in grounds.items() if ground is None or ground.cost or ground.open_to)

    def _faults_of_sides(self) -> Iterator[Problem]:
        for side, (name, key) in enumerate((("player", "band"), ("rival", "rival_band"))):
            starting = [each for each in self.members(side) if not each.time]
            if self.members(side) and getattr(self.setup, key):
                yield Problem(("setup", key), f"the {name} has `units` too", "Move these units there.", on_key=True)
            elif self.members(side) and not 1 <= len(starting) <= MOST_FIGHTERS:
                hint = f"Let 1 to {MOST_FIGHTERS} start, and give the others a `time`."
                yield Problem(("units",), f"the {name} starts with {len(starting)} units", hint)

    def _misplaced(self, content: Content) -> Iterator[Problem]:
        open, taken = self._open(content), set()
        places: list[tuple[KeyPath, tuple[int, ...] | None]] = [(("banner",), self.banner)]
        places += [(("zone", index), at) for index, at in enumerate(self.zone)]
        for path, at in (*places, *((("units", index, "at"), each.at) for index, each in enumerate(self.units))):
            if at and not open & BIT[hex_at(at)]:
                yield Problem(
                    path, f"nobody can stand on {list(at)}", "Name an open hex. Columns and rows count from 0."
                )
        for index, unit in enumerate(self.units):
            if unit.time and self.time_limit and unit.time > self.time_limit:
                message = f"it would never arrive, as the battle ends at time {self.time_limit}"
                yield Problem(("units", index, "time"), message, "Name an earlier time.", code="never")
            elif unit.at and not unit.time:
                if unit.at in taken:
                    yield Problem(("units", index, "at"), f"somebody else starts on {list(unit.at)}", "Move one.")
                taken.add(unit.at)

    def _cut_off(self, content: Content) -> Iterator[Problem]:
        """Unless the level itself changes the ground or moves units, a walk must lead to a foe and to the banner."""
        if any(isinstance(part, SetGround | Teleport) for _, part in parts_within(self)):
            return
        own, foes = ([hex_at(each.at) for each in self.members(side) if each.at] for side in (0, 1))
        open, reached = self._open(content), sum({BIT[hex] for hex in (*own, *map(hex_at, self.zone))})
        reached = flooded(reached, open)
        hint = "Leave a way, or open one with `do: set_ground`."
        if reached and foes and not any(reached & BIT[hex] for hex in foes):
            yield Problem(("rows",), "no walk leads from the player's units to any of the rival's", hint)
        elif reached and self.banner and not reached & BIT[hex_at(self.banner)]:
            yield Problem(("banner",), "no walk leads from the player's units to the banner", hint)
