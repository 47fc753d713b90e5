"""A battle in the lab. Its cards are the skills, reactions, equipment and items that a recruit can buy."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from msgspec.structs import replace

from shrinehold.battle.bands import outfitting, recruiting
from shrinehold.battle.bands.outfitting import Ware
from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.reactions import Reaction
from shrinehold.battle.definitions.skills import Item
from shrinehold.battle.definitions.units import Monster, UnitClass
from shrinehold.battle.events import Reacted, Used
from shrinehold.battle.game import Battle
from shrinehold.battle.opening import budget_of
from shrinehold.battle.setup import BattleSetup
from shrinehold.battle.terms import Terms
from shrinehold.core import BadSetup, Match
from shrinehold.core.bands import Band, Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.game import Event
from shrinehold_tools.lab.benches.bands import band_without, with_classes
from shrinehold_tools.lab.benches.bench import Bench
from shrinehold_tools.simulation.games import Picks

MOST_WARES = 8  # That one band takes up in the trial of a whole mod.


class KitWatcher:
    def __init__(self, match: Match[Any]) -> None:
        self.picks = [Picks(), Picks()]
        self._units: list[tuple[Picks, Recruit]] = []
        if isinstance(match.game, Battle):  # A run's band changes from battle to battle.
            self._offer(match.game.world.terms)

    def _offer(self, terms: Terms) -> None:
        bands = terms.bands
        self.picks = [Picks(met=sorted({each.kind for each in bands[1].recruits})), Picks()]
        self._units = [(self.picks[side], recruit) for side, band in enumerate(bands) for recruit in band.recruits]
        for (picks, recruit), kit in zip(self._units, terms.kits, strict=True):
            for id in (*recruit.skills, *recruit.items):
                picks.offer(id)
            for id in (*recruit.equipment, *(each.id for each in kit.passives)):  # They work by being had.
                picks.take(id, 0)

    def see(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Used | Reacted) and event.unit < len(self._units):  # No summon was bought.
                id, (picks, _) = event.ability if isinstance(event, Used) else event.reaction, self._units[event.unit]
                if id and id in picks.offered:
                    picks.take(id, 0)


class BattleBench(Bench[BattleSetup]):
    watch = KitWatcher
    tries = "equipment, items, classes, the skills and reactions that they list, and monsters that a mod changes"
    lister = UnitClass
    offered, taken, splits = "carried", "used", ("goal", "terrain")
    method = (
        "In one game of a pair a band without the card meets its own copy. In the other, every recruit of the first "
        "seat who can use the card has it, and the band sells other things to pay for it."
    )

    def cards(self) -> Mapping[str, Ware]:
        sold = (ware for kind in self.content.of(UnitClass) for ware in self._wares(Recruit(name="", kind=kind)))
        return {ware.id: ware for ware in sold if not isinstance(ware, UnitClass)}

    def sides(self) -> Mapping[str, UnitClass]:
        return self.content.of(UnitClass)

    def foes(self) -> Mapping[str, Monster]:
        return {id: each for id, each in self.content.of(Monster).items() if each.is_wild}

    def usual(self, setup: BattleSetup) -> BattleSetup:
        return replace(setup, foes=setup.foes or "band")

    def pair(self, setup: BattleSetup, card: str) -> tuple[BattleSetup, BattleSetup]:
        ware, dice = self.cards()[card], Dice.seeded(setup.seed, "lab")
        band = recruiting.raise_band(self.content, budget_of(self.content, setup), dice)
        recruits = [outfitting.without(self.content, each, ware) for each in band.recruits]
        if not any(ware in self._wares(each) for each in recruits):
            bare = [Recruit(name=recruits[-1].name, kind=kind) for kind in self.content.of(UnitClass)]
            recruits[-1] = dice.pick([each for each in bare if ware in self._wares(each)])
        plain = replace(band, recruits=tuple(recruits))
        fitted = replace(band, recruits=self._fitted(recruits, ware, dice))
        return _against(setup, fitted, plain), _against(setup, plain, plain)

    def side_pair(
        self, setup: BattleSetup, side: str, old: Bench[BattleSetup], *, was: bool
    ) -> tuple[BattleSetup, BattleSetup]:
        plain = band_without(old.content, [side], budget_of(self.content, setup), Dice.seeded(setup.seed, "lab"))
        now = with_classes(self.content, plain, [side], Dice.seeded(setup.seed, "lab", "class"))
        before = with_classes(old.content, plain, [side], Dice.seeded(setup.seed, "lab", "class")) if was else plain
        return _against(setup, now, plain), _against(setup, before, plain)

    def meeting(self, setup: BattleSetup, id: str) -> BattleSetup:
        homes = self.foes()[id].terrains if id in self.foes() else ()
        terrain = setup.terrain or (Dice.seeded(setup.seed, "lab").pick(homes) if homes else None)
        return replace(setup, foes="wild", terrain=terrain)

    def whole_pair(
        self, setup: BattleSetup, changed: Sequence[str], old: Bench[BattleSetup]
    ) -> tuple[BattleSetup, BattleSetup]:
        """Against a band with nothing that is changed, or in every other game against changed monsters."""
        dice, cards = Dice.seeded(setup.seed, "lab"), self.cards()
        gone = [each.address for each in old.content if each.address not in self.content]
        band = band_without(
            old.content, [id for id in old.sides() if id in (*changed, *gone)], budget_of(self.content, setup), dice
        )
        recruits = list(band.recruits)
        for ware in (ware for id, ware in cast(BattleBench, old).cards().items() if id in changed or id in gone):
            recruits = [outfitting.without(old.content, each, ware) for each in recruits]
        if fault := next((fault for each in recruits for fault in outfitting.faults(self.content, each)), None):
            raise BadSetup(fault)
        plain = own = replace(band, recruits=tuple(recruits))
        if classes := dice.shuffled([id for id in changed if id in self.sides()]):
            own = with_classes(self.content, plain, classes, dice)
        for ware in dice.shuffled([cards[id] for id in changed if id in cards])[:MOST_WARES]:
            lacking = [outfitting.without(self.content, each, ware) for each in own.recruits]
            if any(ware in self._wares(each) for each in lacking):
                own = replace(own, recruits=self._fitted(lacking, ware, dice))
        if setup.seed % 2 and any(id in self.foes() for id in changed):
            setup = replace(setup, foes=setup.foes or "wild")
        return _against(setup, own, plain), _against(setup, plain, plain)

    def _fitted(self, plain: Sequence[Recruit], ware: Ware, dice: Dice) -> tuple[Recruit, ...]:
        """As many have the ware as the band can pay for, and at least one. It ends as near its old worth as it can."""
        budget, recruits = self._worth(plain), list(plain)
        for place in dice.shuffled([place for place, each in enumerate(plain) if ware in self._wares(each)]):
            richer = [self._given(each, ware) if index == place else each for index, each in enumerate(recruits)]
            if recruits == list(plain) or self._worth([self._stripped(each, ware) for each in richer]) <= budget:
                recruits = richer
        goods = [(place, id) for place, each in enumerate(recruits) for id in self._goods(each) if id != ware.id]
        for place, id in dice.shuffled(goods):
            poorer = recruits.copy()
            poorer[place] = outfitting.without(self.content, recruits[place], cast(Ware, self.content[id]))
            if abs(self._worth(poorer) - budget) < self._worth(recruits) - budget:
                recruits = poorer
        return tuple(recruits)

    def _given(self, recruit: Recruit, ware: Ware) -> Recruit:
        """It makes room first: a pocket for an item, and no second reaction that would never be set."""
        if isinstance(ware, Reaction) and recruit.reaction:
            recruit = outfitting.without(self.content, recruit, self.content.of(Reaction)[recruit.reaction])
        if isinstance(ware, Item):
            recruit = replace(recruit, items=recruit.items[: rules_of(self.content).pockets - 1])
        return outfitting.given(self.content, recruit, ware)

    def _stripped(self, recruit: Recruit, but: Ware) -> Recruit:
        for id in self._goods(recruit):
            if id != but.id:
                recruit = outfitting.without(self.content, recruit, cast(Ware, self.content[id]))
        return recruit

    def _goods(self, recruit: Recruit) -> tuple[str, ...]:
        """A second class is never sold, as the card may come from it."""
        return (*recruit.skills, *recruit.equipment, *recruit.items)

    def _wares(self, recruit: Recruit) -> Sequence[Ware]:
        """Deep skills and rare equipment too, which are tried as if they were for sale."""
        return list(outfitting.catalogue(self.content, recruit.kind, recruit.second).values())

    def _worth(self, recruits: Sequence[Recruit]) -> int:
        return sum(outfitting.worth(self.content, each) for each in recruits)


def _against(setup: BattleSetup, band: Band, rival: Band) -> BattleSetup:
    """Evenly matched sides show an effect best."""
    return replace(setup, band=band, rival_band=None if setup.foes else rival, goal=setup.goal or "rout")
