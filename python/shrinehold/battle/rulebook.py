"""A battle's definitions, compiled once for all its games."""

from functools import lru_cache
from typing import Any

from shrinehold.battle.definitions.dialect import DIALECT
from shrinehold.battle.definitions.horoscopes import Horoscope
from shrinehold.battle.definitions.hosts import Host
from shrinehold.battle.definitions.scenarios import BattleScenario
from shrinehold.battle.definitions.skills import Skill
from shrinehold.battle.definitions.statuses import BattleStatus
from shrinehold.battle.definitions.terrains import Ground
from shrinehold.battle.traits import Traits, traits_of
from shrinehold.content.library import Content
from shrinehold.rules.parts import parts_within
from shrinehold.rules.rulebook import Rulebook
from shrinehold.rules.statuses import Held, Status


class BattleBook(Rulebook):
    def __init__(self, content: Content, scenario: BattleScenario | None = None) -> None:
        self.scenario = scenario
        hosts = {each.address: each.powers for each in content if isinstance(each, Host | Skill)}
        for horoscope in content.of(Horoscope).values():
            hosts |= {omen_address(horoscope, at): omen.powers for at, omen in enumerate(horoscope.omens)}
        super().__init__(content, DIALECT, hosts, scenario.script() if scenario else ())
        self.grounds = content.of(Ground)
        self.skills = {id: each.skills for id, each in content.of(BattleStatus).items() if each.skills}
        self.guards_aims = bool(self.touched & {"priority", "be_aimed_at", "be_attacked"})
        self.eventful = bool(self.noticed - {"turn_end"})  # Whether anything listens to what an action does.
        self.notes_turns = bool(self.remembered or "turn_end" in self.script)  # Whoever's turn it is.
        self.may_stir = bool(self.radiated or self.watched or "control" in self.touched)
        # The statuses whose coming and going may change a unit's wait or its maximum health at once.
        self.pacing = {id for id, status in self.statuses.items() if _paces(status)}
        self._traits_of = lru_cache(maxsize=4096)(traits_of)
        self.traits = lru_cache(maxsize=4096)(self._traits)
        self.changes_damage = bool(self.touched & {"damage_dealt", "damage_taken", "be_hurt", "die"})
        self.changes_aim = bool(self.touched & {"accuracy", "dodge", "hit_chance"})
        self.hinders_watch = bool(self.forbidden & {"react", "provoke"})
        self.refits = bool(self.skills or self.touched & {"range", "max_health"})
        own = (each for each in content if type(each).__module__.startswith(f"{__package__}."))
        # Whether any status is given for the present turn alone.
        self.brief = any(getattr(part, "lasts", None) == 0 for each in own for _, part in parts_within(each))

    def stirs(self, hosts: tuple[str, ...], held: tuple[Held, ...] = ()) -> bool:
        """Whether a unit with those has a bearing on others."""
        sheet = self.sheet(hosts, held)
        return bool(sheet.auras or sheet.watches or "control" in sheet.changes)

    def _traits(self, hosts: tuple[str, ...], held: tuple[Held, ...]) -> Traits:
        return self._traits_of(self.sheet(hosts, held))


def book_of(content: Content) -> BattleBook:
    return content.once(BattleBook)


def omen_address(horoscope: Horoscope, index: int) -> str:
    return f"{horoscope.id}:{index}"


def _paces(status: Status[Any, Any]) -> bool:
    names = {name for aura in status.powers.auras for name in aura.touches}
    lends = any(aura.status for aura in status.auras)
    return bool(status.immune or lends or names & {"wait_percent", "max_health", "use_powers"})
