"""Finding, ordering and building mods, for the running game and the command line alike."""
