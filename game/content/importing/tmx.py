"""Writes the Tiled map that shows an imported picture."""

import base64
import io
import zlib
from collections.abc import Mapping, Sequence
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from game.content.importing.picture_grid import Size
from game.core.edges import EdgeLine
from game.core.ground import Board
from game.core.schema import TerrainType
from game.geometry.layout import Layout

RULE_TILES = "rules.png"

_LEVELS = (1, 2, 3)
_OPEN_GID = 1
_GREY = "#9aa0a6"


def board_files(
    board: Board, picture: tuple[str, Size], offset: Size, terrain: Mapping[str, TerrainType]
) -> tuple[bytes, bytes]:
    """Return a board's map and the picture of its rule tiles. `picture` is the name and size of its art."""
    layout, (columns, rows) = board.layout, (range(span.stop) for span in board.bounds)
    root = _map(layout, (len(columns), len(rows)))
    sheet = _add_rule_tiles(root, layout, terrain)
    _add_picture(root, *picture, offset)
    on_board = np.where(board.cells.window(columns, rows), _OPEN_GID, 0)
    _add_tiles(root, "Board", on_board).set("visible", "0")
    for name in ("Terrain", "Heights"):
        _add_tiles(root, name, np.zeros_like(on_board)).set("opacity", "0.6")
    if drawn_already := [line for line in board.lines if not line.bare]:
        _add_lines(root, "Walls in the picture", drawn_already).set("visible", "0")
    _add_lines(root, "Edges", [line for line in board.lines if line.bare])
    return _encoded(root), sheet


def table_file(layout: Layout, tiles: Size, picture: tuple[str, Size], width_cm: float) -> bytes:
    """Return the map of a table that its picture covers exactly."""
    root = _map(layout, tiles)
    _add_properties(root, {"width_cm": width_cm})
    _add_picture(root, *picture, (0, 0))
    _add_layer(root, "objectgroup", "Scenery")
    return _encoded(root)


def _map(layout: Layout, size: Size) -> Element:
    root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down", infinite="0")
    root.attrib |= _text(
        width=size[0], height=size[1], tilewidth=layout.tile_width, tileheight=layout.tile_height
    )
    if layout.grid.shape != "square":
        root.attrib |= _text(
            orientation="hexagonal",
            hexsidelength=layout.side,
            staggeraxis="x" if layout.grid.shape == "flat" else "y",
            staggerindex="even" if layout.grid.even else "odd",
        )
    return root


def _add_rule_tiles(root: Element, layout: Layout, terrain: Mapping[str, TerrainType]) -> bytes:
    """Add tiles for painting in Tiled: open ground, each terrain and some heights. Return their PNG."""
    tiles: list[tuple[str, str, Mapping[str, str | int]]] = [("open", _GREY, {})]
    tiles += [
        (name.replace("_", "\n"), kind.colour or _GREY, {"terrain": name}) for name, kind in terrain.items()
    ]
    tiles += [(f"+{level}", "#c9b98f", {"elevation": level}) for level in _LEVELS]
    (width, height), across = layout.size, 6
    sheet = Image.new("RGBA", (across * width, -(-len(tiles) // across) * height))
    sizes = _text(
        tilewidth=width, tileheight=height, tilecount=sheet.height // height * across, columns=across
    )
    tileset = SubElement(root, "tileset", sizes, firstgid=str(_OPEN_GID), name="rules")
    SubElement(tileset, "image", _text(source=RULE_TILES, width=sheet.width, height=sheet.height))
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(max(min(width, height) / 5.5, 1))
    for number, (label, colour, properties) in enumerate(tiles):
        x, y = (number % across + 0.5) * width, (number // across + 0.5) * height
        pen.polygon([(x + 0.96 * dx, y + 0.96 * dy) for dx, dy in layout.outline], colour)
        pen.multiline_text(
            (x, y), label, "white", font, "mm", align="center", stroke_width=1, stroke_fill="black"
        )
        if properties:
            _add_properties(SubElement(tileset, "tile", id=str(number)), properties)
    sheet.save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def _add_picture(root: Element, name: str, size: Size, offset: Size) -> None:
    layer = _add_layer(root, "imagelayer", "Picture")
    layer.attrib |= _text(locked=1, offsetx=offset[0], offsety=offset[1])
    SubElement(layer, "image", _text(source=name, width=size[0], height=size[1]))


def _add_tiles(root: Element, name: str, gids: np.typing.NDArray[np.integer]) -> Element:
    layer = _add_layer(root, "layer", name)
    layer.attrib |= _text(width=gids.shape[1], height=gids.shape[0])
    data = SubElement(layer, "data", encoding="base64", compression="zlib")
    data.text = base64.b64encode(zlib.compress(gids.astype("<u4").tobytes())).decode()
    return layer


def _add_lines(root: Element, name: str, lines: Sequence[EdgeLine]) -> Element:
    layer = _add_layer(root, "objectgroup", name)
    for line in lines:
        left, top = line.points[0]
        item = SubElement(layer, "object", _text(id=line.id, x=left, y=top))
        _add_properties(item, {"edge": line.kind.name})
        points = " ".join(f"{_number(x - left)},{_number(y - top)}" for x, y in line.points)
        SubElement(item, "polyline", points=points)
    return layer


def _add_layer(root: Element, tag: str, name: str) -> Element:
    return SubElement(root, tag, id=str(len(root.findall("*[@id]")) + 1), name=name)


def _add_properties(parent: Element, values: Mapping[str, str | float]) -> None:
    properties = SubElement(parent, "properties")
    for name, value in values.items():
        kind = "string" if isinstance(value, str) else "int" if isinstance(value, int) else "float"
        SubElement(properties, "property", _text(name=name, type=kind, value=value))


def _encoded(root: Element) -> bytes:
    last_object = max((int(item.attrib["id"]) for item in root.iter("object")), default=0)
    root.attrib |= _text(nextlayerid=len(root.findall("*[@id]")) + 1, nextobjectid=last_object + 1)
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'.encode()


def _text(**values: str | float) -> dict[str, str]:
    return {name: value if isinstance(value, str) else _number(value) for name, value in values.items()}


def _number(value: float) -> str:
    return f"{round(value, 4) + 0:.15g}"
