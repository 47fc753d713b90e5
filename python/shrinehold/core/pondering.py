"""Thinking that can be done in slices."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")


def concluded(thought: Generator[object, None, T]) -> T:
    """Thinks it through at once."""
    while True:
        try:
            next(thought)
        except StopIteration as end:
            conclusion: T = end.value
            return conclusion
