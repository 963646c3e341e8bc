"""The d6 aptitude game: hit points first, then the aptitudes themselves."""
