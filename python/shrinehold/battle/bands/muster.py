"""Raising and outfitting a band, before a skirmish or in a run's camp."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from msgspec.structs import replace

from shrinehold.battle.aftermath import Mercenary
from shrinehold.battle.bands import outfitting, recruiting, veterans
from shrinehold.battle.bands.outfitting import Purse, Ware, worth
from shrinehold.battle.definitions.reactions import Reaction
from shrinehold.battle.definitions.skills import Item
from shrinehold.battle.definitions.units import UnitClass
from shrinehold.battle.opening import budget_of
from shrinehold.battle.run.actions import Buy, Dismiss, Enlist, Hire, MusterAction, Promote, Rename, Sell, Suggest, Wear
from shrinehold.battle.setup import BattleSetup
from shrinehold.content.library import Content
from shrinehold.core.bands import MOST_FIGHTERS, Band, Recruit
from shrinehold.core.dice import Dice
from shrinehold.core.game import Action, Refused
from shrinehold.core.language import tr
from shrinehold.core.setup import HUMAN, Setup

QUARTERS = MOST_FIGHTERS
# For each level of a skirmish, its bot and the difficulty that sets the foes' budget.
OPPONENTS = {"easy": ("greedy", "easy"), "normal": ("greedy", "normal"), "hard": ("lookahead", "normal")}


@dataclass
class Muster:
    """Each method raises Refused, and then has changed nothing."""

    content: Content
    purse: Purse
    dice: Dice
    recruits: list[Recruit] = field(default_factory=list)
    mercenaries: list[Mercenary] = field(default_factory=list)
    stash: list[str] = field(default_factory=list)  # Rare equipment that nobody wears.
    quarters: int = QUARTERS

    @classmethod
    def on_budget(cls, content: Content, budget: int, dice: Dice) -> "Muster":
        return cls(content, Purse({"money": budget}, skirmish=True), dice)

    @property
    def money(self) -> int:
        return self.purse.stores["money"]

    def band(self) -> Band:
        if not self.recruits:
            raise Refused(tr("Recruit somebody first."))
        return Band(recruits=tuple(self.recruits), quarters=self.quarters)

    def cannot_take(self, price: int) -> str | None:
        if len(self.recruits) >= self.quarters:
            return tr("There are no free quarters.")
        return self.purse.lacking({"money": price})

    def legal(self) -> list[Action]:
        """All that `apply` takes, but for renaming. Those of one sort come together."""
        content, units = self.content, list(enumerate(self.recruits))
        prices = {id: sum(each.cost.values()) for id, each in content.of(UnitClass).items()}
        finds = dict.fromkeys(self.stash)
        return [
            *(Enlist(id) for id, price in prices.items() if not self.cannot_take(price)),
            *(Hire(at) for at, each in enumerate(self.mercenaries) if not self.cannot_take(each.price)),
            *(Buy(at, ware.id) for at, each in units for ware in self._affordable(each)),
            *(Wear(at, id) for at, each in units for id in finds if outfitting.can_wear(content, each, id)),
            *(Promote(at, one.id) for at, each in units for one in veterans.promotions_for(content, each)),
            *(Sell(at, id) for at, each in units for id in dict.fromkeys(outfitting.owned(each))),
            *(Dismiss(at) for at, _ in units if self._can_dismiss),
            *([Suggest()] if self._can_suggest else []),
        ]

    def apply(self, action: MusterAction) -> None:
        content = self.content
        if isinstance(action, Enlist) and action.kind in content.of(UnitClass):
            self.recruit(content.of(UnitClass)[action.kind])
        elif isinstance(action, Hire) and 0 <= action.offer < len(self.mercenaries):
            self.hire(self.mercenaries[action.offer])
        elif isinstance(action, Suggest):
            self.suggest()
        elif isinstance(action, Enlist | Hire) or not 0 <= action.place < len(self.recruits):
            raise Refused(tr("There is nobody like that."))
        elif isinstance(action, Dismiss):
            self.dismiss(action.place)
        else:
            old = self.recruits[action.place]
            new = self._changed(old, action)
            self.purse.pay(self.purse.bill(content, old, new))
            if isinstance(action, Wear):
                self.stash.remove(action.find)
            self.stash += outfitting.rare_pieces_lost(content, old, new)
            self.recruits[action.place] = new

    def fresh_name(self) -> str:
        return recruiting.fresh_name(self.content, self.dice, self._names)

    def recruit(self, unit_class: UnitClass) -> None:
        if refusal := self.cannot_take(price := sum(unit_class.cost.values())):
            raise Refused(refusal)
        self._take(Recruit(name=self.fresh_name(), kind=unit_class.id), price)

    def hire(self, mercenary: Mercenary) -> None:
        self._take(*mercenary)
        self.mercenaries.remove(mercenary)

    def refund(self, recruit: Recruit) -> int:
        """A monster is set free, not sold."""
        if recruit.kind not in self.content.of(UnitClass) or not self.purse.refunds:
            return 0
        return worth(self.content, recruit)

    def dismiss(self, place: int) -> None:
        if not self._can_dismiss:
            raise Refused(tr("Somebody has to fight."))
        gone = self.recruits.pop(place)
        self.stash += outfitting.rare_pieces_lost(self.content, gone, replace(gone, equipment=()))
        self.purse.pay({"money": -self.refund(gone)})

    def disband(self) -> None:
        while self.recruits:
            self.dismiss(0)

    def suggest(self) -> None:
        """Spends the money on a suggested band, in place of this one."""
        if not self._can_suggest:
            raise Refused(tr("The band has set out, and nothing is paid back."))
        self.disband()
        for recruit in recruiting.suggested_band(self.content, self.money, self.dice, self.quarters).recruits:
            if not self.cannot_take(price := worth(self.content, recruit)):
                self._take(recruit, price)

    @property
    def _can_suggest(self) -> bool:
        return self.purse.refunds

    @property
    def _can_dismiss(self) -> bool:
        return self.purse.refunds or len(self.recruits) > 1

    @property
    def _names(self) -> list[str]:
        return [each.name for each in (*self.recruits, *(offer.recruit for offer in self.mercenaries))]

    def _changed(self, recruit: Recruit, action: Buy | Sell | Wear | Promote | Rename) -> Recruit:
        content = self.content
        if isinstance(action, Rename):
            return veterans.renamed(recruit, action.name, self._names)
        if isinstance(action, Promote):
            return veterans.promoted(content, recruit, action.promotion)
        if isinstance(action, Wear):
            if action.find not in self.stash:
                raise Refused(tr("The band has found no such thing."))
            return outfitting.wearing(content, recruit, action.find)[0]
        if isinstance(action, Sell):
            if action.ware not in outfitting.owned(recruit) or not isinstance(ware := content[action.ware], Ware):
                raise Refused(tr("{unit} does not have that.", unit=recruit.name))
            return outfitting.without(content, recruit, ware)
        for skill, why in outfitting.out_of_reach(content, recruit):
            if skill.id == action.ware:
                raise Refused(why)
        if wanted := [each for each in outfitting.wares(content, recruit) if each.id == action.ware]:
            return self._bought(recruit, wanted[0])
        raise Refused(tr("{unit} cannot use that.", unit=recruit.name))

    def _bought(self, recruit: Recruit, ware: Ware) -> Recruit:
        if ware.id == recruit.reaction or (
            ware.id in outfitting.owned(recruit) and not isinstance(ware, Item | Reaction)
        ):
            raise Refused(tr("{unit} has that already.", unit=recruit.name))
        return outfitting.given(self.content, recruit, ware)

    def _affordable(self, recruit: Recruit) -> Iterator[Ware]:
        for ware in outfitting.wares(self.content, recruit):
            with suppress(Refused):
                if not self.purse.lacking(self.purse.bill(self.content, recruit, self._bought(recruit, ware))):
                    yield ware

    def _take(self, recruit: Recruit, price: int) -> None:
        if refusal := self.cannot_take(price):
            raise Refused(refusal)
        self.purse.pay({"money": price})
        self.recruits.append(recruit)


def skirmish_setup(setup: Setup) -> BattleSetup:
    """As the lobby offers it, with the bot and the budget that its difficulty stands for."""
    own = BattleSetup.of(setup)
    level = OPPONENTS.get(own.difficulty) if own.opponent == "greedy" else None
    opponent, difficulty = level or (own.opponent, "normal")
    return replace(own, foes=own.foes or "wild", opponent=opponent, difficulty=difficulty)


def level_of_skirmish(setup: BattleSetup) -> str | None:
    """None, if it has an opponent that no level stands for."""
    return next((level for level, foe in OPPONENTS.items() if foe == (setup.opponent, setup.difficulty)), None)


def fight_setup(content: Content, setup: BattleSetup, musters: Sequence[Muster]) -> BattleSetup:
    """With the first seat's band, and a friend's if one takes the other. Raises Refused."""
    band, rival = musters[0].band(), musters[1].band() if setup.opponent == HUMAN else None
    names = [each.name for each in band.recruits]
    return replace(setup, band=band, rival_band=recruiting.renamed(content, rival, names) if rival else None)


def musters_for(content: Content, setup: BattleSetup) -> tuple[Muster, ...]:
    """One for each seat, with a suggested band."""
    budget = budget_of(content, setup)
    musters = tuple(Muster.on_budget(content, budget, Dice.seeded(setup.seed, "muster", side)) for side in (0, 1))
    for muster in musters:
        muster.suggest()
    return musters
