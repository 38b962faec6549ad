"""Draws the wargames scenery and lays out the tables: `python -m sprites.source.tables`."""
