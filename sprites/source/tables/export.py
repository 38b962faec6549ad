"""Writes the tables' tilesets and maps."""

import xml.etree.ElementTree as ET
from collections.abc import Mapping, Sequence
from pathlib import Path

from .. import tmx
from ..paint.fields import seeded
from ..paint.shapes import turned
from .catalogue import Piece
from .ground import SURFACES, TILE, VARIANTS
from .table import HEIGHT_CM, PIXELS_PER_CM, WIDTH_CM, Placed, Rule, Table

GROUND_TILES = len(SURFACES) * VARIANTS
FIRST_SCENERY_GID = GROUND_TILES + 1
Sizes = Mapping[str, tuple[int, int]]  # each piece's picture, in the order of the tile ids


def write_ground(path: Path) -> None:
    """Writes the tileset for the ground sheet that lies beside `path`."""
    root = tmx.new_tileset(path.stem, (TILE, TILE), GROUND_TILES, VARIANTS)
    tmx.add(root, "image", source=f"{path.stem}.png", width=TILE * VARIANTS, height=TILE * len(SURFACES))
    tmx.save(root, path)


def write_scenery(path: Path, pieces: Sequence[Piece], sizes: Sizes) -> None:
    """Writes an image collection, with each piece's rules and collision shape."""
    widest, tallest = (max(sizes[piece.name][axis] for piece in pieces) for axis in (0, 1))
    root = tmx.new_tileset(path.stem, (widest, tallest), len(pieces), columns=0)
    tmx.add(root, "grid", orientation="orthogonal", width=1, height=1)
    for index, piece in enumerate(pieces):
        width, height = sizes[piece.name]
        tile = tmx.add(root, "tile", id=index)
        _mark(tile, piece.marks)
        tmx.add(tile, "image", width=width, height=height, source=f"table/{piece.name}.png")
        if piece.outline:
            group = tmx.add(tile, "objectgroup", draworder="index")
            shape = tmx.add(group, "object", id=1, x=width / 2, y=height / 2)
            tmx.add_outline(shape, "polygon" if len(piece.outline) > 2 else "polyline", piece.outline)
    tmx.save(root, path)


def write_map(path: Path, table: Table, sizes: Sizes) -> None:
    """Writes a table: the ground, the scenery's layers, and the hidden rules."""
    columns, rows = WIDTH_CM * PIXELS_PER_CM // TILE, HEIGHT_CM * PIXELS_PER_CM // TILE
    root = tmx.new_map((columns, rows), (TILE, TILE))
    tmx.add_properties(root, {"width_cm": float(WIDTH_CM)})
    tmx.add(root, "tileset", firstgid=1, source="../sprites/tilesets/table_ground.tsx")
    tmx.add(root, "tileset", firstgid=FIRST_SCENERY_GID, source="../sprites/tilesets/table_scenery.tsx")
    first = 1 + list(SURFACES).index(table.surface) * VARIANTS
    tmx.add_tile_layer(root, "Ground", seeded(table.name).integers(first, first + VARIANTS, (rows, columns)))
    for name, contents in table.layers.items():
        layer = tmx.add_object_layer(root, name, draworder="index")
        if name == "Shading":
            layer.set("locked", "1")  # its clouds cover the table, and would take every click
        if name in ("Obstacles", "Trees"):
            # From the sun outwards, so that each piece hides the shadow of the one before.
            contents = sorted(contents, key=lambda placed: sum(placed.at))
        for placed in contents:
            _place(tmx.add_object(root, layer), placed, sizes)
    layer = tmx.add_object_layer(root, "Rules", color="#ff5a3c", visible=0)
    for rule in table.rules:
        _rule(tmx.add_object(root, layer), rule)
    tmx.save(root, path)


def _place(item: ET.Element, placed: Placed, sizes: Sizes) -> None:
    width, height = (side * scale for side, scale in zip(sizes[placed.piece], placed.scale, strict=True))
    # Tiled holds a tile object by its bottom left corner, and rotates it about that.
    centre = placed.at[0] * PIXELS_PER_CM, placed.at[1] * PIXELS_PER_CM
    x, y = turned((-width / 2, height / 2), placed.turn, centre)
    gid = FIRST_SCENERY_GID + list(sizes).index(placed.piece)
    tmx.update(item, gid=gid, x=round(x), y=round(y), width=round(width), height=round(height))
    if placed.turn:
        tmx.update(item, rotation=placed.turn)
    if placed.name:
        tmx.update(item, name=placed.name)


def _rule(item: ET.Element, rule: Rule) -> None:
    pixels = [(x * PIXELS_PER_CM, y * PIXELS_PER_CM) for x, y in rule.points]
    left, top = pixels[0]
    tmx.update(item, name=rule.name, x=left, y=top)
    _mark(item, rule.marks)
    shape = "polyline" if "obstacle" in rule.marks else "polygon"
    tmx.add_outline(item, shape, [(x - left, y - top) for x, y in pixels])


def _mark(element: ET.Element, marks: Sequence[str]) -> None:
    """The first mark is the class; there can be only one, so the rest are boolean properties."""
    if marks:
        element.set("type", marks[0])
    tmx.add_properties(element, dict.fromkeys(marks[1:], True))
