"""Rolls, their records and their exact odds."""
