"""Entities, the level, sight and paths."""
