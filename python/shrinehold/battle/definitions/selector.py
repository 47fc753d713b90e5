"""What a battle's selectors can ask, beside what those of all modes can."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

from msgspec import Meta

from shrinehold.battle.definitions.dialect import DIALECT
from shrinehold.battle.fields.masks import BIT, HEXES, NOWHERE, ray
from shrinehold.battle.state import Unit
from shrinehold.content.definition import refers_to
from shrinehold.content.wording import phrase
from shrinehold.core.hexes import Hex
from shrinehold.core.language import later
from shrinehold.rules.context import Context
from shrinehold.rules.selectors import Selector, Test
from shrinehold.rules.text import Quality, Voice

if TYPE_CHECKING:
    from shrinehold.battle.world import BattleWorld

BattleContext: TypeAlias = Context["BattleWorld"]
GroundId = Annotated[str, refers_to("grounds")]
# A column and a row. It is no fixed tuple, which in a union with text would crash msgspec's garbage collection.
At = Annotated[tuple[Annotated[int, Meta(ge=0, lt=HEXES.width)], ...], Meta(min_length=2, max_length=2)]

# How each key that is true or false reads.
_FLAGS: dict[str, tuple[Any, str]] = {
    "monster": ("adjective", later("monstrous")),
    "boss": ("adjective", later("[boss]")),
    "summoned": ("adjective", later("summoned")),
    "flanked": ("adjective", later("[flanked]")),
    "empty": ("adjective", later("empty")),
    "leader": ("position", later("in command")),
    "acting": ("position", later("taking its turn")),
    "claimed": ("position", later("on ground that your side has claimed")),
    "in_sight": ("position", later("in sight")),
    "in_range": ("position", later("in attack range")),
    "in_line": ("position", later("in the line of the aim")),
}


class BattleSelector(Selector["BattleSelector"], frozen=True, kw_only=True):
    """Finds the units or hexes for which every key that is written holds. As a condition, it holds if it finds any."""

    dialect = DIALECT

    on: Annotated[GroundId | None, Meta(description="Its hex has this ground.")] = None
    hex: Annotated[At | None, Meta(description="It is on the hex with this column and row, from 0.")] = None
    called: Annotated[
        Annotated[str, Meta(min_length=1, max_length=40)] | None, Meta(description="It is the unit with this name.")
    ] = None
    monster: Annotated[bool | None, Meta(description="It is a monster, and not of a class.")] = None
    boss: Annotated[bool | None, Meta(description="It is a boss.")] = None
    summoned: Annotated[bool | None, Meta(description="It was summoned in this battle.")] = None
    flanked: Annotated[bool | None, Meta(description="A friend of `self`, other than `self`, is next to it.")] = None
    empty: Annotated[bool | None, Meta(description="It is a hex that can be entered, and nobody is there.")] = None
    leader: Annotated[bool | None, Meta(description="It is the first unit of its band.")] = None
    acting: Annotated[bool | None, Meta(description="It is taking its turn.")] = None
    claimed: Annotated[bool | None, Meta(description="The side of `self` has claimed its hex.")] = None
    in_sight: Annotated[bool | None, Meta(description="There is a line of sight to it.")] = None
    in_range: Annotated[bool | None, Meta(description="The default attack of `self` reaches it.")] = None
    in_line: Annotated[
        bool | None, Meta(description="It is on the line that runs from `self` through the aim, and on.")
    ] = None

    def own_tests(self) -> Iterator[Test]:
        if self.on:
            yield lambda at, it, _: at.world.field.has(at.world.place(it), self.on)
        if self.hex:
            yield lambda at, it, _: at.world.place(it) == hex_at(self.hex or ())
        if self.called:
            yield lambda at, it, _: it.name == self.called
        yield from (self._flag_test(key) for key in _FLAGS if getattr(self, key) is not None)

    def own_qualities(self, voice: Voice) -> Iterator[Quality]:
        if self.on:
            yield Quality("position", phrase("on {ground}", ground=voice.term("grounds", self.on)))
        if self.hex:
            yield Quality("position", phrase("at column {column}, row {row}", column=self.hex[0], row=self.hex[1]))
        if self.called:
            yield Quality("position", phrase("called {name}", name=self.called))
        for key, (sort, words) in _FLAGS.items():
            if (wanted := getattr(self, key)) is not None:
                yield Quality(sort, phrase(words), denied=not wanted)

    def _flag_test(self, key: str) -> Test:
        wanted = getattr(self, key)
        return lambda at, it, anchor: self._is(key, at, it, anchor) == wanted

    def _is(self, key: str, context: BattleContext, it: Unit, anchor: Unit) -> bool:
        world, doer = context.world, context.doer
        hex, own = world.place(it), world.place(doer)
        match key:
            case "monster":
                return it.id >= 0 and world.kits[it.id].is_monster
            case "boss":
                return it.id >= 0 and world.kits[it.id].boss is not None
            case "summoned":
                return it.summoner is not None
            case "leader":
                return it.id in (0, len(world.terms.bands[0].recruits))
            case "acting":
                return it.id == world.state.active >= 0
            case "flanked":
                return world.flanked(it, doer)
            case _ if hex is None or own is None:
                return False
            case "empty":
                return world.is_free(hex)
            case "claimed":
                return (hex, doer.side) in world.state.claims
            case "in_sight":
                return (eye := self.centre(context, anchor)) is not None and world.field.sees(eye, hex)
            case "in_range":
                return bool(world.field.in_range(own, world.stat(doer, "range")) & BIT[hex])
        return bool(ray(own, context.centre) & BIT[hex])


def hex_at(place: tuple[int, ...]) -> Hex:
    """NOWHERE, past the last row."""
    return HEXES.at(*place) if place[1] < HEXES.height else NOWHERE
