"""A run's file: writing it, reading it, listing and replaying it."""
