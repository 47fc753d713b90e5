"""The world as a seed makes it: land, rivers, regions and names."""
