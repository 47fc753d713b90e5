"""A duel's state together with its content: the numbers that its rules ask for, and its answers to the language."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from shrinehold.core.dice import Dice
from shrinehold.core.game import Action, Outcome
from shrinehold.core.grid import Cell
from shrinehold.duel import stats
from shrinehold.duel.board.compass import grid_of, steps
from shrinehold.duel.definitions.terms import MAX_ENERGY
from shrinehold.duel.events import StatusChanged, Triggered
from shrinehold.duel.state import Entity, State
from shrinehold.duel.telling import Telling
from shrinehold.rules.context import Context
from shrinehold.rules.effects import perform
from shrinehold.rules.rulebook import SCRIPT
from shrinehold.rules.world import Due

if TYPE_CHECKING:
    from shrinehold.duel.definitions.abilities import Ability
    from shrinehold.duel.play.listings import Listings
    from shrinehold.duel.rulebook import DuelBook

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


class DuelWorld(Telling):
    __slots__ = ("cancelled", "disturbed", "entering", "listed", "listings", "stirring", "undrawn")

    def __init__(self, book: "DuelBook", state: State, quiet: bool = False, like: "DuelWorld | None" = None) -> None:
        """`like` has the same tiles and entities, and what it has worked out about them serves both."""
        super().__init__(book)
        self.state, self.quiet, self.news = state, quiet, []
        self.disturbed = False  # A tile or a trigger has done something, so a move cannot be taken back.
        self.cancelled = False  # The card that is being played is to come to nothing.
        self.stirring = False  # An Automate is acting out of turn, and so can make no other do that.
        self.entering = 0  # How many tiles are acting, each because of the one before.
        self.undrawn: tuple[str, ...] | None = None  # In a view, what the player's face-down deck holds.
        self.listings: Listings | None = None
        self.listed: Sequence[Action] = ()  # The legal actions, if they have been listed since the last one.
        if like is None:
            self.survey()
            return
        self.held, self.tiled, self.noted, self.present = like.held.copy(), like.tiled, like.noted.copy(), like.present
        self.near, self.roster = like.near, object()
        self.standing, self.by_id = standing, by_id = {}, {}
        for entity in state.entities:
            standing[entity.cell] = by_id[entity.id] = entity

    def survey(self) -> None:
        super().survey()
        self.listed = ()

    def copy(self, quiet: bool = False) -> "DuelWorld":
        twin = DuelWorld(self.book, self.state.copy(), quiet, self)
        twin.undrawn = self.undrawn
        return twin

    def shown_as(self, state: State) -> "DuelWorld":
        """For a copy of its state with some things hidden. In the dark, its tiles are others."""
        if state.tiles is not self.state.tiles:
            return DuelWorld(self.book, state)
        twin = DuelWorld(self.book, state, like=self)
        twin.listings = self.listings
        return twin

    # An entity's numbers

    def doomed(self, entity: Entity) -> bool:
        """Late in the game a hero can neither heal nor gain hearts."""
        return entity.id < 2 and self.state.round >= self.book.rules.doom_round

    def attack(self, entity: Entity, target: Entity | None = None) -> int:
        return max(0, self.changed(entity, "attack", entity.weapon.attack, target)) if entity.weapon else 0

    def range(self, entity: Entity) -> int:
        """0 without a weapon."""
        if entity.weapon is None or not self.present & self.book.of_weapons:
            return entity.weapon.range if entity.weapon else 0
        return max(1, min(16, self.changed(entity, "range", entity.weapon.range)))

    def reaches(self, entity: Entity, cell: Cell) -> bool:
        return entity.weapon is not None and steps(entity.cell, cell) <= self.range(entity)

    def attack_cost(self, entity: Entity) -> int:
        if entity.weapon is None or not self.present & self.book.of_weapons:
            return entity.weapon.cost if entity.weapon else 0
        return max(0, self.changed(entity, "attack_cost", entity.weapon.cost))

    def block(self, entity: Entity, striker: Entity | None = None) -> int:
        return max(0, self.changed(entity, "block", entity.weapon.block, striker)) if entity.weapon else 0

    def step_cost(self, entity: Entity) -> int:
        cost = 2 if "stone" in entity.hearts else 1
        return max(1, self.changed(entity, "step_cost", cost)) if self.present & self.book.of_steps else cost

    def max_energy(self, entity: Entity) -> int:
        most = self.changed(entity, "max_energy", entity.max_energy)
        return most if most == entity.max_energy else max(0, min(MAX_ENERGY, most))

    def regain(self, entity: Entity) -> int:
        regain = self.changed(entity, "regain", entity.regain)
        return regain if regain == entity.regain else max(0, min(MAX_ENERGY, regain))

    def ability(self, entity: Entity) -> "Ability | None":
        """That of its newest status that has one, or else its card's."""
        book = self.book
        if not (book.status_abilities or self.present & book.of_powers):
            return book.abilities.get(entity.card)
        lent = (book.status_abilities.get(id) for id in reversed(self.shown(entity)))
        return next(filter(None, lent), book.abilities.get(entity.card) if self.may(entity, "use_powers") else None)

    def ability_cost(self, entity: Entity, ability: "Ability") -> int:
        return max(0, self.changed(entity, "ability_cost", ability.cost))

    # What the language asks

    def wounded(self, thing: Entity) -> bool:
        return "empty" in thing.hearts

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
        if state.conceded is not None:
            return "conceded"
        if self.entity(0) and self.entity(1):
            return "goal"
        return "clock" if state.round >= self.book.rules.doom_round else "knockout"

    def conclude(self, outcome: Outcome) -> None:
        self.state.outcome = outcome

    def status_changed(self, thing: Entity, status: str, gained: bool) -> None:
        was_blind = self.state.sides[thing.seat].blind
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
