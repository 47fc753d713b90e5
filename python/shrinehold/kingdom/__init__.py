"""The kingdom's rules. It asks for encounters and takes their reports; the campaign has them played."""
