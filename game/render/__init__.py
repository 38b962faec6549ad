"""Draws maps, tokens and overlays on any Surface."""
