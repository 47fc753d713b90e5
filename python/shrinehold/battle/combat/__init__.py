"""What can happen to a unit. Verbs and the rules of a turn both build on this."""
