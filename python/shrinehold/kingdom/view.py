"""A kingdom as the player sees it: everything but the dice."""

from msgspec.structs import replace

from shrinehold.content.library import Content
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action, Setup
from shrinehold.core.hexes import Hex
from shrinehold.core.language import tr
from shrinehold.kingdom import (
    army,
    conquest,
    construction,
    economy,
    incidents,
    ledger,
    odds,
    orders,
    prospects,
    raids,
    training,
)
from shrinehold.kingdom.actions import Decide
from shrinehold.kingdom.definitions.lands import named
from shrinehold.kingdom.kingdom import Kingdom
from shrinehold.kingdom.prices import price
from shrinehold.kingdom.sights import (
    ChoiceSight,
    EventSight,
    Income,
    Notice,
    Option,
    Prospect,
    RaidSight,
    RealmSight,
    TileSight,
    UnitSight,
)
from shrinehold.kingdom.state import PLAYER, Goods, State
from shrinehold.kingdom.world import World


class KingdomView:
    """A snapshot: it does not change when the game goes on."""

    def __init__(self, kingdom: Kingdom) -> None:
        self._kingdom = kingdom.copy()
        self.state: State = self._kingdom.state
        self.state.dice = Dice(0)
        if encounter := self.state.encounter:
            self.state.encounter = replace(encounter, setup=replace(encounter.setup, seed=0))
        self.content: Content = kingdom.content
        self.setup: Setup = kingdom.charter.setup
        self.world: World = kingdom.world
        self.stores: Goods = self._kingdom.player.stores
        self.happiness = kingdom.player.happiness
        self.production = economy.production(kingdom.player)  # In percent.
        self.tiles_owned = len(kingdom.holdings(PLAYER).tiles)
        self.quarters = army.quarters(kingdom, PLAYER)
        self.fighters = army.fighters(kingdom, PLAYER)  # How many units may take the field.
        self.trade = (economy.LOT, economy.proceeds(kingdom, PLAYER))  # What is given, and what that fetches.

    def imagine(self, seed: int = 0) -> Kingdom:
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
            slots=kingdom.charter.slots[hex],
            yields=kingdom.yields(hex),
            shrine=kingdom.works(hex).shrine,
            garrison=tuple(unit.id for unit in kingdom.player.units if unit.post == hex),
        )

    def gain_from(self, hex: Hex, building: str) -> Goods:
        """What the tile would produce more with it."""
        return self._kingdom.charter.gain_from(hex, building)

    def sites(self, building: str) -> list[Hex]:
        """The player's tiles that have room for it and suit it, the best first."""
        return construction.sites(self._kingdom, PLAYER, self._kingdom.charter.buildings[building])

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
        choices = [
            ChoiceSight(tr(each.name), each.text(self.content), self.option(Decide(place)))
            for place, each in enumerate(incident.choices)
        ]
        return EventSight(incident, tuple(choices))

    def notices(self) -> list[Notice]:
        return ledger.notices(self._kingdom, self.raids()) if self.state.phase == "orders" else []
