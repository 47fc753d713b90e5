from shrinehold.scenario.scenarios import Scenario as Tutorial

__all__ = ["Tutorial"]
