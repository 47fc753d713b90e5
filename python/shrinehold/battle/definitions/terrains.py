"""Where a battle is fought, and the numbers that hold for every battle."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from shrinehold.content.definition import Definition, Text
from shrinehold.content.library import Content
from shrinehold.content.wording import phrase, sentence
from shrinehold.core.language import later, tr

Patch = Literal["brush", "woods", "hill", "rock", "shallows", "water"]
Time = Annotated[int, Meta(ge=1, le=10_000)]

_PATCHES = {
    "brush": later("brush"),
    "woods": later("woods"),
    "hill": later("hills"),
    "rock": later("rock"),
    "shallows": later("shallows"),
    "water": later("deep water"),
}


class Terrain(Definition, frozen=True, kw_only=True):
    """A kind of country, from which a seed makes a battle's field."""

    floor: Annotated[Literal["grass", "scree"], Meta(description="How its open ground looks.")] = "grass"
    patches: Annotated[
        dict[Patch, Annotated[int, Meta(ge=0, le=40)]],
        Meta(description="About how much of the field each other ground covers, in percent."),
    ] = {}
    road: Annotated[bool, Meta(description="Whether a road crosses it, clearing a way from side to side.")] = False

    def text(self, content: Content) -> Text:
        most = sorted(self.patches, key=lambda patch: (-self.patches[patch], patch))
        return sentence(", ".join(tr(_PATCHES[each]) for each in most) or tr("open ground"))


class BattleRules(Definition, frozen=True, kw_only=True):
    """The numbers of every battle. The game reads the one with the id `battle_rules`; patch it to change them."""

    removable: ClassVar[bool] = False

    constant: Annotated[int, Meta(description="Added to every wait.", ge=-1000, le=1000)] = 0
    time_limit: Annotated[Time, Meta(description="When the attacker must withdraw.")] = 1500
    hold_out_time: Annotated[Time, Meta(description="The time limit when the goal is to hold out.")] = 600
    hold_turns: Annotated[
        int, Meta(description="How many turns the attacker must end on the banner to hold it.", ge=1, le=20)
    ] = 3
    mercenaries: Annotated[int, Meta(description="How many offer themselves after a battle.", ge=0, le=4)] = 3

    def text(self, content: Content) -> Text:
        return phrase(
            "A battle ends at time {limit}, or {short} when holding out.",
            limit=self.time_limit,
            short=self.hold_out_time,
        )
