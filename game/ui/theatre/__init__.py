"""Watching a show on the map screen."""
