"""A game over time: history, undo, saves and demo scripts."""
