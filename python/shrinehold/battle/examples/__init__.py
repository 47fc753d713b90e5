"""The battle's rules of `try`."""

from shrinehold.battle.examples.battle import BattleExample
from shrinehold.battle.examples.turn_order import TurnOrderExample

RULES = [TurnOrderExample, BattleExample]
