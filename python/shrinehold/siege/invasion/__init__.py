"""Who comes on each day."""
