"""The player's own files: settings, keys and heroes."""
