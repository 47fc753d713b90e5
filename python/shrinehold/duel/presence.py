"""What each entity has that bears on the rules' questions. Most have nothing for most, and that is found out here in
a step or two, before the language is asked."""

from functools import reduce
from operator import or_

from shrinehold.duel.board.placement import Placement
from shrinehold.duel.questions import RADIANT, Bits
from shrinehold.duel.state import Entity
from shrinehold.rules.rulebook import Sheet


class Presence(Placement):
    __slots__ = ("noted", "present")

    # The questions on which each entity bears, by its id, and those on which anything does. Both may hold more than
    # is true, which costs only time, but never less.
    noted: dict[int, Bits]
    present: Bits

    def survey(self) -> None:
        super().survey()
        self.noted = {each.id: self._bearing_of(each) for each in self.state.entities}
        self.forget_the_gone()

    def notice(self, entity: Entity) -> None:
        self.noted[entity.id] = bits = self._bearing_of(entity)
        self.present |= bits

    def forget_the_gone(self) -> None:
        """Only between actions or turns, as the dead still answer their own death."""
        self.present = reduce(or_, map(self.noted.__getitem__, self.by_id), self.book.questions.always)

    def concerns(self, bits: Bits, entity: Entity) -> Bits:
        """Those of the questions that must be asked of it. It may be dead, or only imagined."""
        own = self.noted[entity.id] if self.by_id.get(entity.id) is entity else self._bearing_of(entity)
        return bits & (own | self.book.for_others)

    def _bearing_of(self, entity: Entity) -> Bits:
        questions, (x, y) = self.book.questions, entity.cell
        bits = questions.of_host[entity.card] | questions.of_tile[self.state.tiles[y * self.state.size + x]]
        if entity.statuses or entity.arms or entity.relics:
            for held in entity.statuses:
                bits |= questions.of_status[held.status]
            for host in (entity.arms or "", *entity.relics):
                bits |= questions.of_host[host]
        return bits

    def having(self, bits: Bits) -> list[Entity]:
        """Those that may bear on any of these questions."""
        noted = self.noted
        return [each for each in self.state.entities if noted[each.id] & bits] if bits else []

    def ids(self, thing: Entity) -> tuple[str, ...]:
        if thing.id < 0:
            return ()
        own = (thing.card, thing.arms, *thing.relics) if thing.arms else (thing.card, *thing.relics)
        tile = self.book.underfoot.get(self.tile(thing.cell))
        return (*own, tile) if tile and "feel_tiles" not in self.book.sheet(own, thing.statuses).banned else own

    def sheet(self, thing: Entity) -> Sheet:
        if thing.id >= 0 and not (thing.statuses or thing.arms or thing.relics):
            x, y = thing.cell
            if self.state.tiles[y * self.state.size + x] not in self.book.underfoot:
                return self.book.bare(thing.card)
        return self.book.sheet(self.ids(thing), thing.statuses)

    def may(self, thing: Entity, deed: str, other: Entity | None = None, by: tuple[str, ...] = ()) -> bool:
        bits = self.present & self.book.questions.deeds[deed]
        return not (bits and self.concerns(bits, thing)) or super().may(thing, deed, other, by)

    def changed(
        self,
        thing: Entity,
        stat: str,
        number: int,
        other: Entity | None = None,
        by: tuple[str, ...] = (),
        parts: int = 1,
    ) -> int:
        bits = self.present & self.book.questions.stats[stat]
        if bits and self.concerns(bits, thing):
            return super().changed(thing, stat, number, other, by, parts)
        return number

    def announce(
        self, moment: str, subject: Entity, other: Entity | None = None, amount: int = 0, by: tuple[str, ...] = ()
    ) -> None:
        bits = self.present & self.book.questions.moments[moment]
        if bits and self.concerns(bits, subject):
            super().announce(moment, subject, other, amount, by)

    def watchers(self, moment: str) -> list[Entity]:
        if moment in self.book.radiated:
            return self.state.entities
        return self.having(self.book.questions.moments[moment])

    def radiant(self) -> list[Entity]:
        return self.having(RADIANT) if self.present & RADIANT else []
