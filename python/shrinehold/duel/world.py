"""A duel's state together with its content, and the questions that every rule asks of the two."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from shrinehold.core.dice import Dice
from shrinehold.core.game import Action, Event, Outcome
from shrinehold.core.grid import Cell
from shrinehold.duel import stats
from shrinehold.duel.actions import Play
from shrinehold.duel.board.cellsets import BOARD, Cells, Lie, cells_of
from shrinehold.duel.board.compass import grid_of, square, steps
from shrinehold.duel.definitions.terms import MAX_ENERGY, UNSEEN
from shrinehold.duel.events import Befell, Blinded, News, StatusChanged, Triggered
from shrinehold.duel.questions import RADIANT, Bits
from shrinehold.duel.state import Entity, State
from shrinehold.rules.context import Context
from shrinehold.rules.effects import perform
from shrinehold.rules.rulebook import SCRIPT, Sheet
from shrinehold.rules.world import Due, World

if TYPE_CHECKING:
    from shrinehold.duel.definitions.abilities import Ability
    from shrinehold.duel.rulebook import DuelBook

BOTH = (True, True)

Ending = Literal["knockout", "clock", "conceded", "goal"]


class Spot(NamedTuple):
    """A cell as a selector finds it. It has nothing that an entity has."""

    cell: Cell
    id: int = -1
    seat: int = -1
    hero: bool = False
    automate: bool = False
    weapon: None = None
    hearts: tuple[()] = ()
    statuses: tuple[()] = ()


class Listing(Struct, gc=False):
    """An entity's orders. They hold for as long as it, and which cells are free around it, stay the same."""

    own: tuple[object, ...]
    zone: Cells
    free: Cells
    moves: tuple[Action, ...]
    in_range: Cells  # Nothing, if it cannot pay for an attack.
    ability: "Ability | None"  # If it can pay for it.


class Listed(Struct):
    """What was found the last time that the legal actions were listed."""

    turn: int
    tiles: tuple[str, ...]
    orders: dict[int, Listing]  # By the entity's id.
    plays: dict[str, tuple[object, Sequence[Play]]]  # By the card, each with what it depended on.


class DuelWorld(World[Entity]):
    __slots__ = (
        "_lie",
        "_listed",
        "cancelled",
        "disturbed",
        "entering",
        "news",
        "present",
        "quiet",
        "standing",
        "state",
        "stirring",
        "undrawn",
    )
    book: "DuelBook"

    def __init__(self, book: "DuelBook", state: State, quiet: bool = False, like: "DuelWorld | None" = None) -> None:
        """`like` has the same tiles and entities, and what it has worked out about them serves both."""
        super().__init__(book)
        self.state: State = state
        self.standing = {entity.cell: entity for entity in state.entities}
        self.news: list[News] = []
        self.quiet = quiet  # Nobody wants its news, as in a bot's trials.
        self.disturbed = False  # A tile or a trigger has done something, so a move cannot be taken back.
        self.cancelled = False  # The card that is being played is to come to nothing.
        self.stirring = False  # An Automate is acting out of turn, and so can make no other do that.
        self.entering = 0  # How many tiles are acting, each because of the one before.
        self.undrawn: tuple[str, ...] | None = None  # In a view, what the player's face-down deck holds.
        self._listed: Listed | None = None
        self._lie: Lie = Lie(state.size, state.tiles) if like is None else like.lie
        # The questions on which something on the board bears, or once did.
        self.present: Bits = 0 if like is None else like.present
        if like is None:
            self.survey()

    def copy(self, quiet: bool = False) -> "DuelWorld":
        twin = DuelWorld(self.book, self.state.copy(), quiet, self)
        twin.undrawn = self.undrawn
        return twin

    def shown_as(self, state: State) -> "DuelWorld":
        """For a copy of its state with some things hidden. In the dark, its tiles are others."""
        if state.tiles is not self.state.tiles:
            return DuelWorld(self.book, state)
        twin = DuelWorld(self.book, state, like=self)
        twin._listed = self.listed()
        return twin

    def listed(self) -> Listed:
        """A new turn or a changed tile voids it all."""
        state, listed = self.state, self._listed
        if listed is None or listed.turn != state.turn or listed.tiles is not state.tiles:
            listed = self._listed = Listed(state.turn, state.tiles, {}, {})
        return listed

    # The board

    @property
    def middle(self) -> Cell:
        return self.state.size // 2, self.state.size // 2

    def tile(self, cell: Cell) -> str:
        return self.state.tiles[cell[1] * self.state.size + cell[0]]

    def stands_on(self, cell: Cell, tile: str) -> bool:
        return self.tile(cell) in self.book.counting_as.get(tile, ())

    def free(self, cell: Cell) -> bool:
        size = self.state.size
        return 0 <= cell[0] < size and 0 <= cell[1] < size and cell not in self.standing

    def free_cells(self) -> Cells:
        return BOARD[self.state.size] ^ cells_of(self.standing)

    @property
    def lie(self) -> Lie:
        if self._lie.tiles is not self.state.tiles:
            self._lie = Lie(self.state.size, self.state.tiles)
        return self._lie

    def changeable(self, cell: Cell) -> bool:
        return cell != self.middle and self.tile(cell) not in self.book.fixed

    # Entities

    def entity(self, id: int) -> Entity | None:
        for entity in self.state.entities:
            if entity.id == id:
                return entity
        return None

    def enemies(self, seat: int) -> list[Entity]:
        return [entity for entity in self.state.entities if entity.seat != seat]

    def doomed(self, entity: Entity) -> bool:
        """Late in the game a hero can neither heal nor gain hearts."""
        return entity.id < 2 and self.state.round >= self.book.rules.doom_round

    def attack(self, entity: Entity, target: Entity | None = None) -> int:
        return max(0, self.changed(entity, "attack", entity.weapon.attack, target)) if entity.weapon else 0

    def range(self, entity: Entity) -> int:
        """0 without a weapon."""
        if entity.weapon is None or "range" not in self.book.touched:
            return entity.weapon.range if entity.weapon else 0
        return max(1, min(16, self.changed(entity, "range", entity.weapon.range)))

    def reaches(self, entity: Entity, cell: Cell) -> bool:
        return entity.weapon is not None and steps(entity.cell, cell) <= self.range(entity)

    def attack_cost(self, entity: Entity) -> int:
        if entity.weapon is None or "attack_cost" not in self.book.touched:
            return entity.weapon.cost if entity.weapon else 0
        return max(0, self.changed(entity, "attack_cost", entity.weapon.cost))

    def block(self, entity: Entity, striker: Entity | None = None) -> int:
        return max(0, self.changed(entity, "block", entity.weapon.block, striker)) if entity.weapon else 0

    def step_cost(self, entity: Entity) -> int:
        cost = 2 if "stone" in entity.hearts else 1
        return max(1, self.changed(entity, "step_cost", cost)) if self.present & self.book.of_moves else cost

    def max_energy(self, entity: Entity) -> int:
        most = self.changed(entity, "max_energy", entity.max_energy)
        return most if most == entity.max_energy else max(0, min(MAX_ENERGY, most))

    def regain(self, entity: Entity) -> int:
        regain = self.changed(entity, "regain", entity.regain)
        return regain if regain == entity.regain else max(0, min(MAX_ENERGY, regain))

    def ability(self, entity: Entity) -> "Ability | None":
        """That of its newest status that has one, or else its card's."""
        book = self.book
        if not book.abilities_change:
            return book.abilities.get(entity.card)
        lent = (book.status_abilities.get(id) for id in reversed(self.shown(entity)))
        return next(filter(None, lent), book.abilities.get(entity.card) if self.may(entity, "use_powers") else None)

    def ability_cost(self, entity: Entity, ability: "Ability") -> int:
        touched = "ability_cost" in self.book.touched
        return max(0, self.changed(entity, "ability_cost", ability.cost)) if touched else ability.cost

    # What the language asks

    def everyone(self) -> Sequence[Entity]:
        return self.state.entities

    def thing(self, id: int) -> Entity | None:
        return self.entity(id)

    def side(self, thing: Entity) -> int:
        return thing.seat

    def alive(self, thing: Entity) -> bool:
        return self.standing.get(thing.cell) is thing

    def wounded(self, thing: Entity) -> bool:
        return "empty" in thing.hearts

    def place(self, thing: Entity) -> Cell:
        return thing.cell

    def distance(self, one: Cell, other: Cell) -> float:
        return steps(one, other)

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
                return self.book.bare[thing.card]
        return self.book.sheet(self.ids(thing), thing.statuses)

    # Most entities have nothing that bears on most questions, and these find that out in a step or two.

    def survey(self) -> None:
        """Works `present` out anew. Whoever changes entities other than through the rules must call it."""
        self.present = self.book.questions.always
        for entity in self.state.entities:
            self.present |= self.bits_of(entity)

    def notice(self, entity: Entity) -> None:
        """It has arrived, or gained a weapon, a status or another card."""
        self.present |= self.bits_of(entity)

    def bits_of(self, entity: Entity) -> Bits:
        questions, (x, y) = self.book.questions, entity.cell
        bits = questions.of_host[entity.card] | questions.of_tile[self.state.tiles[y * self.state.size + x]]
        if entity.statuses or entity.arms or entity.relics:
            for held in entity.statuses:
                bits |= questions.of_status[held.status]
            for host in (entity.arms or "", *entity.relics):
                bits |= questions.of_host[host]
        return bits

    def having(self, bits: Bits, among: list[Entity] | None = None) -> list[Entity]:
        """Those that bear on any of these questions."""
        questions = self.book.questions
        own, tiles, size = questions.of_host, self.state.tiles, self.state.size
        underfoot = questions.of_tile if bits & questions.of_tiles else None
        return [
            each
            for each in (self.state.entities if among is None else among)
            if own[each.card] & bits
            or ((each.statuses or each.arms or each.relics) and self.bits_of(each) & bits)
            or (underfoot and underfoot[tiles[each.cell[1] * size + each.cell[0]]] & bits)
        ]

    def may(self, thing: Entity, deed: str, other: Entity | None = None, by: tuple[str, ...] = ()) -> bool:
        bits = self.present & self.book.questions.deeds[deed]
        if bits and (bits & self.book.for_others or bits & self.bits_of(thing)):
            return super().may(thing, deed, other, by)
        return True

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
        if bits and (bits & self.book.for_others or bits & self.bits_of(thing)):
            return super().changed(thing, stat, number, other, by, parts)
        return number

    def announce(
        self, moment: str, subject: Entity, other: Entity | None = None, amount: int = 0, by: tuple[str, ...] = ()
    ) -> None:
        bits = self.present & self.book.questions.moments[moment]
        if bits and (bits & self.book.for_others or bits & self.bits_of(subject)):
            super().announce(moment, subject, other, amount, by)

    def watchers(self, moment: str) -> list[Entity]:
        if moment in self.book.radiated:
            return self.state.entities
        return self.having(self.book.questions.moments[moment])

    def radiant(self) -> list[Entity]:
        return self.having(RADIANT) if self.present & RADIANT else []

    def stat(self, thing: Entity, stat: str, other: Entity | None = None, by: tuple[str, ...] = ()) -> int:
        """A cell has the stats of whoever stands on it."""
        entity = thing if thing.id >= 0 else self.standing.get(thing.cell)
        return stats.read(self, entity, stat) if entity else 0

    def deadline(self, bearer: Entity, giver: Entity, lasts: float) -> int:
        """The turn at whose start it ends: the next, or the giver's own so many rounds on."""
        state = self.state
        return state.turn + (2 * int(lasts) - (state.seat != giver.seat) if lasts else 1)

    def throw(self, sides: int) -> int:
        dice = Dice(self.state.dice)
        rolled, self.state.dice, self.disturbed = dice.below(sides), dice.state, True
        return rolled

    def own_group(self, who: str, doer: Entity) -> Sequence[Any]:
        if who == "cells":
            return [Spot(cell) for cell in grid_of(self.state.size).cells]
        if who == "middle":
            return (Spot(self.middle),)
        hero = self.entity(doer.seat ^ (who == "rival"))
        return (hero,) if hero else ()

    def among(self, who: str, thing: Entity, context: Context[Any]) -> bool:
        """A hero that has just fallen is still one."""
        if who in ("hero", "rival"):
            return bool(thing.id == context.doer.seat ^ (who == "rival"))
        return super().among(who, thing, context)

    def anchor(self) -> Entity | None:
        return self.entity(0)

    @property
    def decided(self) -> bool:
        return self.state.outcome is not None

    @property
    def ending(self) -> Ending | None:
        """`clock` once the late rounds have begun to hurt, however the last heart then goes."""
        state = self.state
        if state.outcome is None:
            return None
        if state.round >= self.book.rules.doom_round:
            return "clock"
        if state.conceded is not None:
            return "conceded"
        return "goal" if self.entity(0) and self.entity(1) else "knockout"

    def conclude(self, outcome: Outcome) -> None:
        self.state.outcome = outcome

    def status_changed(self, thing: Entity, status: str, gained: bool) -> None:
        was_blind = self.state.sides[thing.seat].blind
        if gained:
            self.notice(thing)
        if thing.id < 2 or self.book.sight_varies:
            self.look_again()
        if not (thing.hero and self.state.sides[thing.seat].blind != was_blind):
            self.tell_of(StatusChanged, thing, status, gained)

    def fire(self, due: Due) -> None:
        listener, context = due
        if listener.host == SCRIPT:
            self.disturbed |= perform(listener.trigger.effects, context)
            return
        if self.state.outcome:
            return
        told = len(self.news)
        self.tell_of(Triggered, context.doer, listener.host)
        self.disturbed |= perform(listener.trigger.effects, context)
        if len(self.news) == told + 1:
            self.news.pop()  # It came to nothing.

    # Sight

    def look_again(self) -> None:
        """Whether a player sees is kept with the side, as a view may lack the hero that decides it."""
        for hero in self.state.entities:
            if hero.id < 2 and (side := self.state.sides[hero.id]).blind == self.may(hero, "see"):
                side.blind = not side.blind
                if side.blind:
                    self.tell(Blinded(hero.id))

    def blind(self, seat: int) -> bool:
        return self.state.sides[seat].blind and self.state.outcome is None

    def sees(self, seat: int, cell: Cell) -> bool:
        return not self.blind(seat) or cell in self.lit(seat)

    def lit(self, seat: int) -> frozenset[Cell]:
        """What a blind player sees. A hero's fall ends the game, and the darkness with it."""
        hero = self.entity(seat)
        return square(hero.cell) if hero else frozenset(grid_of(self.state.size).cells)

    def sees_side(self, seat: int, other: int) -> bool:
        """A player's cards and mana are in sight for as long as their hero is."""
        if seat == other or not self.blind(seat):
            return True
        hero = self.entity(other)
        return hero is not None and self.sees(seat, hero.cell)

    def is_unseen(self, cell: Cell) -> bool:
        return self.tile(cell) == UNSEEN

    def tell(self, event: Event, *cells: Cell) -> None:
        """It is seen by whoever sees all those cells."""
        if not self.quiet:
            self.news.append(News(event, self._witnesses(*cells) if self.dark else BOTH))

    def tell_of(self, kind: type[Befell], entity: Entity, *details: object, also: Cell | None = None) -> None:
        if not self.quiet:
            one, other = self.state.sides
            seen = self._witnesses(entity.cell, also or entity.cell) if one.blind or other.blind else BOTH
            self.news.append(News(kind(replace(entity), *details), seen))

    def tell_of_side(self, event: Event, seat: int) -> None:
        if not self.quiet:
            self.news.append(News(event, (self.sees_side(0, seat), self.sees_side(1, seat))))

    @property
    def dark(self) -> bool:
        return self.state.sides[0].blind or self.state.sides[1].blind

    def _witnesses(self, *cells: Cell) -> tuple[bool, bool]:
        return all(self.sees(0, cell) for cell in cells), all(self.sees(1, cell) for cell in cells)
