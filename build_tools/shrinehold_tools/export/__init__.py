"""A stand-alone folder that holds the engine, Python and a project, for Linux or for Windows."""
