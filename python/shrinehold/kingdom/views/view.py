"""A kingdom as the player sees it: everything but the dice."""

from msgspec.structs import replace

from shrinehold.content.definition import plain
from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom.actions import Decide, Use
from shrinehold.kingdom.definitions.ids import named
from shrinehold.kingdom.definitions.selectors import needs_text
from shrinehold.kingdom.map.geography import Geography
from shrinehold.kingdom.play import incidents, orders
from shrinehold.kingdom.play.prices import price
from shrinehold.kingdom.realm import abilities, army, construction, economy, training
from shrinehold.kingdom.setup import KingdomSetup
from shrinehold.kingdom.state import PLAYER, Goods, State, add
from shrinehold.kingdom.things import Thing
from shrinehold.kingdom.views import ledger, prospects
from shrinehold.kingdom.views.sights import (
    AbilitySight,
    ChoiceSight,
    EventSight,
    Income,
    Notice,
    Option,
    Prospect,
    RaidSight,
    RealmSight,
    StatusSight,
    TileSight,
    UnitSight,
)
from shrinehold.kingdom.war import conquest, odds, raids
from shrinehold.kingdom.world import KingdomWorld


class KingdomView:
    """A snapshot: it does not change when the game goes on."""

    def __init__(self, kingdom: KingdomWorld) -> None:
        self._kingdom = kingdom.copy()
        self.state: State = self._kingdom.state
        self.state.dice = Dice(0)
        if encounter := self.state.encounter:
            self.state.encounter = replace(encounter, setup=replace(encounter.setup, seed=0))
        self.content: Content = kingdom.content
        self.setup: KingdomSetup = kingdom.charter.setup
        self.world: Geography = kingdom.map
        self.stores: Goods = self._kingdom.player.stores
        self.resources = list(kingdom.book.resources)  # In the order in which they are shown.
        self.traded = kingdom.book.traded
        self._any_status = bool(self.state.statuses or kingdom.book.hosts)
        self.has_goals = bool(kingdom.book.script)  # It is a scenario's.
        self.happiness = kingdom.player.happiness
        self.production = economy.production(kingdom, PLAYER)  # In percent.
        self.tiles_owned = len(kingdom.holdings(PLAYER).tiles)
        self.quarters = army.quarters(kingdom, PLAYER)
        self.fighters = army.fighters(kingdom, PLAYER)  # How many units may take the field.
        self.trade = (kingdom.rules.lot, economy.proceeds(kingdom, PLAYER))  # What is given, and what that fetches.

    def imagine(self, seed: int = 0) -> KingdomWorld:
        """A kingdom of the caller's own, with other dice, to try things out on with the real rules."""
        twin = self._kingdom.copy()
        twin.state.dice = Dice.seeded(seed, "imagined")
        return twin

    def option(self, action: Action) -> Option:
        return Option(action, price(self._kingdom, action), orders.refusal(self._kingdom, action))

    def legal(self, sort: type[Action]) -> list[Action]:
        return orders.legal_of(self._kingdom, sort)

    def tile(self, hex: Hex) -> TileSight | None:
        """None at sea. A fallen realm's capital is still shown as one."""
        kingdom, tile = self._kingdom, self.world.tiles[hex]
        if tile is None:
            return None
        region = self.world.seats.get(hex)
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
            statuses=self._statuses(kingdom.tile(hex), *kingdom.near("building", hex, 0)) if self._any_status else (),
        )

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
        kingdom, replaced = self._kingdom, self._kingdom.charter.buildings[building].upgrades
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
        if plan.upgrades and plan.upgrades not in kingdom.holdings(PLAYER).built:
            return tr("First build: {building}.", building=named(self.content, plan.upgrades))
        free = any(construction.fits(kingdom, hex, plan) for hex in kingdom.holdings(PLAYER).tiles)
        needs = plain(needs_text(self.content, plan.needs, "tile")) if free else ""
        return needs or tr("None of your free plots suits it.")

    def sites_for_all(self, building: str) -> list[Hex]:
        """Where `BuildAll` would build."""
        return construction.sites_for_all(self._kingdom, self._kingdom.charter.buildings[building])

    def realms(self) -> list[RealmSight]:
        kingdom = self._kingdom
        return [
            RealmSight(
                realm=number,
                name=named(self.content, realm.rival) if realm.rival else self.world.land[capital].name,
                rival=realm.rival,
                hero=realm.hero,
                capital=capital,
                tiles=len(kingdom.holdings(number).tiles),
                units=len(realm.units),
                strength=odds.total(kingdom.armoury, [unit.recruit for unit in realm.units]),
                alive=realm.alive,
                unlocks=realm.unlocks,
                statuses=self._statuses(kingdom.realm(number)),
            )
            for number, (realm, capital) in enumerate(zip(self.state.realms, self.world.capitals, strict=True))
        ]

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
                marched=unit.marched,
                fights=unit in free[: self.fighters],
                statuses=self._statuses(kingdom.unit(PLAYER, unit)),
            )
            for unit in kingdom.player.units
        ]

    def wares(self, unit: int) -> list[str]:
        """All that `Outfit` could ever give it."""
        found = orders.unit_of(self._kingdom, unit)
        return list(self._kingdom.armoury.wares(found.recruit)) if found else []

    def advised_ware(self, unit: int) -> str | None:
        """A good purchase for it that the stores allow, for a player who does not want to choose."""
        found = orders.unit_of(self._kingdom, unit)
        return training.advised(self._kingdom, PLAYER, found) if found else None

    def income(self) -> Income:
        return ledger.income(self._kingdom)

    def targets(self) -> list[Hex]:
        """The tiles that can be attacked now."""
        border = self._kingdom.border(PLAYER) if self.state.phase == "orders" else []
        return [hex for hex in border if not conquest.cannot_attack(self._kingdom, hex)]

    def prospect(self, hex: Hex) -> Prospect | None:
        """For any tile but the player's own, however far."""
        foreign = hex in self.world.land and self.state.owners[hex] != PLAYER
        return prospects.prospect(self._kingdom, hex) if foreign else None

    def raids(self) -> list[RaidSight]:
        """The soonest first."""
        return [
            prospects.raid_sight(self._kingdom, each) for each in sorted(self.state.raids, key=lambda raid: raid.due)
        ]

    def raid_due(self) -> RaidSight | None:
        """The one that waits for `Defend`."""
        raid = raids.due(self._kingdom) if self.state.phase == "raid" else None
        return prospects.raid_sight(self._kingdom, raid) if raid else None

    def event(self) -> EventSight | None:
        """The one that waits for `Decide`."""
        if (incident := incidents.waiting(self._kingdom)) is None:
            return None
        about = incidents.name_of(self._kingdom, incidents.target(self._kingdom)) or None
        choices = [
            ChoiceSight(tr(each.name), each.text(self.content, about), self.option(Decide(place)))
            for place, each in enumerate(incident.choices)
        ]
        return EventSight(incident, about or "", tuple(choices))

    def notices(self) -> list[Notice]:
        return ledger.notices(self._kingdom, self.raids()) if self.state.phase == "orders" else []

    def _statuses(self, *things: Thing) -> tuple[StatusSight, ...]:
        found = []
        for thing in things:
            for id, stacks in self._kingdom.shown(thing).items():
                ends = [each.until for each in thing.statuses if each.status == id]
                rounds = max(ends) - self.state.round if ends and all(ends) else None
                found.append(StatusSight(id, stacks, rounds, thing.kind if thing.sort == "building" else None))
        return tuple(found)
