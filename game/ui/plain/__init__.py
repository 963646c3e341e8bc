"""The game as typed commands and lines of text. Nothing here imports Textual or rich."""
