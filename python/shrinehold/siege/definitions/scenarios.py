"""The siege's hand-made levels."""

from shrinehold.scenario.scenarios import Scenario


class SiegeScenario(Scenario, frozen=True, kw_only=True, tag="siege"):
    """A hand-made siege."""
