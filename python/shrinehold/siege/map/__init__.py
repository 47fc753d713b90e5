"""The land, the road over it, and what may be placed where."""
