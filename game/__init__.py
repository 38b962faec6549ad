"""Hexside: a simulator for hex-map and tabletop games."""
