"""What the random bots share."""

import msgspec

from shrinehold.core.dice import Dice


class RollingBot:
    """It has dice of its own, which a save keeps."""

    def __init__(self, seed: int) -> None:
        self.dice = Dice.seeded(seed, "random bot")

    def memory(self) -> bytes:
        return msgspec.msgpack.encode(self.dice)

    def recall(self, memory: bytes) -> None:
        self.dice = msgspec.msgpack.decode(memory, type=Dice)
