"""What a kingdom is made of."""
