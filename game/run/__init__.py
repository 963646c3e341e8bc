"""One game in progress, and all that is built on one without a screen."""
