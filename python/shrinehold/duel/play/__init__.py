"""What happens in a duel, and what may."""
