"""Siege: card tower defence."""
