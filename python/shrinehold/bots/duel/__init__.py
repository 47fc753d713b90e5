"""Bots for the duel. They are given a view, and so know only what their player may."""
