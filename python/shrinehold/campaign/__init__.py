"""Joins the four modes: the kingdom asks for an encounter, a mode plays it, and the result goes back."""
