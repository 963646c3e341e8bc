"""Runs that have ended: their records, luck and obituaries."""
