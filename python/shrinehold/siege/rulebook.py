"""The siege's definitions, compiled for the questions that a crowd asks all the time."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from shrinehold.content.library import Content
from shrinehold.rules.auras import Aura
from shrinehold.rules.parts import parts_within
from shrinehold.rules.rulebook import Rulebook
from shrinehold.scenario.scenarios import book_for, named
from shrinehold.siege.clock import ticks
from shrinehold.siege.combat.armour import Blow
from shrinehold.siege.definitions.bonuses import Bonus
from shrinehold.siege.definitions.buildings import Defender
from shrinehold.siege.definitions.card import SiegeCard
from shrinehold.siege.definitions.commanders import Commander
from shrinehold.siege.definitions.dialect import DIALECT
from shrinehold.siege.definitions.difficulties import Difficulty
from shrinehold.siege.definitions.effects.harming import Destroy, Hit
from shrinehold.siege.definitions.elements import Element
from shrinehold.siege.definitions.enemies import Enemy
from shrinehold.siege.definitions.fighters import Fighter
from shrinehold.siege.definitions.ladder import SiegeRung
from shrinehold.siege.definitions.rules import rules_of
from shrinehold.siege.definitions.scenarios import SiegeScenario
from shrinehold.siege.definitions.selector import SiegeSelector
from shrinehold.siege.definitions.specialties import Specialty
from shrinehold.siege.definitions.statuses import SiegeStatus
from shrinehold.siege.profiles import LIT, PRIORITY, PULSING, RADIANT, RESTLESS, ROVING, Glow, Lent, Profile
from shrinehold.siege.setup import SiegeSetup
from shrinehold.siege.state import State
from shrinehold.siege.terms import Terms

HOSTS: tuple[Any, ...] = (SiegeCard, Fighter, Specialty, Bonus, Commander, Difficulty, SiegeRung)
Had = tuple[str, int, int | None]  # A status, its stacks and its giver.


class SiegeRulebook(Rulebook):
    def __init__(self, content: Content, scenario: SiegeScenario | None = None) -> None:
        hosts = {each.address: each.powers for kind in HOSTS for each in content.of(kind).values()}
        super().__init__(content, DIALECT, hosts, scenario.script() if scenario else ())
        self.scenario = scenario
        # Whether anything listens to, or counts, the seconds of those that have no trigger on them.
        timed = any(each.of != "self" for each in self.script.get("second", ()))
        self.times_all = timed or "second" in self.watched | self.remembered
        self.rules = rules_of(content)
        self.cards: Mapping[str, SiegeCard] = content.of(SiegeCard)
        self.enemies: Mapping[str, Enemy] = content.of(Enemy)
        self.fighters: Mapping[str, Fighter] = content.of(Fighter)
        self.bonuses: Mapping[str, Bonus] = content.of(Bonus)
        self.difficulties: Mapping[str, Difficulty] = content.of(Difficulty)
        self.specialties: Mapping[str, Specialty] = content.of(Specialty)

        every = self.hosts | {each.address: each.powers for each in self.statuses.values()}
        # The state names each aura that reaches a thing.
        self.auras = {f"{host}.{n}": aura for host, powers in every.items() for n, aura in enumerate(powers.auras)}
        self.aura_names = {id(aura): name for name, aura in self.auras.items()}
        self.steady = {id(aura) for aura in self.auras.values() if _is_steady(aura)}
        self.fixed = {id(aura) for aura in self.auras.values() if _is_fixed(aura)}
        # A lent status is part of its bearer's sheet, so only what auras change directly comes from outside it.
        self.radiated = {
            name
            for aura in self.auras.values()
            if aura.to not in (None, "self") or aura.status
            for name in aura.touches
        }
        # What a poison kills counts for whoever gave it.
        self.sourced |= {
            id
            for id, status in self.statuses.items()
            if any(isinstance(part, Hit | Destroy) for _, part in parts_within(status))
        }
        self.shown: list[tuple[str, ...]] = [()]  # Each set of statuses that anything has had.
        self._shown_at: dict[tuple[str, ...], int] = {(): 0}
        self.profile = lru_cache(maxsize=2048)(self._profile)
        self._answers: Callable[..., dict[object, Any]] = lru_cache(maxsize=2048)(lambda *alike: {})
        self.blow = lru_cache(maxsize=4096)(self._blow)
        self.specialised = lru_cache(maxsize=None)(self._specialised)

    def terms(self, state: State) -> Terms:
        return Terms(self.content, state)

    def _specialised(self, card_id: str, specialties: tuple[str, ...]) -> SiegeCard:
        card = self.cards[card_id]
        for id in specialties:
            card = card.specialised(self.specialties[id]) if isinstance(card, Defender) else card
        return card

    def _profile(
        self, hosts: tuple[str, ...], had: tuple[Had, ...], lent: tuple[Lent, ...], glows: tuple[Glow, ...]
    ) -> Profile:
        sheet = own = self._shared_sheet(hosts, had)
        more = {id: (id, 1, giver if id in self.sourced else None) for id, giver in lent if id not in own.stacks}
        if more:
            sheet = self._shared_sheet(hosts, (*had, *more.values()))
        bearing = {name: [(each.aura, each.stacks) for each in changes] for name, changes in sheet.changes.items()}
        for aura, stacks in ((self.auras[name], stacks) for name, stacks, _ in glows if name in self.auras):
            for name in aura.touches:
                bearing.setdefault(name, []).append((aura, stacks))
        varying = {name for name, auras in bearing.items() if any(id(aura) not in self.steady for aura, _ in auras)}
        indexed = {
            RADIANT: sheet.auras,
            ROVING: any(id(each.aura) not in self.fixed and not _is_for_squad(each.aura) for each in sheet.auras),
            LIT: lent or glows,
            RESTLESS: varying & {"speed", "move"},
            PULSING: "second" in sheet.listeners,
            PRIORITY: "priority" in bearing,
        }
        indexes = [*(name for name, listed in indexed.items() if listed), *sheet.watches]
        profile = Profile(own, sheet, bearing, varying, {*sheet.listeners, *self.remembered, *self.script}, indexes)
        for name in bearing.keys() - varying:
            profile.answers[name] = self._answers(name, tuple((id(aura), stacks) for aura, stacks in bearing[name]))
        profile.caused = {name for name, auras in bearing.items() if any(aura.condition for aura, _ in auras)}
        statuses = self.content.of(SiegeStatus)
        profile.element = next(filter(None, (statuses[id].element for id in sorted(sheet.stacks))), None)
        profile.shown = self._shown_at.setdefault(shown := tuple(sheet.stacks), len(self.shown))
        if profile.shown == len(self.shown):
            self.shown.append(shown)
        return profile

    def _blow(
        self, hit: Hit, power: int, imbued: str | None, cause: tuple[str, ...], piercing_power: int, area_pieces: int
    ) -> tuple[Blow, tuple[str, ...]]:
        """A hit as it lands, and all that it is `by`."""
        id = imbued or hit.element
        element, piercing = self.content.of(Element).get(id or ""), "piercing" in hit.kinds
        blow = Blow(
            power=power + (piercing_power if piercing else 0),
            heavy="heavy" in hit.kinds,
            piercing=piercing,
            cursed="cursed" in hit.kinds,
            direct=hit.direct,
            melts=bool(element and element.melts),
            conducted=bool(element and element.conducted),
            more_pieces=area_pieces if "area" in hit.kinds else 0,
            blessing_returns=ticks(self.rules.blessing_returns),
        )
        return blow, (*cause, *hit.kinds, *([id] if id else ()))


def rulebook(content: Content, setup: SiegeSetup | None = None) -> SiegeRulebook:
    """Raises BadSetup."""
    if setup and setup.scenario:
        named(content, setup.scenario, SiegeScenario)
    return book_for(SiegeRulebook, content, setup or SiegeSetup())


def _is_fixed(aura: Aura[Any]) -> bool:
    """Between two changes to what is placed, a building's reaches the same ones."""
    to = aura.to
    if isinstance(to, SiegeSelector) and _asks_what_stays(replace(to, who=None, within=None, beyond=None)):
        to = to.who
    return to in ("defenders", "buildings", "neighbours") and not (aura.status and aura.condition)


def _asks_what_stays(selector: SiegeSelector) -> bool:
    """It asks only what a card is, and where it stands."""
    rest = replace(selector, type=None, beside=None, deals=None, element=None, all_=(), any_=(), not_=None)
    parts = (*selector.all_, *selector.any_, *filter(None, [selector.not_]))
    return rest == SiegeSelector() and all(map(_asks_what_stays, parts))


def _is_for_squad(aura: Aura[Any]) -> bool:
    """Each soldier is given it as he comes out."""
    return aura.to == "own_soldiers" and not (aura.status and aura.condition)


def _is_steady(aura: Aura[Any]) -> bool:
    """It depends on nothing but its stacks and the cause of a blow."""
    asked = [part for _, part in parts_within(aura.condition)] if aura.condition else []
    causes_only = all(
        isinstance(each, SiegeSelector) and replace(each, by=None, all_=(), any_=(), not_=None) == SiegeSelector()
        for each in asked
    )
    return causes_only and replace(aura, condition=None).plain
