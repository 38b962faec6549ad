"""Writes tilesets and maps as Tiled's XML. Classes go in `type`, which every version of Tiled reads."""

import itertools
import xml.etree.ElementTree as ET
from collections.abc import Mapping, Sequence
from pathlib import Path

from .catalogue import Piece
from .ground import SURFACES, TILE, VARIANTS
from .paint import Point, seeded
from .shapes import turned
from .table import HEIGHT_CM, PIXELS_PER_CM, WIDTH_CM, Placed, Rule, Table

GROUND_TILES = len(SURFACES) * VARIANTS
FIRST_SCENERY_GID = GROUND_TILES + 1
Sizes = Mapping[str, tuple[int, int]]  # each piece's picture, in the order of the tile ids


def write_ground(path: Path) -> None:
    """The tileset for the ground sheet that lies beside `path`."""
    root = _element(
        "tileset", version="1.8", name=path.stem, tilewidth=TILE, tileheight=TILE, tilecount=GROUND_TILES,
        columns=VARIANTS,
    )  # fmt: skip
    _add(root, "image", source=f"{path.stem}.png", width=TILE * VARIANTS, height=TILE * len(SURFACES))
    _save(root, path)


def write_scenery(path: Path, pieces: Sequence[Piece], sizes: Sizes) -> None:
    """The image collection, with each piece's rules and collision shape."""
    widest, tallest = (max(size[axis] for size in sizes.values()) for axis in (0, 1))
    root = _element(
        "tileset", version="1.8", name=path.stem, tilewidth=widest, tileheight=tallest, tilecount=len(pieces),
        columns=0,
    )  # fmt: skip
    _add(root, "grid", orientation="orthogonal", width=1, height=1)
    for index, piece in enumerate(pieces):
        width, height = sizes[piece.name]
        tile = _add(root, "tile", id=index)
        _mark(tile, piece.marks)
        _add(tile, "image", width=width, height=height, source=f"table/{piece.name}.png")
        if piece.outline:
            group = _add(tile, "objectgroup", draworder="index")
            shape = _add(group, "object", id=1, x=width / 2, y=height / 2)
            _add(shape, "polygon", points=_points(piece.outline))
    _save(root, path)


def write_map(path: Path, table: Table, sizes: Sizes) -> None:
    """A table: the ground, the scenery's layers, and the hidden rules."""
    columns, rows = WIDTH_CM * PIXELS_PER_CM // TILE, HEIGHT_CM * PIXELS_PER_CM // TILE
    root = _element(
        "map", version="1.8", orientation="orthogonal", renderorder="right-down", width=columns, height=rows,
        tilewidth=TILE, tileheight=TILE, infinite=0,
    )  # fmt: skip
    _add(_add(root, "properties"), "property", name="width_cm", type="float", value=WIDTH_CM)
    _add(root, "tileset", firstgid=1, source="../sprites/tilesets/table_ground.tsx")
    _add(root, "tileset", firstgid=FIRST_SCENERY_GID, source="../sprites/tilesets/table_scenery.tsx")
    layer_ids, object_ids = itertools.count(1), itertools.count(1)

    first = 1 + list(SURFACES).index(table.surface) * VARIANTS
    gids = seeded(table.name).integers(first, first + VARIANTS, (rows, columns))
    ground = _add(root, "layer", id=next(layer_ids), name="Ground", width=columns, height=rows)
    _add(ground, "data", encoding="csv").text = "\n" + ",\n".join(",".join(map(str, r)) for r in gids) + "\n"

    for name, contents in table.layers.items():
        layer = _add(root, "objectgroup", id=next(layer_ids), name=name, draworder="index")
        if name == "Shading":
            layer.set("locked", "1")  # its clouds cover the table, and would take every click
        if name in ("Obstacles", "Trees"):
            # From the sun outwards, so that each piece hides the shadow of the one before.
            contents = sorted(contents, key=lambda placed: sum(placed.at))
        for placed in contents:
            _place(layer, next(object_ids), placed, sizes)
    layer = _add(root, "objectgroup", id=next(layer_ids), name="Rules", color="#ff5a3c", visible=0)
    for rule in table.rules:
        _rule(layer, next(object_ids), rule)
    root.set("nextlayerid", str(next(layer_ids)))
    root.set("nextobjectid", str(next(object_ids)))
    _save(root, path)


def _place(layer: ET.Element, number: int, placed: Placed, sizes: Sizes) -> None:
    width, height = (side * scale for side, scale in zip(sizes[placed.piece], placed.scale, strict=True))
    # Tiled holds a tile object by its bottom left corner, and turns it about that.
    centre = placed.at[0] * PIXELS_PER_CM, placed.at[1] * PIXELS_PER_CM
    x, y = turned((-width / 2, height / 2), placed.turn, centre)
    gid = FIRST_SCENERY_GID + list(sizes).index(placed.piece)
    element = _add(layer, "object", id=number, gid=gid, x=round(x), y=round(y))
    element.attrib.update(width=str(round(width)), height=str(round(height)))
    if placed.turn:
        element.set("rotation", _text(placed.turn))
    if placed.name:
        element.set("name", placed.name)


def _rule(layer: ET.Element, number: int, rule: Rule) -> None:
    pixels = [(x * PIXELS_PER_CM, y * PIXELS_PER_CM) for x, y in rule.points]
    left, top = pixels[0]
    element = _add(layer, "object", id=number, name=rule.name, x=left, y=top)
    _mark(element, rule.marks)
    shape = "polyline" if "obstacle" in rule.marks else "polygon"
    _add(element, shape, points=_points([(x - left, y - top) for x, y in pixels]))


def _mark(element: ET.Element, marks: Sequence[str]) -> None:
    """The first mark is the class; there can be only one, so the rest are boolean properties."""
    if marks:
        element.set("type", marks[0])
    if marks[1:]:
        properties = _add(element, "properties")
        for mark in marks[1:]:
            _add(properties, "property", name=mark, type="bool", value="true")


def _text(value: str | float) -> str:
    return value if isinstance(value, str) else f"{round(value, 2) + 0:g}"


def _points(points: Sequence[Point]) -> str:
    return " ".join(f"{_text(x)},{_text(y)}" for x, y in points)


def _element(tag: str, **attributes: str | float) -> ET.Element:
    return ET.Element(tag, {key: _text(value) for key, value in attributes.items()})


def _add(parent: ET.Element, tag: str, **attributes: str | float) -> ET.Element:
    parent.append(child := _element(tag, **attributes))
    return child


def _save(root: ET.Element, path: Path) -> None:
    ET.indent(root, " ")
    path.write_bytes(ET.tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")
