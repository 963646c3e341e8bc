"""One game in progress, and its save file."""
