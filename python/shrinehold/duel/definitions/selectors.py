"""Whom a duel's effects are for, and what a card or an ability is aimed at."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import force_setattr

from shrinehold.content.definition import Part, Text
from shrinehold.content.wording import key, phrase
from shrinehold.core.grid import Cell
from shrinehold.core.language import later, tr
from shrinehold.duel.board.compass import faces
from shrinehold.duel.definitions.dialect import DIALECT
from shrinehold.duel.definitions.names import a_tile, hearts_of, tile_name
from shrinehold.duel.definitions.terms import FullHeart, Steps, TileId
from shrinehold.rules.checks import Setting
from shrinehold.rules.context import Context
from shrinehold.rules.dialect import TagId
from shrinehold.rules.selectors import Selector, Test
from shrinehold.rules.text import Quality, Voice, article, narrowed

Shape = Literal["around", "row", "column", "line", "diagonal", "ahead", "behind"]

# By how far a cell lies east and south of the origin.
_FIGURES: dict[Shape, Callable[[int, int], bool]] = {
    "around": lambda x, y: max(abs(x), abs(y)) == 1,
    "row": lambda x, y: y == 0,
    "column": lambda x, y: x == 0,
    "line": lambda x, y: x == 0 or y == 0,
    "diagonal": lambda x, y: abs(x) == abs(y),
}
_SHAPES: dict[Shape, str] = {
    "around": later("around {origin}"),
    "row": later("in the row of {origin}"),
    "column": later("in the column of {origin}"),
    "line": later("in line with {origin}"),
    "diagonal": later("on a diagonal with {origin}"),
    "ahead": later("in front of {origin}"),
    "behind": later("behind {origin}"),
}
_AIMED = {
    "enemy": later("enemy"),
    "friend": later("friend"),
    "anyone": later("entity"),
    "tile": later("cell"),
    "free_cell": later("free cell"),
}


class DuelSelector(Selector["DuelSelector"], frozen=True, kw_only=True):
    """Finds the entities or cells for which every key that is written holds. As a condition, it holds if it finds
    any. Distances are in steps: a diagonal neighbour is 2 away."""

    dialect = DIALECT

    kin: Annotated[TagId | None, Meta(description="It is of this kin, which is one of its tags.")] = None
    tile: Annotated[TileId | None, Meta(description="It stands on this tile, or on one that counts as it.")] = None
    heart: Annotated[FullHeart | None, Meta(description="It has a heart of this kind.")] = None
    lacks: Annotated[FullHeart | None, Meta(description="It has no heart of this kind.")] = None
    hero: Annotated[bool | None, Meta(description="It is a hero, or with `false` is not one.")] = None
    automate: Annotated[bool | None, Meta(description="It is an Automate.")] = None
    armed: Annotated[bool | None, Meta(description="It has a weapon.")] = None
    active: Annotated[bool | None, Meta(description="It is its player's turn.")] = None
    free: Annotated[bool | None, Meta(description="Nobody stands on the cell.")] = None
    facing: Annotated[bool | None, Meta(description="It faces `from`, and so could strike back that way.")] = None
    dark: Annotated[bool | None, Meta(description="Either player is blind, as both are in fog.")] = None
    shape: Annotated[
        Shape | None,
        Meta(
            description="Where it is, seen from `from`: in the eight cells `around`, in its `row` or `column`, in "
            "`line` with it either way, on a `diagonal`, or among the cells `ahead` of or `behind` whoever is there."
        ),
    ] = None

    def __post_init__(self) -> None:
        if self.kin and not self.tag:
            force_setattr(self, "tag", self.kin)
            force_setattr(self, "kin", None)

    def own_tests(self) -> Iterator[Test]:
        written: list[tuple[object, Test]] = [
            (self.hero, lambda at, it, _: it.hero == self.hero),
            (self.automate, lambda at, it, _: it.automate == self.automate),
            (self.armed, lambda at, it, _: (it.weapon is not None) == self.armed),
            (self.active, lambda at, it, _: (it.seat == at.world.state.seat) == self.active),
            (self.heart, lambda at, it, _: self.heart in it.hearts),
            (self.lacks, lambda at, it, _: self.lacks not in it.hearts),
            (self.kin, lambda at, it, _: self.kin in at.world.tags(it)),
            (self.tile, lambda at, it, _: at.world.stands_on(it.cell, self.tile)),
            (self.free, lambda at, it, _: at.world.free(it.cell) == self.free),
            (self.dark, lambda at, it, _: at.world.dark == self.dark),
            (self.facing, self._is_facing),
            (self.shape, self._in_shape),
        ]
        return (test for value, test in written if value is not None)

    def _is_facing(self, context: Context[Any], it: Any, anchor: Any) -> bool:
        centre, watcher = self.centre(context, anchor), it if it.id >= 0 else context.world.standing.get(it.cell)
        return centre is not None and watcher is not None and watcher.faces(centre) == self.facing

    def _in_shape(self, context: Context[Any], it: Any, anchor: Any) -> bool:
        centre: Cell | None = self.centre(context, anchor)
        if centre is None or self.shape is None:
            return False
        x, y = it.cell[0] - centre[0], it.cell[1] - centre[1]
        if self.shape in _FIGURES:
            return _FIGURES[self.shape](x, y)
        watcher, seen = (
            context.world.standing.get(centre),
            it.cell if self.shape == "ahead" else (centre[0] - x, centre[1] - y),
        )
        return watcher is not None and it.cell != centre and faces(centre, watcher.facing, seen)

    def noun(self, voice: Voice, many: bool, usual: str = "everyone") -> Text:
        if self.automate and self == DuelSelector(who="friends", automate=True):
            return phrase("[Automates|automate]") if many else key("Automate")
        return super().noun(voice, many, usual)

    def of_origin(self, words: Text, voice: Voice) -> Text:
        if self.within == 0 and self.origin and self.origin != "aim":
            return phrase("on {origin}", origin=voice.name(self.origin))
        return super().of_origin(words, voice)

    def tagged(self, tag: str, voice: Voice) -> Quality:
        """As on a card: "nature kin", but "a top"."""
        name, is_noun = voice.term("tags", tag), getattr(voice.content.get(f"tags/{tag}"), "plural", None)
        return Quality("adjective", name, said=article(name) if is_noun else phrase("{tag} kin", tag=name))

    def own_qualities(self, voice: Voice) -> Iterator[Quality]:
        if self.kin:
            yield self.tagged(self.kin, voice)
        if self.hero is not None:
            yield Quality("kind", tr("hero"), not self.hero)
        if self.automate is not None:
            yield Quality("kind", key("Automate"), not self.automate)
        if self.armed is not None:
            yield Quality("adjective", tr("armed") if self.armed else tr("unarmed"))
        if self.free is not None:
            yield Quality("adjective", tr("free") if self.free else tr("occupied"))
        if self.active is not None:
            yield Quality("position", phrase("in its own turn"), not self.active)
        if self.tile:
            yield Quality("position", phrase("on {tile}", tile=a_tile(self.tile, voice)))
        if self.shape:
            origin = voice.name(self.origin or "self", acting=True)
            yield Quality("position", phrase(_SHAPES[self.shape], origin=origin))
        if self.facing is not None:
            origin = voice.name(self.origin or "self", acting=True)
            yield Quality("position", phrase("facing {origin}", origin=origin), not self.facing)
        if self.dark is not None:
            yield Quality("fact", phrase("it is [dark]") if self.dark else phrase("it is not [dark]"))
        if self.heart:
            yield Quality("possession", hearts_of(self.heart))
        if self.lacks:
            bare = phrase(DIALECT.stats[f"{self.lacks}_hearts"].one)
            yield Quality("possession", hearts_of(self.lacks), denied=True, bare=bare)


class Aim(Part, frozen=True, kw_only=True):
    """What the player points at in a duel. It must be in sight."""

    at: Annotated[
        Literal["enemy", "friend", "anyone", "tile", "free_cell"],
        Meta(description="An entity; or a `tile` that can be changed, whoever stands on it; or a `free_cell`."),
    ]
    range: Annotated[
        Steps | None, Meta(description="In steps from the hero, or from whoever has the ability. Without it, anywhere.")
    ] = None
    only: Annotated[DuelSelector | None, Meta(description="What must be true of the entity.")] = None
    where: Annotated[DuelSelector | None, Meta(description="What must be true of the cell.")] = None

    @property
    def at_entity(self) -> bool:
        return self.at in ("enemy", "friend", "anyone")

    def setting(self, setting: Setting) -> Setting:
        return replace(setting, in_aura=True, no_target=("it is yet to be chosen", "Leave `who` out."))

    def phrase(self, voice: Voice) -> Text:
        if special := self._noun(voice):
            return article(special)
        asked = filter(None, [self.only if self.at_entity else None, self.where])
        qualities = [quality for each in asked for quality in each.as_qualities(voice)]
        return article(narrowed(phrase(_AIMED[self.at]), qualities))

    def _noun(self, voice: Voice) -> Text:
        """Where one word says it: "friendly top", and not "top friend"."""
        only, where = self.only, self.where
        if self.at == "free_cell" and where and where.tile and where == DuelSelector(tile=where.tile):
            return phrase("free {tile}", tile=tile_name(where.tile, voice))
        if where or only is None or self.at not in ("friend", "enemy"):
            return ()
        if only == DuelSelector(automate=True):
            kind = key("Automate")
        elif (
            only.tag
            and only == DuelSelector(tag=only.tag)
            and getattr(voice.content.get(f"tags/{only.tag}"), "plural", "")
        ):
            kind = voice.term("tags", only.tag)
        else:
            return ()
        return phrase("friendly {kind}", kind=kind) if self.at == "friend" else phrase("enemy {kind}", kind=kind)
