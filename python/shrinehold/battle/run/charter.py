"""The rules of one run: the content's, with the rungs of the ladder counted in."""

from dataclasses import dataclass

from shrinehold.battle.definitions.runs import BattleRung, RunRules
from shrinehold.battle.opening import budget_of
from shrinehold.battle.setup import BattleSetup
from shrinehold.content.ladder import climbed
from shrinehold.content.library import Content
from shrinehold.core.game import BadSetup


@dataclass(frozen=True)
class Charter:
    content: Content
    setup: BattleSetup
    rules: RunRules
    rungs: list[BattleRung]

    @classmethod
    def of(cls, content: Content, setup: BattleSetup) -> "Charter":
        """Raises BadSetup."""
        if "battle_run" not in content.of(RunRules):
            raise BadSetup("these definitions have no `battle_run`")
        return cls(content, setup, content.of(RunRules)["battle_run"], climbed(content.of(BattleRung), setup))

    @property
    def money(self) -> int:
        """With which a band is raised."""
        return budget_of(self.content, self.setup) * max(10, 100 - sum(each.less_money for each in self.rungs)) // 100

    @property
    def quarters(self) -> int:
        """A band that marches on from a skirmish leaves nobody behind."""
        brought = len(self.setup.band.recruits) if self.setup.band else 1
        return max(brought, self.rules.quarters - sum(each.fewer_quarters for each in self.rungs))

    @property
    def retreats(self) -> int:
        return max(0, self.rules.retreats - sum(each.fewer_retreats for each in self.rungs))

    @property
    def healing(self) -> int:
        return max(0, self.rules.healing - sum(each.less_healing for each in self.rungs))

    @property
    def rewards(self) -> int:
        return max(1, self.rules.rewards - sum(each.fewer_rewards for each in self.rungs))
