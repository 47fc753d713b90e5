"""Raising a band for a skirmish, and leading it on to the next."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from shrinehold.battle.aftermath import Aftermath, Mercenary
from shrinehold.battle.bands import recruiting
from shrinehold.battle.bands.outfitting import Purse, worth
from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.units import UnitClass
from shrinehold.battle.setup import BattleSetup
from shrinehold.content.library import Content
from shrinehold.core.bands import MOST_FIGHTERS, Band, Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.game import Refused
from shrinehold.core.language import tr
from shrinehold.core.setup import MAX_BUDGET, MAX_SEED

QUARTERS = MOST_FIGHTERS


@dataclass
class Muster:
    """Each method raises Refused, and then has changed nothing."""

    content: Content
    purse: Purse
    dice: Dice
    recruits: list[Recruit] = field(default_factory=list)
    mercenaries: list[Mercenary] = field(default_factory=list)
    _discounts: dict[str, int] = field(default_factory=dict)  # By name: what was never paid is not paid back.

    @classmethod
    def on_budget(cls, content: Content, budget: int, dice: Dice) -> "Muster":
        return cls(content, Purse({"money": budget}, skirmish=True), dice)

    @classmethod
    def after(cls, content: Content, budget: int, band: Band, aftermath: Aftermath, dice: Dice) -> "Muster":
        """Between skirmishes all wounds heal and the fallen get up again, but used items are gone."""
        unspent = max(0, budget - sum(worth(content, each) for each in band.recruits))
        muster = cls.on_budget(content, unspent + aftermath.spoils, dice)
        muster.recruits = [replace(each, wounds=0) for each in (*aftermath.recruits, *aftermath.tamed)]
        muster.mercenaries = list(aftermath.mercenaries)
        return muster

    @property
    def money(self) -> int:
        return self.purse.stores["money"]

    @property
    def wealth(self) -> int:
        return self.money + sum(worth(self.content, each) for each in self.recruits)

    def band(self) -> Band:
        if not self.recruits:
            raise Refused(tr("Recruit somebody first."))
        return Band(recruits=tuple(self.recruits), quarters=QUARTERS)

    def cannot_take(self, price: int) -> str | None:
        if len(self.recruits) >= QUARTERS:
            return tr("There are no free quarters.")
        return self.purse.lacking({"money": price})

    def recruit(self, unit_class: UnitClass) -> None:
        taken = [each.name for each in (*self.recruits, *(offer.recruit for offer in self.mercenaries))]
        name = recruiting.fresh_name(self.content, self.dice, taken)
        self._take(Recruit(name=name, kind=unit_class.id), sum(unit_class.cost.values()))

    def hire(self, mercenary: Mercenary) -> None:
        self._take(*mercenary)
        self.mercenaries.remove(mercenary)

    def refund(self, recruit: Recruit) -> int:
        """A monster is set free, not sold."""
        if recruit.kind not in self.content.of(UnitClass):
            return 0
        return max(0, worth(self.content, recruit) - self._discounts.get(recruit.name, 0))

    def dismiss(self, place: int) -> None:
        self.purse.pay({"money": -self.refund(self.recruits.pop(place))})

    def disband(self) -> None:
        while self.recruits:
            self.dismiss(0)

    def suggest(self) -> None:
        """Spends the money on a made-up band, in place of this one."""
        self.disband()
        for recruit in recruiting.raise_band(self.content, self.money, self.dice).recruits:
            self._take(recruit, worth(self.content, recruit))

    def _take(self, recruit: Recruit, price: int) -> None:
        if refusal := self.cannot_take(price):
            raise Refused(refusal)
        self.purse.pay({"money": price})
        self.recruits.append(recruit)
        self._discounts[recruit.name] = worth(self.content, recruit) - price


def march_on(content: Content, last: BattleSetup, band: Band, aftermath: Aftermath) -> tuple[BattleSetup, Muster]:
    """The next skirmish, and the band that goes to it. Its foes' budget follows what the band is now worth."""
    rules, seed = rules_of(content), (last.seed + 1) % MAX_SEED
    muster = Muster.after(content, last.budget or rules.budget, band, aftermath, Dice.seeded(seed, "muster"))
    budget = max(1, min(MAX_BUDGET, muster.wealth * rules.march_percent // 100))
    return replace(last, seed=seed, budget=budget, terrain=None, goal=None, band=None, rival_band=None), muster
