"""The stage on which a duel's effects act, and the triggers that they set off."""

from collections.abc import Iterable, Iterator

from shrinehold.core.grid import Cell
from shrinehold.duel import summoning, vitals, walking
from shrinehold.duel.arena import Arena
from shrinehold.duel.compass import ahead, around, steps, towards
from shrinehold.duel.definitions.aims import Condition
from shrinehold.duel.definitions.cards import Creature
from shrinehold.duel.definitions.fighters import MAX_ENERGY
from shrinehold.duel.definitions.stage import DuelEffect, Tally, Whom
from shrinehold.duel.definitions.terms import SUMMONING_REACH, FullHeart, Tile
from shrinehold.duel.events import Blinded, Changed, Drew, ManaGained, Triggered, Turned
from shrinehold.duel.state import Entity

MAX_TRIGGERS = 200  # For one action, so that two triggers that set each other off come to rest.
MAX_BONUS = 99


def cast(arena: Arena, effects: Iterable[DuelEffect], doer: Entity, cell: Cell | None) -> None:
    Casting(arena, doer, cell or doer.cell, arena.standing.get(cell) if cell else None).do(effects)


def settle(arena: Arena) -> None:
    """Lets the triggers that are due happen, oldest first."""
    while arena.due:
        trigger, doer, other = arena.due.pop(0)
        if (doer.alive or trigger.when == "death") and arena.fired < MAX_TRIGGERS and not arena.state.outcome:
            arena.fired += 1
            told = len(arena.news)
            arena.tell_of(Triggered, doer)
            Casting(arena, doer, (other or doer).cell, other).do(trigger.effects)
            if len(arena.news) == told + 1:
                arena.news.pop()  # It came to nothing.


def draw(arena: Arena, seat: int, cards: int) -> None:
    side = arena.state.sides[seat]
    if drawn := side.deck[:cards]:
        side.hand, side.deck = side.hand + drawn, side.deck[cards:]
        arena.tell_of_side(Drew(seat, len(drawn)), seat)


class Casting:
    def __init__(self, arena: Arena, doer: Entity, centre: Cell, target: Entity | None) -> None:
        self.arena, self.doer, self.centre, self.target = arena, doer, centre, target
        self._chosen: list[Entity] = []

    def do(self, effects: Iterable[DuelEffect]) -> None:
        for effect in effects:
            effect.apply(self)

    def choose(self, whom: Whom, within: int | None, only: Condition) -> None:
        self._chosen = [
            entity
            for entity in self.arena.state.entities
            if self._is(entity, whom)
            and (within is None or steps(self.centre, entity.cell) <= within)
            and self.arena.meets(entity, only)
        ]

    def tally(self, what: Tally) -> int:
        if what == "stone_heart":
            return self.doer.hearts.count("stone")
        if what == "top":
            return sum(each.kin == "top" and each.seat == self.doer.seat for each in self.arena.state.entities)
        return sum("cursed" in each.hearts for each in self.arena.enemies(self.doer.seat))

    def hit(self, power: int) -> None:
        for entity in self._chosen:
            vitals.hurt(self.arena, entity, power)

    def heal(self, hearts: int) -> None:
        for entity in self._chosen:
            vitals.heal(self.arena, entity, hearts)

    def grant(self, heart: FullHeart, hearts: int) -> None:
        for entity in self._chosen:
            vitals.gain(self.arena, entity, heart, hearts)

    def curse(self, hearts: int) -> None:
        for entity in self._chosen:
            vitals.curse(self.arena, entity, hearts)

    def energise(self, energy: int) -> None:
        for entity in self._chosen:
            vitals.energise(self.arena, entity, energy)

    def invigorate(self, energy: int) -> None:
        for entity in self._chosen:
            entity.regain = min(MAX_ENERGY, entity.regain + energy)
            entity.max_energy = min(MAX_ENERGY, entity.max_energy + energy)
            self.arena.tell_of(Changed, entity, "invigorated")

    def sharpen(self, attack: int, lasting: bool) -> None:
        for entity in self._chosen if attack else ():
            if lasting:
                entity.sharpness = min(MAX_BONUS, entity.sharpness + attack)
            else:
                entity.fury = min(MAX_BONUS, entity.fury + attack)
            self.arena.tell_of(Changed, entity, "sharpened")

    def web(self) -> None:
        for entity in self._chosen:
            entity.webbed_until = max(entity.webbed_until, self._until(1))
            self.arena.tell_of(Changed, entity, "webbed")

    def fly(self) -> None:
        for entity in self._chosen:
            entity.flying = True
            self.arena.tell_of(Changed, entity, "flying")

    def push(self, cells: int) -> None:
        # The furthest go first, and make room.
        for entity in sorted(self._others(), key=lambda each: -steps(self.doer.cell, each.cell)):
            way = towards(self.doer.cell, entity.cell)
            for _ in range(cells):
                if self.arena.free(cell := ahead(entity.cell, way)) and not self.arena.webbed(entity):
                    walking.shift(self.arena, entity, cell, "push")

    def turn_away(self) -> None:
        for entity in self._others():
            entity.facing = towards(self.doer.cell, entity.cell)
            self.arena.tell_of(Turned, entity)

    def leap(self) -> None:
        if self.doer.alive and self.arena.free(self.centre) and not self.arena.webbed(self.doer):
            walking.shift(self.arena, self.doer, self.centre, "leap")

    def change_tiles(self, tile: Tile, within: int) -> None:
        for cell in around(self.arena.state.size, self.centre, within):
            # Laying the curse does not put out its source.
            if (tile, self.arena.tile(cell)) != ("cursed", "curse_source"):
                vitals.change_tile(self.arena, cell, tile)

    def summon(self, card: str, copies: int) -> None:
        arena, creature = self.arena, self.arena.book.cards[card]
        assert isinstance(creature, Creature)
        cells = filter(arena.free, around(arena.state.size, self.centre, SUMMONING_REACH))
        for cell in [cell for cell in cells if not summoning.unwelcome(arena, creature, self.doer, cell)][:copies]:
            summoning.summon(arena, card, self.doer, cell)

    def draw(self, cards: int) -> None:
        draw(self.arena, self.doer.seat, cards)

    def gain_mana(self, mana: int) -> None:
        self.arena.state.sides[self.doer.seat].mana += mana
        self.arena.tell_of_side(ManaGained(self.doer.seat, mana), self.doer.seat)

    def blind(self, rounds: int, both: bool) -> None:
        for seat in (0, 1) if both else (1 - self.doer.seat,):
            side = self.arena.state.sides[seat]
            side.blind_until = max(side.blind_until, self._until(rounds))
            self.arena.tell(Blinded(seat))

    def _until(self, rounds: int) -> int:
        """The caster's next turn, or one that many rounds on."""
        state = self.arena.state
        return state.turn + 2 * rounds - (state.seat != self.doer.seat)

    def _others(self) -> Iterator[Entity]:
        return (entity for entity in self._chosen if entity is not self.doer)

    def _is(self, entity: Entity, whom: Whom) -> bool:
        doer = self.doer
        match whom:
            case "target":
                return entity is self.target
            case "self":
                return entity is doer
            case "hero":
                return entity.id == doer.seat
            case "rival":
                return entity.id == 1 - doer.seat
            case "friends":
                return entity.seat == doer.seat and entity is not doer
            case "enemies":
                return entity.seat != doer.seat
            case "others":
                return entity is not doer
