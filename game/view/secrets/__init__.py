"""Showing hidden units, fog and shroud, and choosing whose knowledge the window shows."""
