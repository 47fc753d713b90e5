"""What the authored levels of all modes have in common."""
