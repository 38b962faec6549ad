"""Bounds on what a file may ask for: far above real use, and checked before anything is allocated."""

YAML_BYTES = 2 << 20
YAML_DEPTH = 40
YAML_LIST = 2000
YAML_MAPPING = 10_000
"""Entries in one."""
YAML_VALUES = 200_000
"""Counted with every alias expanded."""

MAP_BYTES = 256 << 20
MAP_BYTES_IN_ALL = 768 << 20
"""With its tilesets, templates and images."""
PROJECT_BYTES = 16 << 20
"""A Tiled project file."""
MAP_DEPTH = 100
MAP_ELEMENTS = 500_000
"""Objects, properties, tiles of a tileset and so on, in one file."""
MAP_LAYERS = 2000
MAP_TILESETS = 5000
MAP_OVERLAP = 500
"""How many deep the tiles of one layer may lie on each other, on average."""
MAP_POINTS = 2_000_000
"""Of all polygons and polylines."""
MAP_DISTANCE = 1_000_000_000
"""Any position or length, in pixels."""
TILE_SIZE = 32_768
TABLE_CM = 1_000_000
MAP_CELLS = 16_000_000
"""In one layer."""
MAP_CELLS_IN_ALL = 100_000_000
AREA_CELLS = 2_000_000
"""Spanned by the boxes of all the shapes that give terrain to a board."""
IMAGE_PIXELS = 100_000_000
IMAGE_PIXELS_IN_ALL = 400_000_000
TOKEN_BYTES = 32 << 20

SAVE_BYTES = 1 << 30
"""Unpacked."""
SAVE_FILES = 20_000
SAVE_RECORD_BYTES = 16 << 20
"""The setup, or one action with its events and changes."""
SAVE_HISTORY_BYTES = 256 << 20
SAVE_POSITIONS = 50_000_000
"""Actions times units."""

EDGE_CELLS = 250_000
"""The length of a board's edges and roads, in cells."""
COST_DENOMINATOR = 1000

PAINTED_CELLS = 250_000
"""With painted terrain, and again with painted heights."""
PAINTED_SHAPES = 2000
PAINTED_POINTS = 1000
"""Of one shape."""

IMPORTED_CELLS = 500
"""Each way, on a board that is made from a picture."""
IMPORTED_TABLE_CM = 10_000
IMPORTED_SIDE = 32_000
IMPORTED_PIXELS = 24_000_000
"""A larger picture is shrunk to this as it becomes a map."""
VTT_VALUES = 1_000_000
VTT_POINTS = 200_000

UNITS = 1000
CONDITIONS = 12
"""On one unit."""
NOTE = 20_000
"""Characters."""
DRAWING_POINTS = 500
DRAWING_POINTS_IN_ALL = 40_000
PIN_TEXT = 120
RATING = 999
DICE = 100
"""In one roll."""
DIE_SIDES = 1000
MARKS = 2000
BRUSH_RADIUS = 200
WAYPOINTS = 1000
MOVE_LETTERS = 5000
EXPORT_PIXELS = 150_000_000
EXPORT_SIDE = 65_000

DEMO_STEPS = 500
DEMO_ACTIONS = 20_000
DEMO_CAPTION = 400
"""Characters."""
DEMO_MARKS = 200
"""Arrows, marks or labels in one step."""
EXPORT_PAGES = 300
