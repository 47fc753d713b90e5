"""The kingdom's hand-made levels."""

from shrinehold.scenario.scenarios import Scenario


class KingdomScenario(Scenario, frozen=True, kw_only=True, tag="kingdom"):
    """A hand-made kingdom."""
