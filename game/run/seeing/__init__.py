"""What the hero can see and foresee, for screens and bots."""
