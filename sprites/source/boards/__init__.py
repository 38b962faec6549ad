"""Draws the board tilesets and the maps made of them: `python -m sprites.source.boards`."""
