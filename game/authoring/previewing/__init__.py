"""A scenario as its author sees it: whole, and with its problems."""
