"""Showing and playing a board."""
