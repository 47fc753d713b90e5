"""A kingdom as the player sees it: everything but the dice and the unexplored land."""

from functools import cached_property

from msgspec.structs import replace

from shrinehold.content.definition import plain
from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom.actions import Attack, Build, Decide, Promote, Storm, Use
from shrinehold.kingdom.definitions.ids import named
from shrinehold.kingdom.definitions.selectors import needs_text
from shrinehold.kingdom.map.geography import Geography
from shrinehold.kingdom.play import incidents, orders
from shrinehold.kingdom.realm import abilities, army, construction, economy, training, wonders
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.kingdom.state import PLAYER, Goods, Raid, State, add
from shrinehold.kingdom.views import fog, ledger, progress, prospects, realms
from shrinehold.kingdom.views.options import option, statuses
from shrinehold.kingdom.views.sights import (
    AbilitySight,
    ChoiceSight,
    EventSight,
    HeroSight,
    HostSight,
    Income,
    Notice,
    Option,
    PreparationSight,
    ProjectSight,
    Prospect,
    RaidSight,
    RealmSight,
    TileSight,
    UnitSight,
    UnlockSight,
)
from shrinehold.kingdom.war import encounters, odds, raids
from shrinehold.kingdom.world import KingdomWorld
from shrinehold.rules.rulebook import LENT
from shrinehold.rules.text import any_of


class KingdomView:
    """A snapshot: it does not change when the game goes on."""

    def __init__(self, kingdom: KingdomWorld) -> None:
        self._kingdom = kingdom.copy()
        state = self._kingdom.state
        state.dice = Dice(0)
        if encounter := state.encounter:
            state.encounter = replace(encounter, setup=replace(encounter.setup, seed=0))
        self.content: Content = kingdom.content
        self.setup: KingdomSetup = kingdom.charter.setup
        self.stores: Goods = self._kingdom.player.stores
        self.resources = list(kingdom.book.resources)  # In the order in which they are shown.
        self.traded = kingdom.book.traded
        self.has_goals = bool(kingdom.book.script)  # It is a scenario's.
        self.happiness = kingdom.player.happiness
        self.production = economy.production(kingdom, PLAYER)  # In percent.
        self.tiles_owned = len(kingdom.holdings(PLAYER).tiles)
        self.quarters = army.quarters(kingdom, PLAYER)
        self.fighters = army.fighters(kingdom, PLAYER)  # How many units may take the field.
        self.trade = (kingdom.rules.lot, economy.proceeds(kingdom, PLAYER))  # What is given, and what that fetches.
        self.in_encounter = state.encounter is not None
        self.hard_fight = bool(encounter and encounters.is_hard(kingdom, encounter))  # Leading it brings glory.
        self.first_assault = kingdom.rules.truce  # The round from which a capital can be attacked.
        self.age = kingdom.age_of(PLAYER)  # A place among `ages`.

    @cached_property
    def _seen(self) -> KingdomWorld:
        return fog.as_seen(self._kingdom)

    @property
    def state(self) -> State:
        return self._seen.state

    @property
    def world(self) -> Geography:
        return self._seen.map

    @property
    def ages(self) -> list[str]:
        return progress.ages(self._kingdom)

    def imagine(self, seed: int = 0) -> KingdomWorld:
        """A kingdom of the caller's own, with other dice, to try things out on with the real rules."""
        twin = fog.as_seen(self._kingdom)
        twin.state.dice = Dice.seeded(seed, "imagined")
        return twin

    def explored(self, hex: Hex) -> bool:
        return self._kingdom.is_explored(hex)

    def storage(self, resource: str) -> int:
        return self._kingdom.storage(PLAYER, resource)

    def option(self, action: Action) -> Option:
        return option(self._kingdom, action)

    def legal(self, sort: type[Action]) -> list[Action]:
        return orders.legal_of(self._kingdom, sort)

    def tile(self, hex: Hex) -> TileSight | None:
        """None at sea, and where it is unexplored. A fallen realm's capital is still shown as one."""
        kingdom, tile = self._kingdom, self._kingdom.map.tiles[hex]
        if tile is None or not self.explored(hex):
            return None
        region, project = kingdom.map.seats.get(hex), wonders.project_at(kingdom, hex)
        marked = self._marked_tiles is None or hex in self._marked_tiles
        return TileSight(
            hex=hex,
            name=tile.name,
            land=tile.land,
            region=tile.region,
            owner=self.state.owners[hex],
            seat="capital" if hex in self.world.capitals else region.kind if region else None,
            buildings=self.state.buildings[hex],
            slots=kingdom.slots(hex),
            yields=kingdom.yields(hex),
            shrine=kingdom.works(hex).shrine,
            garrison=tuple(unit.id for unit in kingdom.player.units if unit.post == hex),
            river=hex in self.world.riverside,
            plots=kingdom.plots(hex),
            town=kingdom.town(hex),
            landmark=tile.landmark,
            looted=hex in kingdom.state.looted,
            project=realms.project_sight(kingdom, project) if project else None,
            statuses=statuses(kingdom, kingdom.tile(hex), *kingdom.near("building", hex, 0)) if marked else (),
        )

    @cached_property
    def _marked_tiles(self) -> set[Hex] | None:
        """Those on which anything may have a status. With None, any may."""
        kingdom = self._kingdom
        return None if LENT in kingdom.book.radiated else {kingdom.place(each) for each in kingdom.everyone()}

    def catalogue(self) -> list[tuple[str, list[str]]]:
        """The buildings, under the label of each group."""
        return progress.catalogue(self._kingdom)

    def upgrades(self, hex: Hex) -> list[Option]:
        """For what stands on that tile."""
        standing, buildings = self.state.buildings[hex], self._kingdom.charter.buildings
        found = (id for id, each in buildings.items() if each.upgrades in standing and id not in self.setup.locked)
        return [self.option(Build(hex, id)) for id in found]

    def projects(self) -> list[ProjectSight]:
        """Of all realms, the soonest first."""
        found = sorted(self._kingdom.state.projects, key=lambda each: each.due)
        return [realms.project_sight(self._kingdom, each) for each in found]

    def unlocks(self) -> list[UnlockSight]:
        return progress.unlocks(self._kingdom)

    def hero(self) -> HeroSight:
        return progress.hero_sight(self._kingdom)

    def hosts(self) -> list[HostSight]:
        return realms.hosts(self._kingdom)

    def abilities(self) -> list[AbilitySight]:
        kingdom, found = self._kingdom, []
        for thing, host in abilities.at_hand(kingdom):
            ability = kingdom.book.abilities[host]
            user = self.world.land[thing.number].name if thing.sort == "building" else incidents.name_of(kingdom, thing)
            label = tr("{ability} ({user})", ability=tr(ability.name), user=user)
            found.append(AbilitySight(host, label, ability.text(self.content), self.option(Use(thing.id, host))))
        return found

    def marked(self) -> dict[Hex, list[str]]:
        """The statuses that tiles and their buildings have been given, without keywords and what auras lend."""
        found: dict[Hex, list[str]] = {}
        for thing in filter(None, map(self._kingdom.thing, self.state.statuses)):
            if thing.sort in ("tile", "building"):
                found.setdefault(thing.number, []).extend(each.status for each in thing.statuses)
        known = self._kingdom.book.statuses
        return {hex: [id for id in dict.fromkeys(ids) if id in known] for hex, ids in found.items()}

    def gain_from(self, hex: Hex, building: str) -> Goods:
        """What its realm would produce more with it there, before upkeep. An upgrade counts less what it replaces."""
        kingdom, replaced = self._seen, self._kingdom.charter.buildings[building].upgrades
        if not (kingdom.book.changes_output or replaced):
            return kingdom.gain_from(hex, building)
        twin, owner = kingdom.copy(), self.state.owners[hex]
        twin.set_buildings(hex, (*(id for id in self.state.buildings[hex] if id not in (building, replaced)), building))
        gain = dict(twin.income(owner) if owner >= 0 else twin.yields(hex))
        add(gain, kingdom.income(owner) if owner >= 0 else kingdom.yields(hex), -1)
        return {id: amount for id, amount in gain.items() if amount}

    def sites(self, building: str) -> list[Hex]:
        """The player's tiles that have room for it and suit it, the best first."""
        return construction.sites(self._kingdom, PLAYER, self._kingdom.charter.buildings[building])

    def why_nowhere(self, building: str) -> str:
        """For one that has no site."""
        kingdom, plan = self._kingdom, self._kingdom.charter.buildings[building]
        if plan.after and plan.after not in kingdom.player.unlocks:
            return tr("First unlock: {unlocks}.", unlocks=named(self.content, plan.after))
        if plan.upgrades and plan.upgrades not in kingdom.holdings(PLAYER).built:
            return tr("First build: {building}.", building=named(self.content, plan.upgrades))
        free = [hex for hex in kingdom.holdings(PLAYER).tiles if construction.fits(kingdom, hex, plan)]
        if not free:
            return tr("You have no free plot for it.")
        if all(kingdom.has_building(hex, building) for hex in free):
            return tr("Each tile with a free plot has one.")
        if needs := plain(needs_text(self.content, plan.needs, "tile")):
            return needs
        if plan.lands:
            lands = plain(any_of([named(self.content, id) for id in plan.lands]))
            return tr("It needs a free plot in {lands}.", lands=lands)
        return tr("It needs a free plot on the coast.") if plan.coastal else tr("None of your free plots suits it.")

    def sites_for_all(self, building: str) -> list[Hex]:
        """Where `BuildAll` would build."""
        return construction.sites_for_all(self._kingdom, self._kingdom.charter.buildings[building])

    def realms(self) -> list[RealmSight]:
        return [realms.realm_sight(self._kingdom, number) for number in range(len(self._kingdom.state.realms))]

    def units(self) -> list[UnitSight]:
        kingdom = self._kingdom
        free = army.strongest(kingdom, [unit for unit in kingdom.player.units if unit.post is None])
        return [
            UnitSight(
                id=unit.id,
                recruit=unit.recruit,
                health=(most := kingdom.armoury.measure(unit.recruit).health) - unit.recruit.wounds,
                most_health=most,
                strength=odds.strength(kingdom.armoury, unit.recruit),
                post=unit.post,
                level=kingdom.armoury.measure(unit.recruit).level,
                marched=unit.marched,
                dug_in=unit.dug_in,
                fights=unit in free[: self.fighters],
                statuses=statuses(kingdom, kingdom.unit(PLAYER, unit)),
            )
            for unit in kingdom.player.units
        ]

    def wares(self, unit: int) -> list[str]:
        """All that `Outfit` can give it, with the finds in the stash."""
        found = orders.unit_of(self._kingdom, unit)
        return training.wares(self._kingdom, found.recruit) if found else []

    def building_needed(self, unit: int, ware: str) -> str | None:
        """What must be built before that can be bought for it."""
        found = orders.unit_of(self._kingdom, unit)
        building = training.building_needed(self._kingdom, PLAYER, found.recruit, ware) if found else None
        return building.id if building else None

    def promotions(self, unit: int) -> list[Option]:
        """Those that it can take now, the advised one first."""
        found = orders.unit_of(self._kingdom, unit)
        return (
            [self.option(Promote(unit, id)) for id in training.promotions(self._kingdom, PLAYER, found)]
            if found
            else []
        )

    def advised_ware(self, unit: int) -> str | None:
        """A good purchase for it that the stores allow, for a player who does not want to choose."""
        found = orders.unit_of(self._kingdom, unit)
        return training.advised(self._kingdom, PLAYER, found) if found else None

    def income(self) -> Income:
        return ledger.income(self._kingdom)

    def targets(self) -> list[Hex]:
        """The tiles that can be attacked now."""
        border = self._kingdom.border(PLAYER) if self.state.phase == "orders" else []
        return [hex for hex in border if any(not orders.refusal(self._kingdom, way(hex)) for way in (Attack, Storm))]

    def prospects(self, hex: Hex) -> list[Prospect]:
        """For any explored tile but the player's own, however far. A capital has two: its storm and its duel."""
        foreign = hex in self.world.land and self.explored(hex) and self.state.owners[hex] != PLAYER
        return prospects.prospects(self._kingdom, hex) if foreign else []

    def prospect(self, hex: Hex) -> Prospect | None:
        """The one of `prospects` with the best odds."""
        return max(self.prospects(hex), key=lambda each: (not each.refusal, each.odds), default=None)

    def raids(self) -> list[RaidSight]:
        """In the order in which they strike."""
        return [prospects.raid_sight(self._kingdom, each) for each in raids.in_order(self._kingdom)]

    def preparations(self, raid: Raid) -> list[PreparationSight]:
        """All that can be bought against it, or has been."""
        return prospects.preparations(self._kingdom, raid)

    def raid_due(self) -> RaidSight | None:
        """The one that waits for `Defend`."""
        raid = raids.due(self._kingdom) if self.state.phase == "raid" else None
        return prospects.raid_sight(self._kingdom, raid) if raid else None

    def event(self) -> EventSight | None:
        """The one that waits for `Decide`."""
        if (incident := incidents.waiting(self._kingdom)) is None:
            return None
        target = incidents.target(self._kingdom)
        about = incidents.name_of(self._kingdom, target) or None
        rival = target.number if target and target.sort == "realm" and target.number != PLAYER else None
        line = getattr(self._kingdom.rival(rival).says, incident.envoy) if rival and incident.envoy else ""
        choices = [
            ChoiceSight(tr(each.name), each.text(self.content, about), self.option(Decide(place)))
            for place, each in enumerate(incident.choices)
        ]
        return EventSight(incident, about or "", tuple(choices), rival, line and tr(line))

    def notices(self) -> list[Notice]:
        return ledger.notices(self._kingdom, self.raids()) if self.state.phase == "orders" else []
