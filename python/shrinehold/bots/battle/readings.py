"""What statuses, powers and grounds do, as far as a bot cares. Each is read once."""

from functools import lru_cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from shrinehold.battle.definitions.dialect import DIALECT
from shrinehold.battle.definitions.terrains import Ground
from shrinehold.battle.rulebook import BattleBook, book_of
from shrinehold.battle.verbs.health import Damage, Heal
from shrinehold.content.library import Content
from shrinehold.rules.auras import Aura
from shrinehold.rules.triggers import Trigger
from shrinehold.rules.worth import Judge

LIFETIME = int(DIALECT.lifetime)
POWERS = 0.5  # What a unit's own powers count for, beside its health. Half of its life is behind it.
SKILL = 1.5  # For each turn with one more skill.

_WEIGHED = ("might", "guard", "move")


class Reading(NamedTuple):
    """Of a status. What depends on its bearer is kept apart, and `Judge` weighs the rest."""

    might: float = 0
    guard: float = 0
    move: float = 0
    haste: float = 0  # 1 halves the wait.
    roots: bool = False
    silences: bool = False
    harm: float = 0  # To its bearer, at the end of each turn.
    healing: float = 0
    rest: float = 0  # For each turn.
    once: float = 0  # When it runs out.


class Readings:
    def __init__(self, content: Content) -> None:
        self._book = book_of(content)
        self.status = lru_cache(maxsize=1024)(self._status)
        self.hosts = lru_cache(maxsize=1024)(self._hosts)
        self._stay = lru_cache(maxsize=256)(self._stay_on)

    def ground(self, ground: Ground) -> float:
        """What it is worth to end one turn there."""
        return self._stay(ground.address)

    def _stay_on(self, address: str) -> float:
        powers = self._book.hosts.get(address)
        return Judge(self._book).powers(powers, 1 / LIFETIME) if powers else 0

    def _hosts(self, hosts: tuple[str, ...]) -> float:
        return POWERS * Judge(self._book).sheet(self._book.sheet(hosts, ()))

    def _status(self, id: str, stacks: int) -> Reading:
        if (status := self._book.statuses.get(id)) is None:
            return Reading()
        judge, found = Judge(self._book, stacks=stacks), dict.fromkeys(Reading._fields, 0.0)
        for aura in status.powers.auras:
            found["rest"] += judge.aura(_beyond_the_weighed(aura, judge, found)) / LIFETIME
        for trigger in status.triggers:
            if sort := _tick(trigger):
                found[sort] += judge.amount(trigger.effects[0].amount)
            elif trigger.when == "expired":
                found["once"] += judge.trigger(trigger)
            elif trigger.when != "applied":
                found["rest"] += judge.trigger(trigger) / LIFETIME
        found["rest"] += SKILL * len(self._book.skills.get(id, ()))
        found["rest"] += sum(0.2 if self._book.harmful(each) else -0.2 for each in status.immune)
        return Reading(**found)  # type: ignore[arg-type]


def readings_of(book: BattleBook) -> Readings:
    return book.content.once(Readings)


def _beyond_the_weighed(aura: Aura[Any], judge: Judge, found: dict[str, float]) -> Aura[Any]:
    """Notes what depends on the bearer, and gives the rest of the aura."""
    if aura.condition or aura.to not in (None, "self"):
        return aura
    for stat in _WEIGHED:
        found[stat] += judge.amount(aura.adds.get(stat, 0))
    found["haste"] -= judge.amount(aura.adds.get("wait_percent", 0)) / 50
    found["roots"] += "move" in aura.forbids
    found["silences"] += "cast_spells" in aura.forbids
    adds = {stat: amount for stat, amount in aura.adds.items() if stat not in (*_WEIGHED, "wait_percent")}
    forbids = tuple(deed for deed in aura.forbids if deed not in ("move", "cast_spells"))
    return replace(aura, adds=adds, forbids=forbids)


def _tick(trigger: Trigger[Any, Any]) -> str | None:
    """`harm` or `healing`, if that is all it does: to its bearer, in every turn."""
    (effect, *more), always = trigger.effects, not (trigger.of or trigger.condition or trigger.every or trigger.limit)
    if more or not always or trigger.when not in ("turn_start", "turn_end") or not isinstance(effect, Damage | Heal):
        return None
    own = effect.to in ("self", "target") and not (effect.condition or effect.repeat)
    return None if not own else "harm" if isinstance(effect, Damage) else "healing"
