"""Otherworldly Warlocks: a d20, wounds, boons and hindrances."""
