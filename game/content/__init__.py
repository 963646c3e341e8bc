"""Typed data, and its loading from files."""
