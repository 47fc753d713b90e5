"""A worked example in play."""

from collections.abc import Mapping
from pkgutil import resolve_name
from typing import Any

from msgspec.structs import replace

from shrinehold.content.definition import KeyPath
from shrinehold.content.diagnostics import did_you_mean
from shrinehold.content.library import Content
from shrinehold.core.bands import Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action, Refused
from shrinehold.core.hexes import Hex
from shrinehold.kingdom import actions
from shrinehold.kingdom.charter import NEVER, Charter, rules_of
from shrinehold.kingdom.definitions.dialect import STAT_SORTS, STORED
from shrinehold.kingdom.definitions.incidents import Incident
from shrinehold.kingdom.definitions.raids import RaidKind
from shrinehold.kingdom.definitions.rivals import Rival
from shrinehold.kingdom.examples.island import lay_out
from shrinehold.kingdom.examples.position import (
    CAPITALS,
    KingdomPosition,
    KingdomSeen,
    KingdomStep,
    KingdomUnitSeen,
    RealmSeen,
    TileSeen,
    Whose,
)
from shrinehold.kingdom.play import incidents, orders, rounds
from shrinehold.kingdom.realm import abilities, construction, economy
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.kingdom.state import DEFEATS, PLAYER, SEA, WILD, Realm, State, Unit
from shrinehold.kingdom.things import Thing
from shrinehold.kingdom.war import estimates, raids
from shrinehold.kingdom.world import KingdomWorld
from shrinehold.rules.examples import LoadedDice, Misstep, judge_step
from shrinehold.rules.statuses import Held

# The campaign supplies it, as the kingdom knows no other mode's rules.
ARMOURY = "shrinehold.campaign.quartermaster:Quartermaster"
OWNERS: dict[Whose, int] = {"own": PLAYER, "rival": 1, "wild": WILD}
STOCK = 100


def _calm(content: Content) -> Content:
    rules = replace(rules_of(content), first_raid=NEVER, event_every=NEVER, envoy_every=None)
    return Content([*content, rules, *(replace(each, ambition=0) for each in content.of(Rival).values())])


class Table:
    def __init__(self, given: KingdomPosition, content: Content) -> None:
        content = content.once(_calm)
        geography, self._tiles = lay_out(given, rules_of(content).home[0])
        charter = Charter(content, KingdomSetup(), geography, content.once(resolve_name(ARMOURY)))
        charter.stretch, charter.stride = 100, 1  # As on the smallest world.
        rivals = content.of(Rival)
        rival = rivals[given.rival.realm or next(iter(rivals))]
        stock = {id: min(STOCK, each.limit) for id, each in charter.book.resources.items()}
        own = Realm(rival=None, played_as=given.you.realm, hero=rival.hero, stores=stock, units=[])
        state = State(
            dice=Dice.seeded(0, "example"),
            owners=[WILD if tile else SEA for tile in geography.tiles],
            buildings=[()] * len(geography.tiles),
            realms=[own, Realm(rival=rival.id, hero=rival.hero, stores=dict.fromkeys(stock, 0), units=[])],
            round=given.round,
        )
        self.world = world = KingdomWorld(charter, state)
        self._units: dict[str, Thing] = {}
        for label, tile in given.tiles.items():
            hex = self._tiles[label]
            state.owners[hex], state.buildings[hex] = OWNERS[tile.owner], tuple(dict.fromkeys(tile.buildings))
            world.tile(hex).statuses = _held(tile.statuses)
        for number, (realm, told) in enumerate(zip(state.realms, (given.you, given.rival), strict=True)):
            state.owners[self._tiles[CAPITALS[number]]] = number
            realm.stores, realm.happiness, realm.unlocks = realm.stores | told.stores, told.happiness, told.unlocks
            world.realm(number).statuses = _held(told.statuses)
        for label, each in given.units.items():
            recruit = Recruit(name=label, kind=each.monster or each.unit_class or world.rules.army[0])
            recruit = replace(recruit, wounds=min(each.wounds, world.armoury.measure(recruit).health - 1))
            post = self._tile(each.post, ("given", "units", label, "post")) if each.post else None
            own.units.append(Unit(state.enlisted, recruit, post))
            state.enlisted += 1
            self._units[label] = world.unit(PLAYER, own.units[-1])
            self._units[label].statuses = _held(each.statuses)
        for place, raid in enumerate(given.raids):
            target = self._tile(raid.at, path := ("given", "raids", place, "at"))
            twin = world.copy()  # So that it has not just been announced.
            raids.from_the_wild(twin, content.of(RaidKind)[raid.raid], great=True)
            if state.owners[target] != PLAYER or len(twin.state.raids) == place:
                raise Misstep(path, f"no raid can make for `{raid.at}`", "Name a tile of yours.")
            state.raids.append(replace(twin.state.raids[-1], target=target, due=state.round + raid.after))
        world.rearranged(*OWNERS.values())
        world.roller = LoadedDice(given.luck) if given.luck else None

    def take(self, index: int, step: KingdomStep) -> None:
        world, first, refusal = self.world, self.world.state.enlisted, None
        try:
            if step.event:
                self._befall(world.content.of(Incident)[step.event])
            for _ in range(0 if step.event else step.end_round or 1):
                self._do(self._action(step, ("when", index)), step.wins)
        except Refused as refused:
            refusal = str(refused)
        judge_step(index, refusal, step.refused)
        if step.label:
            if not (joined := [each for each in world.all_of("unit", PLAYER) if each.number >= first]):
                raise Misstep(("when", index, "as"), "nobody joins in this step", "Remove `as`, or correct the step.")
            self._units[step.label] = joined[0]

    def seen(self, then: KingdomSeen) -> KingdomSeen:
        state = self.world.state
        return KingdomSeen(
            you=self._realm_seen(PLAYER, then.you or RealmSeen(), ("then", "you")),
            rival=self._realm_seen(1, then.rival or RealmSeen(), ("then", "rival")),
            tiles={label: self._tile_seen(label, each) for label, each in (then.tiles or {}).items()},
            units={label: self._unit_seen(label, each) for label, each in (then.units or {}).items()},
            raids=tuple(sorted(raid.due - state.round for raid in state.raids)),
            event=state.event,
            phase="orders" if state.phase == "encounter" else state.phase,
            round=state.round,
            outcome="open" if state.ending is None else "loss" if state.ending in DEFEATS else "win",
        )

    def _befall(self, incident: Incident) -> None:
        if self.world.state.phase != "orders" or not incidents.can_happen(self.world, incident):
            raise Refused("this event cannot happen now")
        incidents.happen(self.world, incident)

    def _do(self, action: Action, wins: bool) -> None:
        world = self.world
        if isinstance(action, actions.Defend) and action.way == "garrison" and not orders.refusal(world, action):
            return rounds.defend(world, raids.due(world) or world.state.raids[0], action.way, odds=100 * wins)
        orders.carry_out(world, action)
        if encounter := world.state.encounter:
            world.state.delegated = True
            rounds.come_back(world, estimates.report_on(world, replace(encounter, odds=100 * wins)))
        return None

    def _action(self, step: KingdomStep, path: KeyPath) -> Action:
        at = self._tile(step.at, (*path, "at"))

        def unit(key: str) -> int:
            return self._unit(getattr(step, key), (*path, key)).number

        makers: dict[str, Any] = {
            "build": lambda id: actions.Build(at, id),
            "demolish": lambda id: actions.Demolish(at, id),
            "use": lambda host: actions.Use(self._user(host, at), host),
            "unlock": actions.Research,
            "enlist": actions.Enlist,
            "deploy": lambda _: actions.Deploy(unit("deploy"), at),
            "tend": lambda _: actions.Tend(unit("tend")),
            "dismiss": lambda _: actions.Dismiss(unit("dismiss")),
            "trade": lambda pair: actions.Trade(*pair),
            "attack": lambda label: actions.Attack(self._tile(label, (*path, "attack"))),
            "storm": lambda label: actions.Storm(self._tile(label, (*path, "storm"))),
            "defend": actions.Defend,
            "decide": lambda number: actions.Decide(number - 1),
            "end_round": lambda _: actions.EndRound(),
        }
        action: Action = next(make(value) for key, make in makers.items() if (value := getattr(step, key)))
        return action

    def _user(self, host: str, at: Hex) -> int:
        users = [thing for thing, id in abilities.at_hand(self.world) if id == host]
        return next((each.id for each in users if each.sort not in ("tile", "building") or each.number == at), -1)

    def _realm_seen(self, number: int, asked: RealmSeen, path: KeyPath) -> RealmSeen:
        world, realm = self.world, self.world.state.realms[number]
        return RealmSeen(
            stores=realm.stores,
            income=economy.harvest(world, number).balance,
            happiness=realm.happiness,
            tiles=len(world.holdings(number).tiles),
            units=len(realm.units),
            unlocks=realm.unlocks,
            prices={id: construction.price(world, number, world.charter.buildings[id]) for id in asked.prices or ()},
            statuses=world.shown(world.realm(number)),
            stats=self._stats(world.realm(number), asked.stats, path),
        )

    def _tile_seen(self, label: str, asked: TileSeen) -> TileSeen:
        world, hex = self.world, self._tile(label, path := ("then", "tiles", label))
        things = (*world.near("building", hex, 0), world.tile(hex))
        return TileSeen(
            land=world.map.land[hex].land,
            owner=next(word for word, owner in OWNERS.items() if owner == world.state.owners[hex]),
            buildings=world.state.buildings[hex],
            yields=world.yields(hex),
            statuses={id: stacks for each in things for id, stacks in world.shown(each).items()},
            stats=self._stats(world.tile(hex), asked.stats, path),
        )

    def _unit_seen(self, label: str, asked: KingdomUnitSeen) -> KingdomUnitSeen:
        thing = self._unit(label, path := ("then", "units", label))
        if (unit := self.world.unit_of(thing)) is None:
            return KingdomUnitSeen(alive=False)
        stats = self._stats(thing, asked.stats, path)
        return KingdomUnitSeen(
            alive=True,
            skills=unit.recruit.skills,
            equipment=unit.recruit.equipment,
            wounds=unit.recruit.wounds,
            statuses=self.world.shown(thing),
            stats=stats,
        )

    def _stats(self, thing: Thing, asked: Mapping[str, int] | None, path: KeyPath) -> dict[str, int]:
        known = {*STAT_SORTS, *(start + id for id in self.world.book.resources for start in ("", STORED))}
        for word in (word for word in asked or () if word not in known):
            raise Misstep((*path, "stats", word), f"`{word}` is no stat{did_you_mean(word, known)}", "Correct it.")
        return {word: self.world.stat(thing, word) for word in asked or ()}

    def _tile(self, label: str, path: KeyPath) -> Hex:
        if label not in self._tiles:
            raise Misstep(path, f"no tile is called `{label}`{did_you_mean(label, self._tiles)}", "Add it to `tiles`.")
        return self._tiles[label]

    def _unit(self, label: str, path: KeyPath) -> Thing:
        if label not in self._units:
            raise Misstep(path, f"no unit is called `{label}`{did_you_mean(label, self._units)}", "Add it to `units`.")
        return self._units[label]


def _held(statuses: Mapping[str, int]) -> tuple[Held, ...]:
    return tuple(Held(id, stacks) for id, stacks in statuses.items())
