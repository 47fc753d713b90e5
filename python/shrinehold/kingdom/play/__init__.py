"""The course of a game: its opening, its rounds, the orders, the events and the rivals."""
