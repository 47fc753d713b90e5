"""All that is settled before deployment."""

from functools import cached_property
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from shrinehold.battle.bands.kit import Kit, kit_of
from shrinehold.battle.definitions.battlefields import Battlefield
from shrinehold.battle.definitions.constants import BattleRules
from shrinehold.battle.definitions.horoscopes import Horoscope, Omen
from shrinehold.battle.definitions.scenarios import BattleUnit
from shrinehold.battle.definitions.selector import BattleSelector, hex_at
from shrinehold.battle.definitions.side_goals import BattleSideGoal
from shrinehold.battle.definitions.terrains import Terrain
from shrinehold.battle.definitions.units import Kind, UnitClass
from shrinehold.battle.fields.field import Field
from shrinehold.battle.fields.layout import USUAL_LAYOUT, ZONES, Laid, Late, Layout
from shrinehold.battle.fields.masks import BIT
from shrinehold.battle.rulebook import BattleBook
from shrinehold.battle.state import Sign, Unit
from shrinehold.core.bands import Band, Goal, Recruit
from shrinehold.core.hexes import Hex

MOST_KEPT = 512  # Kits and fields that effects have changed. Bots try many that never come to be.


class Terms(Struct, frozen=True, dict=True):
    book: BattleBook
    terrain: Terrain
    field: Field  # As the battle begins, like the kits.
    horoscope: Horoscope | None
    rules: BattleRules
    goal: Goal
    attacker: int
    limit: int
    bands: tuple[Band, Band]
    kits: tuple[Kit, ...]  # By unit id: the first band's, then the second's.
    leader: int | None  # The unit to kill, if that is the goal.
    layout: Layout = USUAL_LAYOUT
    signs: tuple[Sign, ...] = ()  # The horoscope's omens, if the seed has drawn them.
    locked: tuple[str, ...] = ()  # What is never found.

    @property
    def battlefield(self) -> Battlefield | None:
        return self.book.content.of(Battlefield).get(self.layout.battlefield or "")

    @property
    def side_goal(self) -> BattleSideGoal | None:
        return self.book.side_goal

    @cached_property
    def side_goal_leader(self) -> int | None:
        """The leader that the side goal is about, if it is about one side's."""
        of = self.side_goal and self.side_goal.of
        if not (isinstance(of, BattleSelector) and of.leader and of.who in ("allies", "enemies")):
            return None
        return 0 if of.who == "allies" else len(self.bands[0].recruits)

    @property
    def crowned(self) -> set[int]:
        """The leaders that matter to a goal."""
        return {id for id in (self.leader, self.side_goal_leader) if id is not None}

    @cached_property
    def omens_in_play(self) -> tuple[Omen, ...]:
        """Those that touch somebody in the two bands, each naming only the kinds and skills that are there."""
        kinds = {kit.kind.id for kit in self.kits}
        skills = {each.id for kit in self.kits for each in (*kit.usables, kit.answer) if each}
        return tuple(
            replace(
                omen,
                kinds=tuple(id for id in omen.kinds if id in kinds),
                named_skills=tuple(id for id in omen.named_skills if id in skills),
            )
            for omen in (self.horoscope.omens if self.horoscope else ())
            if any(omen in kit.omens for kit in self.kits)
        )

    @cached_property
    def late(self) -> dict[int, Late]:
        """The reinforcements, by id."""
        scripted = [Late(id, hex_at(each.at), each.time) for id, each in self.placed.items() if each.at and each.time]
        return {each.unit: each for each in (*scripted, *self.layout.late)}

    @cached_property
    def placed(self) -> dict[int, BattleUnit]:
        """The units that a scenario lists, by id."""
        scenario = self.book.scenario
        found: dict[int, BattleUnit] = {}
        for side, first in ((0, 0), (1, len(self.bands[0].recruits))) if scenario else ():
            members = scenario.members(side)[: len(self.bands[side].recruits)] if scenario else ()
            found |= dict(enumerate(members, first))
        return found

    @cached_property
    def zones(self) -> tuple[tuple[Hex, ...], ...]:
        """Where each side deploys. One whose units all have their places has no zone."""
        if not (scenario := self.book.scenario):
            return self.layout.zones
        zones = (tuple(map(hex_at, scenario.zone)) or ZONES[0], ZONES[1])
        free = {self.side_of(id) for id in range(len(self.kits)) if not self.is_fixed(id)}
        return tuple(
            tuple([hex for hex in zone if self.field.open & BIT[hex] and side in free])
            for side, zone in enumerate(zones)
        )

    def is_fixed(self, id: int) -> bool:
        """Whether its side has no say in where that unit stands."""
        return id >= len(self.kits) or id in self.late or (id in self.placed and self.placed[id].at is not None)

    def side_of(self, id: int) -> int:
        """With whose band that unit came."""
        return int(id >= len(self.bands[0].recruits))

    def kit_for(self, unit: Unit) -> Kit:
        """In its present form. Raises KeyError with an id that the content lacks."""
        if not (unit.form or unit.summoned_as):
            return self.kits[unit.id]
        key = (unit.summoned_as or unit.id, unit.form)
        return self.kept.get(key) or self.keep(key, self._formed(unit))  # type: ignore[no-any-return]

    def field_with(self, laid: tuple[Laid, ...]) -> Field:
        """Raises KeyError with an id that the content lacks."""
        if not laid:
            return self.field
        if (field := self.kept.get(laid)) is None:
            grounds, overlays = list(self.field.grounds), {}
            for each in laid:
                if (ground := self.book.grounds[each.ground]).overlay:
                    overlays[each.hex] = ground
                else:
                    grounds[each.hex] = ground
                    overlays.pop(each.hex, None)
            field = self.keep(laid, Field(grounds, self.field.banner, overlays))
        return field  # type: ignore[no-any-return]

    @cached_property
    def kept(self) -> dict[object, Any]:
        return {}

    def keep(self, key: object, made: Any) -> Any:
        if len(self.kept) >= MOST_KEPT:
            self.kept.clear()
        self.kept[key] = made
        return made

    def _formed(self, unit: Unit) -> Kit:
        kinds = self.book.content.of(Kind)
        if unit.summoned_as:
            recruit = Recruit(name=kinds[unit.summoned_as].name, kind=unit.summoned_as)
        else:
            recruit = self.kits[unit.id].recruit
        old, new = kinds[recruit.kind], kinds[unit.form or recruit.kind]
        name = new.name + recruit.name.removeprefix(old.name) if recruit.name.startswith(old.name) else recruit.name
        if not (isinstance(old, UnitClass) and isinstance(new, UnitClass)):
            recruit = Recruit(name=name, kind=new.id, items=recruit.items)
        return kit_of(self.book.content, replace(recruit, name=name, kind=new.id), self.horoscope, self.terrain)
