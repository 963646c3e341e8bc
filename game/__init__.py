"""Dicebound: a solo roguelike that plays real tabletop rules."""

RELEASE = "0.1.0"
