"""The verbs that move entities and change tiles."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta

from shrinehold.content.definition import Text
from shrinehold.content.wording import Words, phrase, plural
from shrinehold.core.language import tr
from shrinehold.duel.board import walking
from shrinehold.duel.board.compass import around, steps, towards
from shrinehold.duel.definitions.names import a_tile, tiles
from shrinehold.duel.definitions.selectors import DuelSelector
from shrinehold.duel.definitions.terms import Steps, TileId
from shrinehold.duel.definitions.verbs.bases import Casting, OnEntities, Places, cells_among
from shrinehold.duel.events import Turned
from shrinehold.duel.play import automates, vitals
from shrinehold.duel.state import Entity
from shrinehold.rules import amounts
from shrinehold.rules.context import Context
from shrinehold.rules.effects import Effect
from shrinehold.rules.text import Voice
from shrinehold.rules.worth import Judge


class OnOthers(OnEntities, frozen=True, kw_only=True):
    """It counts from where the doer stands, and so cannot be done to the doer."""

    def find(self, context: Context[Any]) -> Sequence[Entity]:
        return [each for each in super().find(context) if each.cell != context.doer.cell]

    def benefit(self, judge: Judge) -> float:
        return -0.35


class Push(OnOthers, frozen=True, kw_only=True, tag="push"):
    """Pushes them away from the doer, through each tile on the way, until something stops them."""

    cells: Annotated[Steps, Meta(description="How far.")] = 1
    slam: Annotated[
        int, Meta(description="The damage to one that is stopped short by an entity or the board's edge.", ge=0, le=20)
    ] = 0

    def find(self, context: Context[Any]) -> Sequence[Entity]:
        """The furthest go first, and make room."""
        return sorted(super().find(context), key=lambda each: -steps(context.doer.cell, each.cell))

    def touch(self, context: Casting, it: Entity) -> int:
        world, doer, way = context.world, context.doer, towards(context.doer.cell, it.cell)
        went = walking.push(world, it, way, self.cells)
        if not (self.slam and went < self.cells and world.alive(it) and world.may(it, "be_moved")):
            return went
        damage = vitals.damage(world, doer, it, self.slam, context.cause)
        return went + vitals.hurt(world, it, damage, doer=doer, by=context.cause)

    def phrase(self, voice: Voice) -> Text:
        whom, group = self.whom(voice), getattr(self.recipients, "who", None)
        if group and voice.dialect.who[group].many and self.recipients == DuelSelector(who=group, within=1):
            # In "within 1 back 1 cell", the two numbers run together.
            whom = phrase("adjacent {group}", group=amounts.noun(group, voice, many=True))
        text = plural("push {whom} back {n} cell", "push {whom} back {n} cells", self.cells, whom=whom)
        return phrase("{push} ([slam] {damage})", push=text, damage=self.slam) if self.slam else text

    def benefit(self, judge: Judge) -> float:
        return super().benefit(judge) - 0.4 * self.slam


class Pull(OnOthers, frozen=True, kw_only=True, tag="pull"):
    """Drags them towards the doer, through each tile on the way, until something stops them."""

    cells: Annotated[Steps, Meta(description="How far.")] = 1

    def find(self, context: Context[Any]) -> Sequence[Entity]:
        return sorted(super().find(context), key=lambda each: steps(context.doer.cell, each.cell))

    def touch(self, context: Casting, it: Entity) -> int:
        return walking.pull(context.world, it, context.doer.cell, self.cells)

    def phrase(self, voice: Voice) -> Text:
        return plural("pull {whom} {n} cell closer", "pull {whom} {n} cells closer", self.cells, whom=self.whom(voice))


class TurnAway(OnOthers, frozen=True, kw_only=True, tag="turn_away"):
    """Turns their backs to the doer."""

    def touch(self, context: Casting, it: Entity) -> int:
        it.facing = towards(context.doer.cell, it.cell)
        context.world.tell_of(Turned, it)
        return 1

    def phrase(self, voice: Voice) -> Text:
        return phrase("turn {whom} away", whom=self.whom(voice))


class Face(OnOthers, frozen=True, kw_only=True, tag="face"):
    """The doer turns towards them."""

    def touch(self, context: Casting, it: Entity) -> int:
        doer = context.doer
        if doer.faces(it.cell) or not context.world.alive(doer):
            return 0
        doer.facing = towards(doer.cell, it.cell)
        context.world.tell_of(Turned, doer)
        return 1

    def phrase(self, voice: Voice) -> Text:
        if voice.doer:
            return phrase("{doer} turns to face {whom}", doer=voice.doer, whom=self.whom(voice))
        return phrase("turn to face {whom}", whom=self.whom(voice))


class Stir(OnEntities, frozen=True, kw_only=True, tag="stir"):
    """Automates act at once, as if with full energy, and still act at the end of their owner's turn."""

    def touch(self, context: Casting, it: Entity) -> int:
        return automates.stir(context.world, it)

    def phrase(self, voice: Voice) -> Text:
        return phrase("make {whom} act now", whom=self.whom(voice))

    def benefit(self, judge: Judge) -> float:
        return 1


class Swap(OnOthers, frozen=True, kw_only=True, tag="swap"):
    """The doer changes places with them."""

    def touch(self, context: Casting, it: Entity) -> int:
        return walking.swap(context.world, context.doer, it)

    def phrase(self, voice: Voice) -> Text:
        if voice.doer:
            return phrase("{doer} changes places with {whom}", doer=voice.doer, whom=self.whom(voice))
        return phrase("change places with {whom}", whom=self.whom(voice))

    def benefit(self, judge: Judge) -> float:
        return 0


class Teleport(OnEntities, frozen=True, kw_only=True, tag="teleport"):
    """Sets them down on a free cell."""

    at: Annotated[Places, Meta(description="Where: the first free one of these cells, or else the nearest to them.")]

    def touch(self, context: Casting, it: Entity) -> int:
        world, cells = context.world, cells_among(context, self.at, it)
        nearest = around(world.state.size, cells[0], 2 * world.state.size) if cells else ()
        return any(walking.leap(world, it, cell) for cell in (*cells, *nearest))

    def phrase(self, voice: Voice) -> Text:
        return phrase("move {whom} to {place}", whom=self.whom(voice), place=amounts.whom(self.at, voice, "cells"))

    def benefit(self, judge: Judge) -> float:
        return 0


class OnCell(Effect[DuelSelector], frozen=True, kw_only=True):
    """It happens where it was aimed, or else where the doer stands."""

    @property
    def names_target(self) -> bool:
        return True

    def cell(self, voice: Voice) -> Words:
        return voice.place or (tr("your hero's cell") if voice.doer else tr("its cell"))


class Leap(OnCell, frozen=True, kw_only=True, tag="leap"):
    """Sets the doer down on the free cell that was aimed at."""

    def apply(self, context: Casting) -> int:
        return walking.leap(context.world, context.doer, context.centre)

    def phrase(self, voice: Voice) -> Text:
        cell = self.cell(voice)
        return phrase("your hero leaps to {cell}", cell=cell) if voice.doer else phrase("leap to {cell}", cell=cell)

    def worth(self, judge: Judge) -> float:
        return 0.5


class ChangeTile(OnCell, frozen=True, kw_only=True, tag="change_tile"):
    """Changes the tile that was aimed at, or else the doer's. Whoever stands on it feels nothing."""

    tile: Annotated[TileId, Meta(description="What it becomes.")]
    within: Annotated[int, Meta(description="The tiles this many steps around it change too.", ge=0, le=16)] = 0
    at: Annotated[Places | None, Meta(description="These cells instead. An entity stands for its cell.")] = None

    def apply(self, context: Casting) -> int:
        world = context.world
        centres = cells_among(context, self.at or "target")
        cells = [cell for centre in centres for cell in around(world.state.size, centre, self.within)]
        # A tile that already counts as the new one, as a curse source does as a cursed tile, stays.
        return sum(
            [vitals.change_tile(world, cell, self.tile) for cell in cells if not world.stands_on(cell, self.tile)]
        )

    def phrase(self, voice: Voice) -> Text:
        cell = amounts.whom(self.at, voice, "cells") if self.at else self.cell(voice)
        if self.within:
            laid = tiles(self.tile, voice)
            return phrase("lay {tiles} within {steps} of {cell}", tiles=laid, steps=self.within, cell=cell)
        several = self.at and not amounts.is_single(self.at, voice)
        return phrase("lay {tile} on {cell}", tile=(tiles if several else a_tile)(self.tile, voice), cell=cell)

    def worth(self, judge: Judge) -> float:
        return 0.4 + 0.4 * bool(self.within or self.at)
