"""The scenario editor, and the scenes that lead to it."""
