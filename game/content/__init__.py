"""Reads the files that people write: YAML, Tiled maps and scenarios."""
