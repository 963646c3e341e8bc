"""The arena: any two sides, fought over and over by the engine's own minds."""
