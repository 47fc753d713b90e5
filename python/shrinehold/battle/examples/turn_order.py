"""Worked examples of the turn order, run through the code that a battle uses."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from shrinehold.battle import timeline
from shrinehold.battle.bands.kit import kit_of
from shrinehold.battle.definitions.units import ClassId
from shrinehold.battle.state import Clock, Unit
from shrinehold.content.definition import Part, Problem, refers_to
from shrinehold.content.library import Content
from shrinehold.core.bands import Recruit
from shrinehold.rules.examples import Example

MOST_TURNS = 1000

Name = Annotated[str, Meta(min_length=1, max_length=120)]


class Waiter(Part, frozen=True, kw_only=True):
    """A unit, with exactly one of `speed`, `unit_class` and `monster`."""

    name: Annotated[Name, Meta(description="What `order` calls it. A side's own ties go by name.")]
    side: Annotated[Literal["player", "enemy"], Meta(description="The player starts with the initiative.")]
    speed: Annotated[Annotated[int, Meta(ge=0, le=100_000)] | None, Meta(description="Its speed value.")] = None
    unit_class: Annotated[ClassId | None, Meta(description="The id of the class whose speed it has.")] = None
    monster: Annotated[
        Annotated[str, refers_to("monsters")] | None, Meta(description="The id of the monster whose speed it has.")
    ] = None
    equipment: Annotated[
        tuple[Annotated[str, refers_to("equipment")], ...],
        Meta(description="The ids of what a `unit_class` wears.", max_length=3),
    ] = ()

    def speed_value(self, content: Content) -> int:
        if self.speed is not None:
            return self.speed
        recruit = Recruit(name=self.name, kind=self.unit_class or self.monster or "", equipment=self.equipment)
        return kit_of(content, recruit).speed

    def problems(self, content: Content) -> Iterable[Problem]:
        if sum(each is not None for each in (self.speed, self.unit_class, self.monster)) != 1:
            yield Problem((), "a unit needs exactly one of `speed`, `unit_class` and `monster`", "Keep one of them.")
        elif self.equipment and not self.unit_class:
            yield Problem(("equipment",), "only a `unit_class` wears `equipment`", "Remove it.", on_key=True)


class Lineup(Part, frozen=True, kw_only=True):
    """Who waits for a turn."""

    constant: Annotated[int, Meta(description="Added to every wait.", ge=-100_000, le=100_000)] = 0
    units: Annotated[tuple[Waiter, ...], Meta(description="Both sides' units.", min_length=1, max_length=100)]


class Passing(Part, frozen=True, kw_only=True):
    """Turns go by."""

    turns: Annotated[int, Meta(description="How many.", ge=0, le=MOST_TURNS)]


class Order(Part, frozen=True, kw_only=True):
    """The turns that were taken. Only the keys that are written are compared."""

    order: Annotated[
        Annotated[tuple[Name, ...], Meta(max_length=MOST_TURNS)] | None, Meta(description="Who took each, by name.")
    ] = None
    times: Annotated[
        Annotated[tuple[Annotated[int, Meta(ge=0, le=10**9)], ...], Meta(max_length=MOST_TURNS)] | None,
        Meta(description="When each was taken."),
    ] = None


def run(given: Lineup, steps: Iterable[Passing], content: Content) -> Order:
    clock = Clock(given.constant)
    units = [
        Unit(id, int(each.side == "enemy"), each.name, each.speed_value(content), hex=0)
        for id, each in enumerate(given.units)
    ]

    def wait(unit: Unit) -> int:
        return timeline.wait_of(clock, unit.speed)

    for unit in units:
        unit.due = wait(unit)
    order, times = [], []
    for _ in range(sum(step.turns for step in steps)):
        unit = timeline.untied(clock, timeline.due_next(clock, units), lambda each: each.speed)[0]
        unit.due += wait(unit)
        order.append(unit.name)
        times.append(clock.now)
    return Order(order=tuple(order), times=tuple(times))


class TurnOrderExample(Example, frozen=True, kw_only=True, tag="turn_order"):
    """Lets a battle's turns go by, and looks at who took them and when."""

    given: Annotated[Lineup, Meta(description="Who waits for a turn.")]
    when: Annotated[tuple[Passing, ...], Meta(description="What happens, in order.", max_length=20)] = ()
    then: Annotated[Order, Meta(description="The turns that must have been taken.")]

    def outcome(self, content: Content) -> Part:
        return run(self.given, self.when, content)
