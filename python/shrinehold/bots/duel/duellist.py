"""What every duel bot has: dice of its own, which a save keeps."""

import msgspec

from shrinehold.core.dice import Dice


class Duellist:
    def __init__(self, seed: int) -> None:
        self.dice = Dice.seeded(seed, "duellist")

    def memory(self) -> bytes:
        return msgspec.msgpack.encode(self.dice)

    def recall(self, memory: bytes) -> None:
        self.dice = msgspec.msgpack.decode(memory, type=Dice)
