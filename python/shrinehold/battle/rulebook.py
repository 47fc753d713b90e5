"""A battle's definitions, compiled once for all its games."""

import copy
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from shrinehold.battle.definitions.dialect import DIALECT
from shrinehold.battle.definitions.horoscopes import Horoscope
from shrinehold.battle.definitions.hosts import Host
from shrinehold.battle.definitions.scenarios import BattleScenario
from shrinehold.battle.definitions.side_goals import BattleSideGoal
from shrinehold.battle.definitions.skills import Skill
from shrinehold.battle.definitions.statuses import BattleStatus
from shrinehold.battle.definitions.terrains import Ground
from shrinehold.battle.needs import Need, Needs
from shrinehold.battle.profile import Profile, profile_of
from shrinehold.battle.verbs.statuses import SHORT_STATUSES
from shrinehold.content.library import Content
from shrinehold.rules.rulebook import LENT, SCRIPT, Listener, Rulebook
from shrinehold.rules.statuses import Held, Status


class BattleBook(Rulebook):
    def __init__(self, content: Content, scenario: BattleScenario | None = None) -> None:
        self.scenario = scenario
        self.side_goal: BattleSideGoal | None = None
        hosts = {each.address: each.powers for each in content if isinstance(each, Host | Skill)}
        for horoscope in content.of(Horoscope).values():
            hosts |= {omen_address(horoscope, at): omen.powers for at, omen in enumerate(horoscope.omens)}
        super().__init__(content, DIALECT, hosts, scenario.script() if scenario else ())
        self.grounds = content.of(Ground)
        self.skills = {id: each.skills for id, each in content.of(BattleStatus).items() if each.skills}
        # The statuses whose coming and going may change a unit's wait or its maximum health at once.
        self.pacing = {id for id, status in self.statuses.items() if _paces(status)}
        self._profile_of = lru_cache(maxsize=4096)(profile_of)
        self.profile = lru_cache(maxsize=4096)(self._profile)
        self._needs = needs = content.once(Needs)
        self._always = needs.of([scenario] if scenario else ()).union(*[needs[id] for id in SHORT_STATUSES])
        self._narrowed = lru_cache(maxsize=512)(self._narrow)
        self.brief = True  # Whether a status may be given for the present turn alone.
        self._take_stock()

    def for_battle(self, ids: Iterable[str], side_goal: BattleSideGoal | None = None) -> "BattleBook":
        """The same rules, which ask no question that the definitions with those ids cannot bear on."""
        return self._narrowed(self._always.union(*map(self._needs.__getitem__, ids)), side_goal and side_goal.id)

    def _narrow(self, needs: frozenset[Need], side_goal: str | None) -> "BattleBook":
        book = copy.copy(self)
        if side_goal:
            book.side_goal = goal = self.content.of(BattleSideGoal)[side_goal]
            listener = Listener(goal.trigger(), goal.of, f"{SCRIPT}.side_goal", SCRIPT, 1, None)
            book.script = self.script | {goal.when: [listener, *self.script.get(goal.when, ())]}
            needs |= self._needs.of([goal])
        touched, heard, watched, remembered, others = (
            {word for sort, word in needs if sort == wanted}
            for wanted in ("touched", "heard", "watched", "remembered", "any")
        )
        book.touched, book.forbidden = self.touched & touched, self.forbidden & touched
        book.heard, book.watched, book.remembered = self.heard & heard, self.watched & watched, remembered
        book.radiated = self.radiated & {LENT, *touched, *heard} if "radiated" in others else set()
        book.noticed = book.heard | remembered | book.script.keys()
        book.skills, book.brief = self.skills if "skills" in others else {}, "brief" in others
        book._take_stock()
        return book

    def _take_stock(self) -> None:
        self.guards_aims = bool(self.touched & {"priority", "be_aimed_at", "be_attacked"})
        self.eventful = bool(self.noticed - {"turn_end"})  # Whether anything listens to what an action does.
        self.notes_walks = bool(self.noticed & {"moved", "enter"})
        self.notes_turns = bool(self.remembered or "turn_end" in self.script)  # Whoever's turn it is.
        self.may_influence = bool(self.radiated or self.watched or "control" in self.touched)
        self.changes_damage = bool(self.touched & {"damage_dealt", "damage_taken", "be_hurt", "die"})
        self.changes_aim = bool(self.touched & {"accuracy", "dodge", "hit_chance"})
        self.hinders_watch = bool(self.forbidden & {"react", "provoke"})
        self.refits = bool(self.skills or self.touched & {"range", "max_health"})

    def influences(self, hosts: tuple[str, ...], held: tuple[Held, ...] = ()) -> bool:
        """Whether a unit with those has a bearing on others."""
        sheet = self.sheet(hosts, held)
        return bool(sheet.auras or sheet.watches or "control" in sheet.changes)

    def _profile(self, hosts: tuple[str, ...], held: tuple[Held, ...]) -> Profile:
        return self._profile_of(self.sheet(hosts, held))


def book_of(content: Content) -> BattleBook:
    return content.once(BattleBook)


def omen_address(horoscope: Horoscope, index: int) -> str:
    return f"{horoscope.id}:{index}"


def _paces(status: Status[Any, Any]) -> bool:
    names = {name for aura in status.powers.auras for name in aura.touches}
    lends = any(aura.status for aura in status.auras)
    return bool(status.immune or lends or names & {"wait_percent", "max_health", "use_powers"})
