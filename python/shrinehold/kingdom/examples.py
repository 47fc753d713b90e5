"""Worked examples of a kingdom."""

from shrinehold.rules.examples import Example

RULES: list[type[Example]] = []
