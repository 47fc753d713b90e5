"""The kingdom's rules for `try`."""

from shrinehold.kingdom.examples.kingdom import KingdomExample

RULES = [KingdomExample]
