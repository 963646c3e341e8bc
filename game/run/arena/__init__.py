"""Bouts between any two sides, and the sheets of those who fight them."""
