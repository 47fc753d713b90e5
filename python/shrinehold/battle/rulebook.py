"""A battle's definitions, compiled once for all its games."""

from shrinehold.battle.definitions.dialect import DIALECT
from shrinehold.battle.definitions.horoscopes import Horoscope
from shrinehold.battle.definitions.hosts import Host
from shrinehold.battle.definitions.skills import Skill
from shrinehold.battle.definitions.statuses import BattleStatus
from shrinehold.battle.definitions.terrains import Ground
from shrinehold.content.library import Content
from shrinehold.rules.parts import parts_within
from shrinehold.rules.rulebook import Rulebook
from shrinehold.rules.statuses import Held


class BattleBook(Rulebook):
    def __init__(self, content: Content) -> None:
        hosts = {each.address: each.powers for each in content if isinstance(each, Host | Skill)}
        for horoscope in content.of(Horoscope).values():
            hosts |= {omen_address(horoscope, at): omen.powers for at, omen in enumerate(horoscope.omens)}
        super().__init__(content, DIALECT, hosts)
        self.grounds = content.of(Ground)
        self.skills = {id: each.skills for id, each in content.of(BattleStatus).items() if each.skills}
        self.guards_aims = bool(self.touched & {"priority", "be_aimed_at", "be_attacked"})
        self.refits = bool(self.skills or self.touched & {"range", "max_health"})
        own = (each for each in content if type(each).__module__.startswith(f"{__package__}."))
        # Whether any status is given for the present turn alone.
        self.brief = any(getattr(part, "lasts", None) == 0 for each in own for _, part in parts_within(each))

    def stirs(self, hosts: tuple[str, ...], held: tuple[Held, ...] = ()) -> bool:
        """Whether a unit with those has a bearing on others."""
        sheet = self.sheet(hosts, held)
        return bool(sheet.auras or sheet.watches or "control" in sheet.changes)


def book_of(content: Content) -> BattleBook:
    return content.once(BattleBook)


def omen_address(horoscope: Horoscope, index: int) -> str:
    return f"{horoscope.id}:{index}"
