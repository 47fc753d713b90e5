"""Resources, cards, workers and levels."""
