"""A stand-alone Linux folder that holds the engine, Python and a project."""
