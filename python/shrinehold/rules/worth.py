"""What a status, an aura or a trigger is worth to a bot, judged by what it does. It is counted in points of health."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from shrinehold.rules.amounts import Amount, Finder, Formula
from shrinehold.rules.auras import Aura
from shrinehold.rules.dialect import EITHER, ENEMY, FRIEND, Dialect
from shrinehold.rules.effects import Effect
from shrinehold.rules.powers import Powers
from shrinehold.rules.rulebook import Rulebook, Sheet
from shrinehold.rules.triggers import Trigger

CHOSEN = 2  # As a target's side: whichever suits the player who aims.
PASSING = 0.6  # The share of things that pass one test of a selector.
DEEPEST = 3  # Statuses that give statuses are followed this far.


@dataclass(frozen=True)
class Judge:
    book: Rulebook
    target: int = CHOSEN  # The side of `target` and of `them`, seen from the doer.
    subject: int = FRIEND
    stacks: float = 1
    depth: int = 0

    @property
    def dialect(self) -> Dialect:
        return self.book.dialect

    def amount(self, amount: "Amount[Any]") -> float:
        if isinstance(amount, Formula):
            return amount.usual(self)
        return self.stacks if amount == "stacks" else 2 if isinstance(amount, str) else amount

    def odds(self, condition: Finder | None) -> float:
        """That it holds, or that one thing passes it."""
        chance = getattr(condition, "chance", None)
        luck = 1 if chance is None else max(0, min(100, self.amount(chance))) / 100
        return float(luck * PASSING ** (len(getattr(condition, "tests", ())) - (chance is not None)))

    def reach(self, who: str | Finder, usual: str = "everyone") -> tuple[float, float]:
        """How many friends and how many enemies it is likely to find."""
        word = who if isinstance(who, str) else getattr(who, "who", None) or usual
        side, number = self._side(word), self.dialect.who[word].usual
        if not isinstance(who, str):
            number = min(getattr(who, "most", 0) or number, number * self.odds(who))
        return (number, 0) if side == FRIEND else (0, number) if side == ENEMY else (number / 2, number / 2)

    def weigh(self, who: str | Finder, benefit: float) -> float:
        """What it is worth to the doer's side that each of those gets that benefit."""
        friends, enemies = self.reach(who)
        word = who if isinstance(who, str) else getattr(who, "who", None) or "everyone"
        return abs(benefit) * (friends + enemies) if self._side(word) == CHOSEN else benefit * (friends - enemies)

    def effects(self, effects: Iterable[Effect[Any]]) -> float:
        return sum(each.worth(self) * self.odds(each.condition) * self.amount(each.repeat or 1) for each in effects)

    def trigger(self, trigger: Trigger[Any, Any], share: float = 1) -> float:
        """Over its bearer's life, or over that share of it."""
        moment = self.dialect.moments[trigger.when]
        of = trigger.of or moment.of
        subject = self._side(of if isinstance(of, str) else getattr(of, "who", None) or "everyone")
        subject = EITHER if subject == CHOSEN else subject
        target = subject * moment.other_side if moment.other else subject
        often = moment.often * (sum(self.reach(of)) if trigger.of else 1) * self.odds(trigger.condition)
        often = often / (trigger.every or 1) * (1 if trigger.when in ("applied", "expired") else share)
        if trigger.limit:
            often = min(often, trigger.limit * (1 if trigger.per == "game" else self.dialect.lifetime))
        return often * replace(self, target=target, subject=subject).effects(trigger.effects)

    def aura(self, aura: Aura[Any]) -> float:
        stats, benefit = self.dialect.stats, -sum(self.dialect.deeds[each].loss for each in aura.forbids)
        for word in aura.touches:
            if (word in stats or word not in self.dialect.deeds) and (stat := stats[word]).worth:
                number = stat.usual + self.amount(aura.adds.get(word, 0))
                number *= self.amount(aura.scales.get(word, 100)) / 100
                number = max(number, self.amount(aura.at_least[word])) if word in aura.at_least else number
                number = min(number, self.amount(aura.at_most[word])) if word in aura.at_most else number
                benefit += stat.worth * (number - stat.usual)
        benefit += self.status(aura.status, 1, self.dialect.lifetime) if aura.status else 0
        return replace(self, target=ENEMY).weigh(aura.to or "self", benefit) * self.odds(aura.condition)

    def status(self, id: str, stacks: float, lasts: float | None) -> float:
        """To its bearer. Without `lasts`, for as long as the status says."""
        status = self.book.statuses.get(id)
        if status is None or self.depth >= DEEPEST:
            return 0
        lasts = status.lasts if lasts is None else lasts
        share = 1 if lasts is None else min(1, max(0.5, lasts) / self.dialect.lifetime)
        inner = replace(self, stacks=min(stacks, status.max_stacks), depth=self.depth + 1)
        shelter = sum(0.2 if self.book.harmful(each) else -0.2 for each in status.immune)
        return inner.powers(status.powers, share) + shelter * share

    def powers(self, powers: Powers, share: float = 1) -> float:
        """To their bearer's side."""
        keywords = sum(self.status(id, stacks, self.dialect.lifetime) for id, stacks in powers.keywords.items())
        auras = sum(map(self.aura, powers.auras))
        return (keywords + auras) * share + sum(self.trigger(each, share) for each in powers.triggers)

    def sheet(self, sheet: Sheet) -> float:
        """All that one thing has, as if it had it for good."""
        auras = {id(each.aura): each for listed in (sheet.auras, *sheet.changes.values()) for each in listed}
        listeners = [each for listed in sheet.listeners.values() for each in listed]
        return sum(replace(self, stacks=each.stacks).aura(each.aura) for each in auras.values()) + sum(
            replace(self, stacks=each.stacks).trigger(each.trigger) for each in listeners
        )

    def _side(self, word: str) -> int:
        if word in ("target", "them", "it"):
            return self.target
        if word == "source":
            return EITHER
        return self.subject if word == "subject" else self.dialect.who[word].side
