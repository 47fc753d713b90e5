"""The siege's rules of `try`."""

from shrinehold.siege.examples.armour import ArmourExample
from shrinehold.siege.examples.siege import SiegeExample

RULES = [ArmourExample, SiegeExample]
