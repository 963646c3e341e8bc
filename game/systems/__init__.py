"""The esper processors that do each turn's work."""
