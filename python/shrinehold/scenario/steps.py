"""One step of a tutorial: it says one thing, points, and waits."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from shrinehold.content.definition import ANY_ID, Part, Problem
from shrinehold.content.library import Content

LONGEST_SAYING = 160

Name = Annotated[str, Meta(min_length=1, max_length=120), ANY_ID]
Key = Annotated[str, Meta(min_length=1, max_length=120)]
Number = Annotated[int, Meta(ge=-100_000, le=100_000)]


class Point(Part, frozen=True, kw_only=True):
    """Something on screen. It has one of these keys."""

    control: Annotated[
        Name | None, Meta(description="A button or panel, by its name in the scene; or `Parent/Name`.")
    ] = None
    place: Annotated[tuple[Number, Number] | None, Meta(description="A cell or a hex of the board.")] = None
    card: Annotated[Name | None, Meta(description="The id of a card, skill or building that the screen offers.")] = None
    thing: Annotated[Name | None, Meta(description="Something that the mode has a name for, such as `shrine`.")] = None

    def problems(self, content: Content) -> Iterable[Problem]:
        if sum(each is not None for each in (self.control, self.place, self.card, self.thing)) != 1:
            message = "a point needs exactly one of `control`, `place`, `card` and `thing`"
            yield Problem((), message, "To point at two things, give `point` two entries.")
        if self.card and content.complete and self.card not in content:
            yield Problem(("card",), f"nothing has the id `{self.card}`", "Write the id of a card.", code="unknown-id")


class Step(Part, frozen=True, kw_only=True):
    """Waits for an action or an event. With neither, the game stands still until the player clicks Next."""

    say: Annotated[str, Meta(description="One short thing.", min_length=1, max_length=LONGEST_SAYING)]
    point: Annotated[
        tuple[Point, ...],
        Meta(description="What to look at; or with `do`, what to click, in order.", max_length=4),
    ] = ()
    do: Annotated[
        Name | None, Meta(description="The action that it waits for, as a replay names it, such as `end_turn`.")
    ] = None
    event: Annotated[
        Name | None, Meta(description="The event that it waits for, such as `DayEnded`. Play is free until then.")
    ] = None
    where: Annotated[
        dict[Key, Name | Annotated[tuple[Number, ...], Meta(max_length=8)]],
        Meta(description="What the action or the event must have, such as `{card: watchtower, cell: [20, 6]}`."),
    ] = {}
    free: Annotated[bool, Meta(description="Allows other actions while it waits for its own.")] = False

    def problems(self, content: Content) -> Iterable[Problem]:
        if self.do and self.event:
            yield Problem(("event",), "a step waits for `do` or for `event`, not both", "Make it two steps.")
        if self.where and not (self.do or self.event):
            yield Problem(("where",), "`where` needs a `do` or an `event`", "Add one, or remove `where`.", on_key=True)
        if self.do and not self.point:
            message = "this step waits for an action, but shows the player nothing to click"
            yield Problem(("do",), message, "Add `point`.", severity="warning")
