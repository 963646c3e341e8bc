"""Finding what is wrong with a scenario, without playing it."""
