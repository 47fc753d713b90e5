"""The hexes of a battle: sets of them, what can be seen from each, and making a field from a seed."""
