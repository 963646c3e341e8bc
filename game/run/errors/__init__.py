"""Errors of the game's own: catching a hang, and reporting what led to one."""
