"""The battle's hand-made levels."""

from shrinehold.scenario.scenarios import Scenario


class BattleScenario(Scenario, frozen=True, kw_only=True, tag="battle"):
    """A hand-made battle."""
