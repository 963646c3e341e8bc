"""Automatic players, and simulations that use them."""
