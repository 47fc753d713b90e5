"""The files that a translator starts from."""
