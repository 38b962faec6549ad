"""Hexside: a simulator for hex-map and tabletop games."""

VERSION = "1.1.0"
