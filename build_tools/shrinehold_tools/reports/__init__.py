"""Diagnostics, written out for a person or for a program."""
