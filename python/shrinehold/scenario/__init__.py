"""What the hand-made levels of all modes have in common."""
