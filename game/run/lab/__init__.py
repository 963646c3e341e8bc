"""Trying one procedure with inputs of one's own, apart from any run."""
