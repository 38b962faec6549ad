"""Bounds on what a file may ask for: far above real use, and checked before anything is allocated."""

YAML_BYTES = 2 << 20
YAML_DEPTH = 40
YAML_VALUES = 200_000
"""Counted with every alias expanded."""

MAP_BYTES = 256 << 20
MAP_DEPTH = 100
MAP_CELLS = 16_000_000
"""In one layer."""
MAP_CELLS_IN_ALL = 100_000_000
IMAGE_PIXELS = 100_000_000
TOKEN_BYTES = 32 << 20

SAVE_BYTES = 1 << 30
"""Unpacked."""

UNITS = 1000
RATING = 999
WAYPOINTS = 1000
MOVE_LETTERS = 5000
EXPORT_PIXELS = 150_000_000
