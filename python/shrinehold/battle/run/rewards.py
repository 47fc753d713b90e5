"""What a band chooses from after a win."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from shrinehold.battle.bands import outfitting, recruiting, veterans
from shrinehold.battle.bands.levels import level_of
from shrinehold.battle.bands.muster import Muster
from shrinehold.battle.definitions.constants import rules_of
from shrinehold.battle.definitions.units import Equipment, UnitClass
from shrinehold.battle.run.charter import Charter
from shrinehold.content.definition import Text
from shrinehold.content.library import Content
from shrinehold.content.wording import phrase
from shrinehold.core.bands import Count, Recruit
from shrinehold.core.language import later, tr
from shrinehold.core.stored import StoredValue

Sort = Literal["money", "find", "training", "rest", "recruit", "surgeon"]
PROMISED: tuple[Sort, ...] = ("money", "find", "training", "rest")  # Those that the road can show beforehand.
NAMES: dict[Sort, str] = {
    "money": later("A purse"),
    "find": later("Rare equipment"),
    "training": later("A drill master"),
    "rest": later("An inn"),
    "recruit": later("A volunteer"),
    "surgeon": later("A surgeon"),
}
_ODDS: dict[Sort, int] = {"money": 4, "find": 1, "training": 4, "rest": 3, "recruit": 2, "surgeon": 2}


class Reward(StoredValue, frozen=True, omit_defaults=True):
    sort: Sort
    amount: Count = 0
    find: str | None = None
    recruit: Recruit | None = None

    def title(self, content: Content) -> str:
        return tr(content[self.find].name) if self.find else self.recruit.name if self.recruit else tr(NAMES[self.sort])

    def text(self, content: Content) -> Text:
        if self.find:
            return content[self.find].text(content)
        if self.recruit:
            kind, level = tr(content[self.recruit.kind].name), level_of(content, self.recruit)
            return phrase("A level {n} {kind} joins you for free.", kind=kind, n=level)
        if self.sort == "money":
            return phrase("{n} money.", n=self.amount)
        if self.sort == "training":
            return phrase("Each unit gains {n} experience.", n=self.amount)
        if self.sort == "rest":
            return phrase("Every wound heals, and each unit gains {n} experience.", n=self.amount)
        return phrase("Every scar is gone.")


def offer(charter: Charter, muster: Muster, promised: Sort, *, richer: bool) -> tuple[Reward, ...]:
    """The promised one first. Nothing else is offered that the band has no use for."""
    recruits, finds = muster.recruits, _finds(charter, muster)
    usable: dict[Sort, object] = {
        "find": finds,
        "rest": any(each.wounds for each in recruits),
        "recruit": len(recruits) < muster.quarters,
        "surgeon": any(each.scars for each in recruits),
    }
    sure: list[Sort] = [promised, "find"] if richer else [promised]
    sorts = [each for each in dict.fromkeys(sure) if each != "find" or finds][: charter.rewards]
    others = [(sort, odds) for sort, odds in _ODDS.items() if sort not in sorts and usable.get(sort, True)]
    sorts += muster.dice.draw(others, charter.rewards - len(sorts))
    percent = charter.rules.richer_percent if richer else 100
    return tuple(_reward(charter, muster, sort, finds, percent) for sort in sorts)


def give(muster: Muster, reward: Reward) -> None:
    muster.stash += [reward.find] if reward.find else []
    muster.recruits += [reward.recruit] if reward.recruit else []
    if reward.sort == "money":
        muster.purse.pay({"money": -reward.amount})
    for place, recruit in enumerate(muster.recruits):
        if reward.sort in ("training", "rest"):
            recruit = veterans.trained_by(muster.content, recruit, reward.amount, muster.dice)
        wounds, scars = recruit.wounds * (reward.sort != "rest"), recruit.scars * (reward.sort != "surgeon")
        muster.recruits[place] = replace(recruit, wounds=wounds, scars=scars)


def _reward(charter: Charter, muster: Muster, sort: Sort, finds: Sequence[str], percent: int) -> Reward:
    rules = charter.rules
    if sort == "find":
        return Reward(sort, find=muster.dice.pick(finds))
    if sort == "recruit":
        return Reward(sort, recruit=_volunteer(muster))
    amounts = {"money": rules.money, "training": rules.training, "rest": rules.training // 3}
    return Reward(sort, amounts.get(sort, 0) * percent // 100)


def _finds(charter: Charter, muster: Muster) -> list[str]:
    """Those that somebody could wear, and that the band does not have."""
    content, had = charter.content, {*muster.stash, *(id for each in muster.recruits for id in each.equipment)}
    rare = [id for id, each in content.of(Equipment).items() if each.rare and id not in (*had, *charter.setup.locked)]
    return [id for id in rare if any(outfitting.can_wear(content, each, id) for each in muster.recruits)]


def _volunteer(muster: Muster) -> Recruit:
    """A level behind the band's least experienced, so that it never benches a founder."""
    content, dice = muster.content, muster.dice
    recruit = Recruit(name=muster.fresh_name(), kind=dice.pick(list(content.of(UnitClass))))
    level = min(level_of(content, each) for each in muster.recruits) - 1
    recruit = recruiting.trained(content, recruit, rules_of(content).recruit_budget, dice)
    return veterans.seasoned(content, recruit, level, dice)
