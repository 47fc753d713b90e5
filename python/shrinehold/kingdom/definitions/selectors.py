"""Which realms, tiles, buildings and units a kingdom's effects are for."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Meta

from shrinehold.content.definition import Text, refers_to
from shrinehold.content.library import Content
from shrinehold.content.wording import key, phrase, sentence
from shrinehold.core.language import later, tr
from shrinehold.kingdom.definitions.dialect import DIALECT, GROUPS
from shrinehold.kingdom.definitions.ids import BuildingId, LandId, UnlockId
from shrinehold.rules.context import Context
from shrinehold.rules.selectors import Selector, Test
from shrinehold.rules.text import Quality, Voice, article, narrowed

if TYPE_CHECKING:
    from shrinehold.kingdom.world import KingdomWorld

NEAR = 3  # Within this many steps, it is quicker to look around than through the world.
_OWNERS = {
    "own": later("held by the realm"),
    "player": later("held by the player"),
    "rival": later("held by another realm"),
    "wild": later("wild"),
}


class KingdomSelector(Selector["KingdomSelector"], frozen=True, kw_only=True):
    """Finds the tiles, buildings, units or realms for which every key that is written holds. Without `who`, it looks
    through all tiles. A key about a tile asks about the one that a building or a unit is on, or any of a realm's."""

    dialect = DIALECT

    land: Annotated[LandId | None, Meta(description="The tile is of this land.")] = None
    river: Annotated[bool | None, Meta(description="A river runs through the tile.")] = None
    coast: Annotated[bool | None, Meta(description="The tile is next to the sea.")] = None
    seat: Annotated[bool | None, Meta(description="The tile is a lair or a fort.")] = None
    capital: Annotated[bool | None, Meta(description="The tile is its owner's capital.")] = None
    building: Annotated[BuildingId | None, Meta(description="The tile has this building, or an upgrade of it.")] = None
    empty: Annotated[bool | None, Meta(description="The tile has no building.")] = None
    beside: Annotated["KingdomSelector | None", Meta(description="This holds of a tile next to the tile.")] = None
    owner: Annotated[
        Literal["own", "player", "rival", "wild"] | None,
        Meta(description="Whose it is. `own` and `rival` are as seen from `self`."),
    ] = None
    realm: Annotated[
        Annotated[str, refers_to("rivals")] | None,
        Meta(description="It belongs to this realm, whoever leads that."),
    ] = None
    unlocked: Annotated[UnlockId | None, Meta(description="Its realm has this unlock.")] = None
    called: Annotated[
        Annotated[str, Meta(min_length=1, max_length=40)] | None,
        Meta(description="The tile has this name, as a scenario gives it."),
    ] = None
    bordering: Annotated[bool | None, Meta(description="Its realm's land touches the player's.")] = None
    truce: Annotated[bool | None, Meta(description="Its realm has a truce with the player.")] = None
    posted: Annotated[bool | None, Meta(description="It is a unit in a garrison, or a tile that has one.")] = None

    def find(self, context: Context[Any], it: Any, usual: str = "everyone") -> Sequence[Any]:
        who, anchor = self.who or usual, it if self.who else context.doer
        if (
            self.within is None
            or self.within > NEAR
            or who not in GROUPS
            or GROUPS[who].sort not in ("tile", "building")
        ):
            return super().find(context, it, usual)
        near = context.world.near(GROUPS[who].sort, self.centre(context, anchor), int(self.within))
        found = [each for each in near if context.world.among(who, each, context)]
        for test in self.tests:
            found = [each for each in found if test(context, each, anchor)]
        return self._taken(found, context, anchor) if self.most else found

    def noun(self, voice: Voice, many: bool, usual: str = "everyone") -> Text:
        """Counted, `tile` and `realm` are one or none."""
        if self.who in GROUPS and GROUPS[self.who].scope == "one":
            name = tr("realm") if GROUPS[self.who].sort == "realm" else tr("tile")
            return narrowed(
                phrase("{thing} ({which})", thing=name, which=voice.name(self.who)), list(self.qualities(voice))
            )
        return super().noun(voice, many, usual)

    def centre(self, context: Context[Any], anchor: Any) -> Any:
        """Most effects go to a realm, and what they count is around the building that has them."""
        return super().centre(context, context.doer if anchor.sort == "realm" else anchor)

    def own_tests(self) -> Iterator[Test]:
        of_tiles: list[tuple[object, Callable[[Context[KingdomWorld], int], bool]]] = [
            (self.land, lambda at, hex: at.world.map.land[hex].land == self.land),
            (self.river, lambda at, hex: hex in at.world.map.riverside),
            (self.coast, lambda at, hex: hex in at.world.map.coast),
            (self.seat, lambda at, hex: hex in at.world.map.seats),
            (self.capital, lambda at, hex: at.world.ruler(hex) is not None),
            (self.building, lambda at, hex: at.world.has_building(hex, self.building or "")),
            (self.empty, lambda at, hex: not at.world.state.buildings[hex]),
            (self.called, lambda at, hex: at.world.map.land[hex].name == self.called),
            (self.beside, self._is_beside),
        ]
        yield from (_of_its_tiles(test, value is not False) for value, test in of_tiles if value is not None)
        written: list[tuple[object, Test]] = [
            (self.owner, self._is_owned),
            (self.realm, lambda at, it, _: self.realm in at.world.realm_ids(at.world.side(it))),
            (self.unlocked, lambda at, it, _: self.unlocked in at.world.realm_ids(at.world.side(it))),
            (self.bordering, lambda at, it, _: at.world.borders_player(at.world.side(it)) == self.bordering),
            (self.truce, lambda at, it, _: at.world.at_truce(at.world.side(it)) == self.truce),
            (self.posted, lambda at, it, _: at.world.is_posted(it) == self.posted),
        ]
        yield from (test for value, test in written if value is not None)

    def _is_beside(self, context: "Context[KingdomWorld]", hex: int) -> bool:
        return any(self.beside and self.beside.holds(context, each) for each in context.world.neighbours(hex))

    def _is_owned(self, context: Context[Any], it: Any, anchor: Any) -> bool:
        side, own = context.world.side(it), context.world.side(context.doer)
        return bool(
            {"own": side == own, "player": side == 0, "rival": 0 <= side != own}.get(self.owner or "", side < 0)
        )

    def own_qualities(self, voice: Voice) -> Iterator[Quality]:
        if self.land:
            of_tiles = self.who in GROUPS and GROUPS[self.who].sort == "tile" and GROUPS[self.who].scope != "one"
            land = voice.title(self.land)
            yield Quality("adjective", land) if of_tiles else Quality("position", phrase("on {land}", land=land))
        flags: list[tuple[bool | None, Quality]] = [
            (self.river, Quality("position", tr("on a river"))),
            (self.coast, Quality("position", tr("on the coast"))),
            (self.capital, Quality("position", tr("at a capital"))),
            (self.bordering, Quality("position", tr("on your border"))),
            (self.truce, Quality("position", phrase("under a {truce}", truce=key("truce")))),
            (self.empty, Quality("adjective", tr("empty"))),
            (self.posted, Quality("adjective", tr("garrisoned"))),
        ]
        yield from (quality._replace(denied=not value) for value, quality in flags if value is not None)
        if self.building:
            yield Quality("possession", article(phrase("{name}", name=voice.title(self.building))))
        if self.beside == KingdomSelector(owner="own"):
            yield Quality("position", tr("on the border"))
        elif self.beside:
            yield Quality("position", phrase("next to {tile}", tile=article(self.beside.noun(voice, many=False))))
        if self.seat is not None:
            seat = key("seat")
            yield (
                Quality("position", phrase("at a {seat}", seat=seat))
                if self.seat
                else Quality("deed", phrase("is no {seat}", seat=seat))
            )
        if self.called:
            yield Quality("position", phrase("called {name}", name=self.called))
        if self.owner:
            yield Quality("adjective" if self.owner == "wild" else "position", tr(_OWNERS[self.owner]))
        if self.realm:
            yield Quality("position", phrase("of {realm}", realm=voice.title(self.realm)))
        if self.unlocked:
            yield Quality("possession", voice.title(self.unlocked))


def _of_its_tiles(test: Callable[[Context[Any], int], bool], wanted: bool) -> Test:
    def holds(at: Context[Any], it: Any, _: Any) -> bool:
        found = test(at, it.number) if it.sort == "tile" else any(test(at, hex) for hex in at.world.tiles_of(it))
        return found == wanted

    return holds


def needs_text(content: Content, needs: KingdomSelector | None, sort: str) -> Text:
    if needs is None:
        return ()
    name = tr("the tile") if sort == "tile" else tr("the realm")
    return sentence(phrase("only if {condition}", condition=needs.clause(Voice(content, DIALECT), name)))
