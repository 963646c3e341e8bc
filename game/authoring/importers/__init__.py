"""Turning maps made in other tools into scenarios."""
