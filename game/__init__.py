"""Dicebound: a solo roguelike that plays real tabletop rules."""
