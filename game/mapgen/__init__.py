"""Laying out a level from its plan and a seed."""
