"""Many games without the engine: in this process, on every core, or on a cluster."""
