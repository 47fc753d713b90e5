"""The flags that start a game. The command line and the exported game read the same ones."""
