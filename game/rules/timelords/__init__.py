"""TimeLords combat: d20 roll-under, one-second phases, facing and hit locations."""
