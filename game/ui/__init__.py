"""Widgets, panels and the theme."""
