"""A duel as one player may see it, with what would happen next. Scenes and bots get nothing else."""

from functools import cached_property, partial
from typing import NamedTuple

from msgspec import msgpack

from shrinehold.core.game import Action, Event
from shrinehold.core.grid import Cell
from shrinehold.core.language import later, tr
from shrinehold.duel.actions import Activate, Attack, EndTurn, Move, Play
from shrinehold.duel.board import routes
from shrinehold.duel.board.compass import around, steps
from shrinehold.duel.board.routes import Route
from shrinehold.duel.definitions.abilities import Ability
from shrinehold.duel.definitions.cards import Creature
from shrinehold.duel.events import Stepped, Stirred, Struck
from shrinehold.duel.hearts import toughness
from shrinehold.duel.play import automates, hands, legality, refusals, summoning, threats, turns
from shrinehold.duel.play.playing import perform
from shrinehold.duel.sight import seen_by, witnessed
from shrinehold.duel.state import Entity
from shrinehold.duel.world import DuelWorld, Ending
from shrinehold.rules.chance import Roller, branches, merged


class Preview(NamedTuple):
    """Where the dice have a say, it is the likeliest outcome, and `others` are the rest."""

    refusal: str | None
    events: list[Event]
    after: DuelWorld
    odds: float = 1
    others: tuple["Preview", ...] = ()


class Intent(NamedTuple):
    """What an Automate will do, as things stand."""

    seat: int
    start: Cell
    path: tuple[Cell, ...] = ()
    target: Cell | None = None
    damage: int = 0


class DuelView:
    """It is of one moment: ask the game for another after each action."""

    def __init__(self, whole: DuelWorld, seat: int) -> None:
        self.seat = seat
        self.world = seen_by(whole, seat)
        self.state, self.content = self.world.state, whole.book.content
        self.own, self.other = self.state.sides[seat], self.state.sides[1 - seat]
        self.rules = whole.book.rules
        self.sees_other = whole.sees_side(seat, 1 - seat)
        self.undrawn = self.world.undrawn = tuple(sorted(whole.state.sides[seat].deck))
        self._legal: list[Action] | None = None

    @property
    def to_move(self) -> bool:
        return self.state.seat == self.seat and not self.state.outcome

    @property
    def may_mulligan(self) -> bool:
        return self.to_move and self.own.may_mulligan

    @property
    def has_next_turn(self) -> bool:
        """A puzzle ends with this one."""
        scenario = self.world.book.scenario
        return not (self.state.outcome or (scenario and scenario.puzzle))

    @property
    def ending(self) -> Ending | None:
        return self.world.ending

    @property
    def legal(self) -> list[Action]:
        if self._legal is None:  # `cached_property` takes a lock, which shows in random play.
            self._legal = legality.legal(self.world) if self.state.seat == self.seat else []
        return self._legal

    def refusal(self, action: Action) -> str | None:
        if self.state.seat != self.seat and not self.state.outcome:
            return tr("It is not your turn.")
        return refusals.refusal(self.world, action)

    def preview(self, *actions: Action) -> Preview:
        """Of one action after another. The end of a turn is followed up to where the next one starts."""
        if refusal := self.refusal(actions[0]):
            return Preview(refusal, [], self.world)
        found = merged(branches(partial(self._attempt, actions)), key=_outcome)
        first, *others = (result._replace(odds=odds) for odds, result in found)
        return first._replace(others=tuple(others))

    def _attempt(self, actions: tuple[Action, ...], roller: Roller) -> Preview:
        after = self.world.copy()
        after.roller = roller
        for action in actions:
            if refusal := refusals.refusal(after, action):
                return Preview(refusal, [], self.world)
            if isinstance(action, EndTurn):
                turns.close(after)
            else:
                perform(after, action)
        after.roller = None
        return Preview(None, witnessed(after.news, self.seat), after)

    def threat(self, entity: Entity) -> threats.Threat:
        """Where it can walk and strike in its next turn, as far as this player knows."""
        return threats.threat(self.world, entity)

    def assault(self, entity: Entity, target: Entity) -> tuple[Action, ...]:
        """The attack; and before it, if the target is out of range, the walk that leaves the attacker best off."""
        blow = Attack(entity.id, target.cell)
        if entity.weapon is None or self.world.reaches(entity, target.cell):
            return (blow,)
        plans: list[tuple[tuple[int, int], Move]] = []
        for cell, route in self.routes(entity).items():
            if steps(cell, target.cell) <= self.world.range(entity):
                trial = self.preview(move := Move(entity.id, cell), blow)
                if not trial.refusal:
                    left = trial.after.entity(entity.id)
                    plans.append(((-toughness(left.hearts) if left else 0, route.cost), move))
        return (min(plans, key=lambda plan: plan[0])[1], blow) if plans else (blow,)

    def watched_by(self, entity: Entity) -> list[Cell]:
        """The cells from which an attack on it would be answered."""
        reach = self.world.range(entity) if self.world.may(entity, "strike_back") else 0
        near = around(self.state.size, entity.cell, reach)
        return [cell for cell in near if cell != entity.cell and entity.faces(cell)]

    def turns_left(self, entity: Entity, status: str) -> int:
        """Of both players, counting this one. 0 for a status that does not run out."""
        ends = [each.until for each in entity.statuses if each.status == status]
        return max(ends) - self.state.turn if ends and all(ends) else 0

    def price(self, card: str) -> int:
        return hands.price(self.world, self.seat, self.world.book.cards[card])

    def ability(self, entity: Entity) -> Ability | None:
        return self.world.ability(entity)

    def choices(self, wish: Play | Activate) -> list[Cell | None]:
        """Each cell at which that card or ability can be aimed; or just None, if it needs no aim.

        For a card that has its cell already, they are those at which it can be aimed next.
        """
        if isinstance(wish, Play):
            plays = [each for each in self.legal if isinstance(each, Play) and each.card == wish.card]
            if wish.cell:
                return [each.target for each in plays if each.cell == wish.cell]
            return list(dict.fromkeys(each.cell for each in plays))
        return [each.cell for each in self.legal if isinstance(each, Activate) and each.entity == wish.entity]

    def unavailable(self, wish: Play | Activate) -> str | None:
        """Why that card or ability can be used nowhere."""
        if self.choices(wish):
            return None
        if not self.to_move or refusals.unaffordable(self.world, wish):
            return self.refusal(wish)
        card = self.world.book.cards[wish.card] if isinstance(wish, Play) else None
        if isinstance(card, Creature) and card.native:
            words = later("{card} needs {tile} that is free, within {steps} steps of your hero.")
            reach = self.world.book.rules.summoning_reach
            return tr(words, card=tr(card.name), tile=summoning.home(self.world, card.id), steps=reach)
        return tr("There is nothing in range for it.")

    def routes(self, entity: Entity) -> dict[Cell, Route]:
        """Where it can be ordered to."""
        found = routes.routes(self.world, entity)
        return found if found and not self.refusal(Move(entity.id, next(iter(found)))) else {}

    @cached_property
    def intents(self) -> dict[int, Intent]:
        """By the Automate's id: what each does if both players now do nothing but end their turn."""
        if self.state.outcome or not any(entity.automate for entity in self.state.entities):
            return {}
        trial = self.world.copy()
        trial.roller = Roller()
        turns.end(trial)
        automates.act(trial, trial.state.seat)
        intents: dict[int, Intent] = {}
        actor = None
        for event in (each.what for each in trial.news):
            if isinstance(event, Stirred):
                intents[actor := event.who.id] = Intent(event.who.seat, event.who.cell)
            elif isinstance(event, Stepped) and event.who.id == actor and event.how == "walk":
                intents[actor] = intents[actor]._replace(path=(*intents[actor].path, event.who.cell))
            elif isinstance(event, Struck) and event.who.id == actor and not event.back:
                intents[actor] = intents[actor]._replace(target=event.target.cell, damage=event.damage)
        return {id: self._in_sight(intent) for id, intent in intents.items() if self.world.entity(id)}

    def intents_after(self, *actions: Action) -> list[Intent]:
        """As they will be once that is done. The player's own are part of the preview of the turn's end."""
        if EndTurn() in actions:
            return [intent for intent in self.intents.values() if intent.seat != self.seat]
        return list((DuelView(self.preview(*actions).after, self.seat) if actions else self).intents.values())

    def _in_sight(self, intent: Intent) -> Intent:
        for index, cell in enumerate(intent.path):
            if self.world.is_unseen(cell):
                return Intent(intent.seat, intent.start, intent.path[:index])
        unseen = intent.target and self.world.is_unseen(intent.target)
        return intent._replace(target=None, damage=0) if unseen else intent


def _outcome(preview: Preview) -> bytes:
    return msgpack.encode((preview.refusal, preview.after.state))
