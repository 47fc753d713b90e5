"""One module for each command, holding its `command`."""
