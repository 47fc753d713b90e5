"""The kingdom's definitions, compiled for the questions that its rules ask all the time."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from shrinehold.content.library import Content
from shrinehold.kingdom.definitions.buildings import Building
from shrinehold.kingdom.definitions.dialect import DIALECT
from shrinehold.kingdom.definitions.effects import Forge
from shrinehold.kingdom.definitions.incidents import Incident
from shrinehold.kingdom.definitions.ladder import KingdomRung
from shrinehold.kingdom.definitions.powers import Host, KingdomStatus
from shrinehold.kingdom.definitions.resources import KingdomResource, in_order
from shrinehold.kingdom.definitions.rivals import Rival
from shrinehold.kingdom.definitions.roles import Role
from shrinehold.kingdom.definitions.scenarios import UNSCRIPTED, KingdomScenario
from shrinehold.kingdom.definitions.unlocks import Unlock
from shrinehold.rules.auras import Aura
from shrinehold.rules.parts import parts_within
from shrinehold.rules.rulebook import LENT, Rulebook, Sheet


class KingdomRulebook(Rulebook):
    """Take it from `book_for`."""

    def __init__(self, content: Content, scenario: KingdomScenario = UNSCRIPTED) -> None:
        self.scenario, self.incidents = scenario, content.of(Incident)
        hosts: tuple[Host | KingdomRung, ...] = (*content.of(Host).values(), *content.of(KingdomRung).values())
        super().__init__(content, DIALECT, {each.address: each.powers for each in hosts}, scenario.script())
        self.resources = {id: content.of(KingdomResource)[id] for id in in_order(content.of(KingdomResource))}
        self.traded = [id for id, each in self.resources.items() if each.traded]
        self.abilities = {id: each.ability for id, each in content.of(Host).items() if each.ability}
        givers: tuple[Host | KingdomStatus, ...] = (*content.of(Host).values(), *content.of(KingdomStatus).values())
        # Those that bring statuses to a battle, by address.
        self.blessings = {each.address: each for each in givers if each.in_battle or each.foes_in_battle}
        self.blesses_units = any(isinstance(each, Role | KingdomStatus) for each in self.blessings.values())
        self.able_sorts = {each.sort for each in content.of(Host).values() if each.ability}
        self.unlocks = content.of(Unlock)
        self.legacies = {each.legacy for each in content.of(Rival).values()}
        # The age that each unlock belongs to, counted from 0.
        self.ages = {
            id: sum(self.unlocks[one].begins_age for one in {id, *each.earlier(content)} if one in self.unlocks)
            for id, each in self.unlocks.items()
        }
        self.excluded = {
            id: [other for other, rest in self.unlocks.items() if other in each.excludes or id in rest.excludes]
            for id, each in self.unlocks.items()
        }
        buildings = content.of(Building)
        # What each building does to the room on its tile: a town or a wonder takes no plot.
        self.room = {id: each.plots + (not each.takes_plot) for id, each in buildings.items()}
        # A building, and all that it counts as.
        self.lineages = {id: (id, *each.lineage(content)) for id, each in buildings.items()}
        # The plainest building that trains each class, and the plainest that has a forge.
        plainest = sorted(buildings.values(), key=lambda each: (len(self.lineages[each.id]), sum(each.cost.values())))
        self.schools = {id: each for each in reversed(plainest) for id in each.classes}
        self.forge = next((each for each in plainest if any(isinstance(one, Forge) for one in each.effects)), None)
        self.roles: dict[str, tuple[Role, ...]] = {}  # By class or monster.
        for role in content.of(Role).values():
            self.roles |= {id: (*self.roles.get(id, ()), role) for id in (*role.classes, *role.monsters)}
        self.powerful_units = any(id in self.hosts for id in content.of(Role))
        self.changed_resources = [id for id in self.resources if id in self.touched]
        # Without any, what a tile produces follows from its land and its buildings alone.
        self.changes_output = bool(self.changed_resources or {"output", "produce"} & self.touched)
        self.output_words = {*self.resources, "output", "produce", LENT}
        # The buildings whose own powers bear on what is produced.
        self.varying = {
            id
            for id, each in buildings.items()
            if each.keywords or any(aura.status or self.output_words.intersection(aura.touches) for aura in each.auras)
        }
        costly: tuple[Building | Unlock | Role, ...] = (
            *buildings.values(),
            *self.unlocks.values(),
            *content.of(Role).values(),
        )
        self.has_upkeep = any(each.upkeep for each in costly)
        every = (*self.hosts.values(), *(each.powers for each in self.statuses.values()))
        # Whether a price follows from what is bought and from which auras the buyer has, wherever those stand.
        self.fixed_prices = LENT not in self.radiated and all(
            _is_fixed(aura) for powers in every for aura in powers.auras if "cost" in aura.touches
        )
        # The prices that have been worked out for a buyer with those sheets. Bots ask for them most of all.
        self.tariff: Callable[[tuple[Sheet, ...]], dict[object, dict[str, int]]] = lru_cache(256)(lambda sheets: {})
        parts = [part for powers in every for aura in powers.auras for _, part in parts_within(aura)]
        # Whether an aura asks about what changes with every purchase or wound, such as the stores.
        self.volatile = any(
            getattr(part, key, None) not in (None, "sea", "distance")
            for part in parts
            for key in ("stat", "lowest", "highest", "wounded")
        )


def _is_fixed(aura: Aura[Any]) -> bool:
    condition, tables = aura.condition, (aura.adds, aura.scales, aura.at_least, aura.at_most)
    by_alone = condition is None or condition == type(condition)(by=condition.by)
    numbers = all(isinstance(each, int) for table in tables for each in table.values())
    return aura.to in (None, "self", "realm") and by_alone and numbers
