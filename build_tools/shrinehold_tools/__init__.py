"""The `shrinehold` command: check, generate, play and export."""
