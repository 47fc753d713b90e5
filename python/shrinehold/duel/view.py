"""A duel as one player may see it, with what would happen next. Scenes and bots get nothing else."""

from functools import cached_property
from typing import NamedTuple

from shrinehold.core.game import Action, Event
from shrinehold.core.grid import Cell
from shrinehold.core.language import later, tr
from shrinehold.duel import automates, legality, refusals, turns, ways
from shrinehold.duel.actions import Activate, Attack, EndTurn, Move, Play
from shrinehold.duel.arena import Arena
from shrinehold.duel.compass import around, steps
from shrinehold.duel.definitions.cards import Creature
from shrinehold.duel.definitions.effects import Ability
from shrinehold.duel.definitions.terms import SUMMONING_REACH
from shrinehold.duel.events import Stepped, Stirred, Struck
from shrinehold.duel.hearts import toughness
from shrinehold.duel.playing import perform
from shrinehold.duel.sight import seen_by, witnessed
from shrinehold.duel.state import Entity

HOMELESS = (
    later("{card} needs a free cursed tile within {steps} steps of your hero."),
    later("{card} needs a free nature tile within {steps} steps of your hero."),
)


class Preview(NamedTuple):
    refusal: str | None
    events: list[Event]
    after: Arena


class Intent(NamedTuple):
    """What an Automate will do, as things stand."""

    seat: int
    start: Cell
    path: tuple[Cell, ...] = ()
    target: Cell | None = None
    damage: int = 0


class DuelView:
    """It is of one moment: ask the game for another after each action."""

    def __init__(self, whole: Arena, seat: int) -> None:
        self.seat = seat
        self.arena = seen_by(whole, seat)
        self.state, self.content = self.arena.state, whole.book.content
        self.own, self.other = self.state.sides[seat], self.state.sides[1 - seat]
        self.sees_other = whole.sees_side(seat, 1 - seat)
        self.undrawn = tuple(sorted(whole.state.sides[seat].deck))
        self._legal: list[Action] | None = None

    @property
    def to_move(self) -> bool:
        return self.state.seat == self.seat and not self.state.outcome

    @property
    def legal(self) -> list[Action]:
        if self._legal is None:  # `cached_property` takes a lock, which shows in random play.
            self._legal = legality.legal(self.arena) if self.state.seat == self.seat else []
        return self._legal

    def refusal(self, action: Action) -> str | None:
        if self.state.seat != self.seat and not self.state.outcome:
            return tr("It is not your turn.")
        return refusals.refusal(self.arena, action)

    def preview(self, *actions: Action) -> Preview:
        """Of one action after another. The end of a turn is followed up to where the next one starts."""
        if refusal := self.refusal(actions[0]):
            return Preview(refusal, [], self.arena)
        after = self.arena.copy()
        for action in actions:
            if refusal := refusals.refusal(after, action):
                return Preview(refusal, [], self.arena)
            if isinstance(action, EndTurn):
                turns.close(after)
            else:
                perform(after, action)
        return Preview(None, witnessed(after.news, self.seat), after)

    def assault(self, entity: Entity, target: Entity) -> tuple[Action, ...]:
        """The attack; and before it, if the target is out of range, the walk that leaves the attacker best off."""
        blow = Attack(entity.id, target.cell)
        if entity.weapon is None or entity.reaches(target.cell):
            return (blow,)
        plans: list[tuple[tuple[int, int], Move]] = []
        for cell, route in self.routes(entity).items():
            if steps(cell, target.cell) <= entity.weapon.range:
                trial = self.preview(move := Move(entity.id, cell), blow)
                if not trial.refusal:
                    left = trial.after.entity(entity.id)
                    plans.append(((-toughness(left.hearts) if left else 0, route.cost), move))
        return (min(plans, key=lambda plan: plan[0])[1], blow) if plans else (blow,)

    def watched_by(self, entity: Entity) -> list[Cell]:
        """The cells from which an attack on it would be answered."""
        near = around(self.state.size, entity.cell, entity.weapon.range) if entity.weapon else ()
        return [cell for cell in near if cell != entity.cell and entity.faces(cell)]

    def price(self, card: str) -> int:
        return legality.price(self.own, self.arena.book.cards[card])

    def ability(self, entity: Entity) -> Ability | None:
        return self.arena.book.abilities.get(entity.card)

    def choices(self, wish: Play | Activate) -> list[Cell | None]:
        """Each cell at which that card or ability can be aimed; or just None, if it needs no aim."""
        if isinstance(wish, Play):
            return [each.cell for each in self.legal if isinstance(each, Play) and each.card == wish.card]
        return [each.cell for each in self.legal if isinstance(each, Activate) and each.entity == wish.entity]

    def unavailable(self, wish: Play | Activate) -> str | None:
        """Why that card or ability can be used nowhere."""
        if self.choices(wish):
            return None
        if not self.to_move or refusals.unaffordable(self.arena, wish):
            return self.refusal(wish)
        card = self.arena.book.cards[wish.card] if isinstance(wish, Play) else None
        if isinstance(card, Creature) and card.native:
            return tr(HOMELESS[card.kin == "nature"], card=tr(card.name), steps=SUMMONING_REACH)
        return tr("There is nothing in range for it.")

    def routes(self, entity: Entity) -> dict[Cell, ways.Route]:
        """Where it can be ordered to."""
        routes = ways.routes(self.arena, entity)
        return routes if routes and not self.refusal(Move(entity.id, next(iter(routes)))) else {}

    @cached_property
    def intents(self) -> dict[int, Intent]:
        """D22, by the Automate's id: what each does if both players now do nothing but end their turn."""
        if self.state.outcome or not any(entity.automate for entity in self.state.entities):
            return {}
        trial = self.arena.copy()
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
        return {id: self._in_sight(intent) for id, intent in intents.items() if self.arena.entity(id)}

    def intents_after(self, *actions: Action) -> list[Intent]:
        """As they will be once that is done. The player's own are part of the preview of the turn's end."""
        if EndTurn() in actions:
            return [intent for intent in self.intents.values() if intent.seat != self.seat]
        return list((DuelView(self.preview(*actions).after, self.seat) if actions else self).intents.values())

    def _in_sight(self, intent: Intent) -> Intent:
        for index, cell in enumerate(intent.path):
            if self.arena.tile(cell) == "unseen":
                return Intent(intent.seat, intent.start, intent.path[:index])
        unseen = intent.target and self.arena.tile(intent.target) == "unseen"
        return intent._replace(target=None, damage=0) if unseen else intent
