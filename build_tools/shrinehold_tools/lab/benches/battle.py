"""A battle in the lab. Its cards are the skills, reactions, equipment and items that a recruit can buy."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from msgspec.structs import replace

from shrinehold.battle import levies, outfitting
from shrinehold.battle.definitions.skills import Item, Reaction
from shrinehold.battle.definitions.units import UnitClass
from shrinehold.battle.events import Reacted, Used
from shrinehold.battle.game import Battle
from shrinehold.battle.opening import USUAL_BUDGET
from shrinehold.battle.outfitting import Ware
from shrinehold.core import Match, Setup
from shrinehold.core.bands import Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.game import Event
from shrinehold_tools.lab.benches.bench import Bench
from shrinehold_tools.simulation.games import Picks


class KitWatcher:
    def __init__(self, match: Match[Any]) -> None:
        bands = cast(Battle, match.game).fight.terms.bands
        self.picks = [Picks(), Picks()]
        self._units = [(self.picks[side], recruit) for side, band in enumerate(bands) for recruit in band.recruits]
        for picks, recruit in self._units:
            for id in (*recruit.skills, *recruit.items):
                picks.offer(id)
            for id in recruit.equipment:  # It works by being worn.
                picks.take(id, 0)

    def see(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Used | Reacted):
                id, (picks, _) = event.ability if isinstance(event, Used) else event.reaction, self._units[event.unit]
                if id and id in picks.offered:
                    picks.take(id, 0)


class BattleBench(Bench):
    watch = KitWatcher
    tries = "equipment, items, and the skills and reactions that a class lists"
    offered, taken, splits = "carried", "used", ("goal", "terrain")
    method = (
        "In one game of a pair a band without the card meets its own copy. In the other, every recruit of the first "
        "seat who can use the card has it, and the band sells other things to pay for it."
    )

    def cards(self) -> Mapping[str, Ware]:
        sold = (ware for kind in self.content.of(UnitClass) for ware in self._wares(Recruit(name="", kind=kind)))
        return {ware.id: ware for ware in sold if not isinstance(ware, UnitClass)}

    def usual(self, setup: Setup) -> Setup:
        return replace(setup, foes=setup.foes or "band")

    def pair(self, setup: Setup, card: str) -> tuple[Setup, Setup]:
        ware, dice = self.cards()[card], Dice.seeded(setup.seed, "lab")
        band = levies.raise_band(self.content, setup.budget or USUAL_BUDGET, dice)
        recruits = [outfitting.without(self.content, each, ware) for each in band.recruits]
        if not any(ware in self._wares(each) for each in recruits):
            bare = [Recruit(name=recruits[-1].name, kind=kind) for kind in self.content.of(UnitClass)]
            recruits[-1] = dice.pick([each for each in bare if ware in self._wares(each)])
        plain = replace(band, recruits=tuple(recruits))
        # Evenly matched sides show a card's effect best.
        without = replace(setup, band=plain, rival_band=None if setup.foes else plain, goal=setup.goal or "rout")
        return replace(without, band=replace(band, recruits=self._fitted(recruits, ware, dice))), without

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
            recruit = replace(recruit, items=recruit.items[: outfitting.POCKETS - 1])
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
        return outfitting.wares(self.content, recruit)

    def _worth(self, recruits: Sequence[Recruit]) -> int:
        return sum(outfitting.worth(self.content, each) for each in recruits)
