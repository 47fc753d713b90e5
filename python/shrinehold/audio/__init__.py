"""The synthesiser: from the descriptions in `content.sound` to samples. The same content gives the same samples."""

RATE = 32_000  # Samples in a second.
