"""The board: its cells, its tiles, and how entities get about on it."""
