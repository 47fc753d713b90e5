"""Chance that a seed repeats anywhere: SplitMix64, whose whole state is one number."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

from shrinehold.core.stored import Stored

T = TypeVar("T")
MASK = 2**64 - 1


class Dice(Stored):
    state: int

    @classmethod
    def seeded(cls, *names: int | str) -> "Dice":
        """Dice of their own for each purpose, so that rolling one set never shifts another."""
        return cls(int.from_bytes(hashlib.sha256(repr(names).encode()).digest()[:8], "big"))

    def below(self, limit: int) -> int:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & MASK
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & MASK
        return (mixed ^ mixed >> 31) * limit >> 64

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + self.below(high - low + 1)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        left = list(options)
        return [left.pop(self.below(len(left))) for _ in options]

    def draw(self, weighted: Sequence[tuple[T, int]], count: int = 1) -> list[T]:
        """Up to `count` different options, each as likely as its weight says."""
        left = [each for each in weighted if each[1] > 0]
        drawn: list[T] = []
        while left and len(drawn) < count:
            roll, index = self.below(sum(weight for _, weight in left)), 0
            while (roll := roll - left[index][1]) >= 0:
                index += 1
            drawn.append(left.pop(index)[0])
        return drawn
