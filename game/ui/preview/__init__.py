"""The page on which an author watches a scenario take shape."""
