"""Attacks and raids: who fights, at what odds, and what changes hands."""
