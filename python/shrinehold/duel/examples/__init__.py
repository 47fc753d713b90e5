"""The duel's rules for `try`."""

from shrinehold.duel.examples.attack import AttackExample
from shrinehold.duel.examples.duel import DuelExample
from shrinehold.duel.examples.hearts import HeartsExample

RULES = [DuelExample, HeartsExample, AttackExample]
