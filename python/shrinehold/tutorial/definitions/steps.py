from shrinehold.scenario.steps import Point

__all__ = ["Point"]
