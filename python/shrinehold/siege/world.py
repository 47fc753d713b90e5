"""What the rules work on: the state, the content, and indexes by which to find things in a crowd."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar

from shrinehold.core.game import Event, Outcome
from shrinehold.rules.context import Context
from shrinehold.rules.effects import perform
from shrinehold.rules.rulebook import Listener, Sheet, Shining
from shrinehold.rules.selectors import holds
from shrinehold.rules.world import Due
from shrinehold.siege import groups, stats
from shrinehold.siege.clock import ticks
from shrinehold.siege.definitions.dialect import PLAYER_STATS
from shrinehold.siege.definitions.types import CardType
from shrinehold.siege.events import SiegeEnded, StatusGained, StatusLost, StatusResisted
from shrinehold.siege.groups import BY_AGE
from shrinehold.siege.invasion import raids
from shrinehold.siege.map.chart import Chart
from shrinehold.siege.map.track import STRIDE, Point, centre
from shrinehold.siege.profiles import ANYONE, BLANK, CONTESTS, HURTS, PULSING, Profile, pulse_of
from shrinehold.siege.state import SHRINE, Foe, Placed, Shrine, State, Tally, Thing, Trooper
from shrinehold.siege.traffic import Traffic

if TYPE_CHECKING:
    from shrinehold.siege.definitions.bonuses import Gift
    from shrinehold.siege.definitions.card import SiegeCard
    from shrinehold.siege.definitions.effects.harming import Hit
    from shrinehold.siege.rulebook import SiegeRulebook

C = TypeVar("C", bound="SiegeCard")

TIMELESS = attrgetter("status", "stacks", "source")
NOTHING_LENT = Sheet()


class SiegeWorld(Traffic):
    state: State
    book: "SiegeRulebook"

    def __init__(self, book: "SiegeRulebook", state: State) -> None:
        super().__init__(book)
        self.state = state
        self.events: list[Event] = []
        self.posts: Any = None  # The defenders that can fire, kept by `defence` until anything changes them.
        self.looks: dict[int, tuple[Any, int]] = {}  # Kept by `crowd`. Drop a foe's entry when its armour changes.
        self.lending = False  # Whom auras reach is being settled.
        self.auras_stale = False  # Those of the player's side must be settled before the next beat.
        self.read(book)

    def read(self, book: "SiegeRulebook") -> None:
        """It changes nothing in the state, so that a game that is loaded goes on as it would have."""
        state = self.state
        self.book, self.content, self.rules = book, book.content, book.rules
        self.cards, self.enemies = book.cards, book.enemies
        self.difficulty = book.difficulties[state.setup.difficulty]
        self.terms = book.terms(state)
        self.max_lives = self.terms.lives
        self.last_day = state.setup.days or (len(book.scenario.waves) if book.scenario else 0) or self.rules.last_day
        self.is_raid = raids.is_raid(self.rules, state.setup)
        self.supplies = self.rules.raids.supplies if self.is_raid else 1
        self.foreseen: dict[int, list[Any]] = {}  # Each day's groups from the gate, kept by `waves`.
        self.indexes: dict[str, dict[int, Thing]] = defaultdict(dict)  # By the names in profiles' `indexes`.
        self.hurts_watched = self.contests_watched = False  # Whether anyone listens to those moments of others.
        self.reaches: dict[tuple[int, int], Sequence[Thing]] = {}  # Of the auras that are fixed, kept by `auras`.
        # Whether any other aura shone on the last beat, and whether it could reach the player's side.
        self.roved = self.roved_own = True
        self.timed: dict[int, Thing] = {}  # Those of the player's side that may have a status that runs out.
        for thing in (*groups.own_things(self), *state.foes.values()):
            thing.profile = BLANK
            self.enrol(thing)
        self.set_alarms()
        self.count_bonuses()
        self.survey()

    @property
    def depth(self) -> int:
        """The day that a card's or an enemy's `first_day` is held against."""
        return self.depth_of(self.state.day)

    def depth_of(self, day: int) -> int:
        ahead = self.book.scenario.cards_of_day - 1 if self.book.scenario else 0
        return raids.depth(self.rules, self.state.setup, day) + ahead

    def dealt(self, type: CardType | None = None) -> list[Any]:
        """The cards, of that type, that this siege may ever hand out."""
        cards = (card for card in self.cards.values() if card.weight and card.id not in self.terms.withheld)
        return [card for card in cards if type in (None, card.type)]

    def survey(self) -> None:
        """Call after a change to what is placed, or to the road."""
        self.chart = Chart(self.state, self.cards, getattr(self, "chart", None))
        self.posts = None
        self.reaches.clear()
        self.find_foes()

    def count_bonuses(self) -> None:
        self._gifts: dict[tuple[Gift, CardType | None], int] = {}
        for choice in self.state.bonuses:
            if (bonus := self.book.bonuses[choice.bonus]).gives:
                self._gifts[bonus.gives, choice.card_type] = self.gift(bonus.gives, choice.card_type) + bonus.amount
        self.hit_gifts = self.gift("piercing_power"), self.gift("area_pieces")

    def gift(self, gift: "Gift", card_type: CardType | None = None) -> int:
        """How much of it the player's bonuses give."""
        return self._gifts.get((gift, card_type), 0)

    def placed(self, kind: type[C]) -> Sequence[tuple[Placed, C]]:
        """Oldest first."""
        memo = self.chart.memo
        if kind not in memo:
            pairs = ((placed, self.card_of(placed)) for placed in self.state.placed.values())
            memo[kind] = [pair for pair in pairs if isinstance(pair[1], kind)]
        found: list[tuple[Placed, C]] = memo[kind]
        return found

    def card_of(self, placed: Placed) -> "SiegeCard":
        """With what its specialties make of it."""
        return self.book.specialised(placed.card, placed.specialties) if placed.specialties else self.cards[placed.card]

    def hits_of(self, thing: Thing) -> tuple["Hit", ...]:
        return self.card_of(thing).hits() if isinstance(thing, Placed) else ()

    # Profiles

    def enrol(self, thing: Thing) -> None:
        """Call when it comes, and when its definition, its statuses or the auras that reach it change."""
        book, before, had = self.book, thing.profile, tuple(map(TIMELESS, thing.statuses)) if thing.statuses else ()
        if isinstance(thing, Foe):
            # All kinds of enemy that have no powers of their own share their profiles.
            hosts: tuple[str, ...] = (thing.enemy,) if thing.enemy in book.hosts else ()
        else:
            hosts = self.ids(thing)
            if had:
                self.timed[thing.id] = thing
        thing.profile = profile = book.profile(hosts, had, thing.lent, thing.glows)
        if before.indexes != profile.indexes:
            if before.indexes:
                self._unlist(thing, before)
            for name in profile.indexes:
                self.indexes[pulse_of(thing.id) if name == PULSING else name][thing.id] = thing
            if profile.sheet.watches:
                self._note_watchers()

    def refresh(self, thing: Thing) -> None:
        """Enrols it anew, and acts on what has changed."""
        before = thing.profile
        self.enrol(thing)
        if isinstance(thing, Foe):
            self.set_pace(thing)
        elif isinstance(thing, Shrine) or before.sheet.auras != thing.profile.sheet.auras:
            self.auras_stale = True
        if before.shown != thing.profile.shown:
            had, has = before.sheet.stacks, thing.profile.sheet.stacks
            for id in has:
                if id not in had:
                    self.events.append(StatusGained(thing.id, id, self.spot_of(thing)))
            if not isinstance(thing, Foe):
                self.events += [StatusLost(thing.id, id) for id in had if id not in has]

    def forget(self, thing: Thing) -> None:
        """It has left the map. It keeps its profile, for the triggers of its death."""
        self._unlist(thing, thing.profile)
        self.timed.pop(thing.id, None)
        self.looks.pop(thing.id, None)

    def _unlist(self, thing: Thing, profile: Profile) -> None:
        for name in profile.indexes:
            self.indexes[pulse_of(thing.id) if name == PULSING else name].pop(thing.id, None)
        if profile.sheet.watches:
            self._note_watchers()

    def _note_watchers(self) -> None:
        self.hurts_watched = any(map(self.indexes.get, HURTS))
        self.contests_watched = any(map(self.indexes.get, CONTESTS))

    def indexed(self, name: str) -> list[Thing]:
        """Oldest first."""
        return sorted(self.indexes[name].values(), key=BY_AGE)

    def tally_of(self, thing: Thing | None) -> Tally:
        """Where its deeds are counted: a soldier's with its home, and an enemy's nowhere."""
        if isinstance(thing, Trooper):
            thing = self.state.placed.get(thing.home)
        return (
            thing.tally if isinstance(thing, Placed) else Tally() if isinstance(thing, Foe) else self.state.today.spells
        )

    # What the language asks

    def everyone(self) -> Sequence[Thing]:
        return groups.members(self, "everyone", self.state.shrine)

    def group(self, who: str, doer: Thing) -> Sequence[Thing]:
        return groups.members(self, who, doer)

    def own_group(self, who: str, doer: Thing) -> Sequence[Thing]:
        return groups.members(self, who, doer)

    def near(self, who: str, doer: Thing, point: Point, radius: float) -> Sequence[Thing]:
        return groups.near(self, who, doer, point, radius)

    def among(self, who: str, thing: Thing, context: Context[Any]) -> bool:
        if who in groups.GROUPS:
            return groups.belongs(self, who, thing, context.doer)
        return super().among(who, thing, context)

    def is_unit(self, thing: Thing) -> bool:
        """Whether it counts among friends and enemies, as the shrine, deposits and sites do not."""
        return thing.armour is not None or (isinstance(thing, Placed) and self.cards[thing.card].type == "trap")

    def thing(self, id: int) -> Thing | None:
        state = self.state
        return state.shrine if id == SHRINE else state.foes.get(id) or state.placed.get(id) or state.troopers.get(id)

    def side(self, thing: Thing) -> int:
        return int(isinstance(thing, Foe))

    def alive(self, thing: Thing) -> bool:
        if isinstance(thing, Foe):
            return thing.id in self.state.foes
        if isinstance(thing, Placed):
            return not thing.wrecked and thing.id in self.state.placed
        return isinstance(thing, Shrine) or thing.id in self.state.troopers

    def wounded(self, thing: Thing) -> bool:
        return stats.health(self, thing) < stats.max_health(self, thing)

    def place(self, thing: Thing) -> Point:
        if isinstance(thing, Foe):
            return self.point_of(thing)
        if isinstance(thing, Trooper):
            return thing.at
        return centre(thing.cell if isinstance(thing, Placed) else self.state.land.shrine)

    def distance(self, one: Point, other: Point) -> float:
        return math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2) / STRIDE

    def ids(self, thing: Thing) -> tuple[str, ...]:
        if isinstance(thing, Foe):
            return (thing.enemy,)
        if isinstance(thing, Shrine):
            return (*self.terms.hosts, *(each.bonus for each in self.state.bonuses))
        if isinstance(thing, Trooper):
            return (thing.soldier,)
        if not thing.specialties:
            return (thing.card,)
        return (thing.card, *(self.book.specialties[id].address for id in thing.specialties))

    def types(self, thing: Thing) -> tuple[str, ...]:
        if isinstance(thing, Foe):
            return ("enemy", "boss") if self.enemies[thing.enemy].boss else ("enemy",)
        if isinstance(thing, Placed):
            return (self.cards[thing.card].type,)
        return ("soldier",) if isinstance(thing, Trooper) else ()

    def base(self, thing: Thing, stat: str) -> int:
        return stats.base(self, thing, stat)

    def anchor(self) -> Thing:
        return self.state.shrine

    @property
    def decided(self) -> bool:
        return self.state.endless or self.state.stage in ("won", "lost") or not self.state.lives

    def conclude(self, outcome: Outcome) -> None:
        state = self.state
        state.stage = "won" if outcome == "win" else "lost"
        state.choices, state.lessons, state.rewards = [], [], []
        self.events.append(SiegeEnded(outcome))

    def deadline(self, bearer: Thing, giver: Thing, lasts: float) -> int:
        return self.state.tick + max(1, ticks(lasts))

    def throw(self, sides: int) -> int:
        return self.state.dice.below(sides)

    def count(self, *keys: str) -> None:
        """In place: a crowd counts too often to copy them, and no two sieges share a state."""
        tallies = self.state.tallies
        for key in keys:
            tallies[key] = tallies.get(key, 0) + 1

    def sheet(self, thing: Thing) -> Sheet:
        """Lent statuses were settled on the beat, so any question may count them but that of who is lent them."""
        return thing.profile.own if self.lending else thing.profile.sheet

    def lent(self, thing: Thing) -> Sheet:
        """Its sheet has them already."""
        return NOTHING_LENT

    def watchers(self, moment: str) -> Iterable[Thing]:
        return self.indexed(moment)

    def stat(self, thing: Thing, stat: str, other: Thing | None = None, by: tuple[str, ...] = ()) -> int:
        return super().stat(self.state.shrine if stat in PLAYER_STATS else thing, stat, other, by)

    def changed(
        self, thing: Thing, stat: str, number: int, other: Thing | None = None, by: tuple[str, ...] = (), parts: int = 1
    ) -> int:
        profile = thing.profile
        if stat not in profile.touched:
            return number
        if self._judging or stat in profile.varying:
            return super().changed(thing, stat, number, other, by, parts)
        answers, question = profile.answers[stat], (number, parts, by if stat in profile.caused else ())
        answer: int | None = answers.get(question)
        if answer is None:
            answer = answers[question] = super().changed(thing, stat, number, other, by, parts)
        return answer

    def may(self, thing: Thing, deed: str, other: Thing | None = None, by: tuple[str, ...] = ()) -> bool:
        profile = thing.profile
        if deed not in profile.touched:
            return True
        if self._judging or deed in profile.varying:
            return super().may(thing, deed, other, by)
        answers, question = profile.answers[deed], by if deed in profile.caused else ()
        answer: bool | None = answers.get(question)
        if answer is None:
            answer = answers[question] = super().may(thing, deed, other, by)
        return answer

    def reaching(
        self, thing: Thing, name: str, other: Thing | None, by: tuple[str, ...]
    ) -> list[tuple[Shining, Context[Any]]]:
        """Whom each aura reaches was settled on the last beat. Its `if` is asked now."""
        if self._judging:
            return []
        found = []
        with self.judging():
            for aura_name, stacks, id in thing.glows:
                aura, bearer = self.book.auras.get(aura_name), thing if id == ANYONE else self.thing(id)
                if aura and bearer and name in aura.touches:
                    shining = next((each for each in self.sheet(bearer).auras if each.aura is aura), None)
                    shining = Shining(aura, stacks, shining and shining.source)
                    if holds(aura.condition, context := self._asking(bearer, shining, other, by), thing):
                        found.append((shining, context))
        return found

    @contextmanager
    def judging(self, lending: bool = False) -> Iterator[None]:
        """Meanwhile, what is asked counts no aura's changes; and with `lending`, no lent status either."""
        before, self._judging, self.lending = (self._judging, self.lending), True, lending
        try:
            yield
        finally:
            self._judging, self.lending = before

    # Statuses and triggers

    def give(self, thing: Thing, id: str, stacks: int, lasts: float | None, giver: Thing) -> int:
        if id in thing.profile.sheet.immune:
            self.events.append(StatusResisted(thing.id, id, self.spot_of(thing)))
            return 0
        return super().give(thing, id, stacks, lasts, giver)

    def status_changed(self, thing: Thing, status: str, gained: bool) -> None:
        self.refresh(thing)

    def announce(
        self, moment: str, subject: Thing, other: Thing | None = None, amount: int = 0, by: tuple[str, ...] = ()
    ) -> None:
        if moment in subject.profile.hears or self.indexes.get(moment):
            super().announce(moment, subject, other, amount, by)

    def set_off(
        self, listener: Listener, bearer: Thing, subject: Thing, other: Thing | None, amount: int, by: tuple[str, ...]
    ) -> None:
        """An idle building does nothing of its own, and what one does by the clock is an ability."""
        if listener.host in self.book.hosts:
            moment = listener.trigger.when
            if isinstance(bearer, Placed) and not bearer.staffed and not (moment == "death" and bearer is subject):
                return
            if moment == "second" and not self.may(bearer, "use_abilities"):
                return
        super().set_off(listener, bearer, subject, other, amount, by)

    def settle(self) -> None:
        """One blast may set off a whole crowd, so a chain may be the longer for each who is there."""
        if self.due:
            self.fired = -len(self.due) - len(self.state.foes)
            super().settle()

    def fire(self, due: Due) -> None:
        listener, context = due
        tags = sorted(context.doer.profile.sheet.tags) if listener.host in self.book.hosts else ()
        context.cause = ("trigger", *context.cause, *tags)
        if listener.trigger.when == "death":
            context.place = self.place(context.subject)
        perform(listener.trigger.effects, context)
