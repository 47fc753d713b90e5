"""Worked examples of the siege."""
