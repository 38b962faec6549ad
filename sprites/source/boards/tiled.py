"""Writes tilesets and maps in Tiled's XML formats."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree as ET

from .canvas import SIZE
from .catalogue import Tile
from .compose import Layers
from .grid import Grid
from .plans import Plan
from .sheet import COLUMNS


def _element(parent: ET.Element | None, tag: str, **attributes: object) -> ET.Element:
    element = ET.Element(tag, {name: str(value) for name, value in attributes.items()})
    if parent is not None:
        parent.append(element)
    return element


def _write(path: Path, root: ET.Element) -> None:
    ET.indent(root, " ")
    text = ET.tostring(root, encoding="unicode")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8", newline="\n")


def write_tileset(path: Path, grid: Grid, tiles: Sequence[Tile], image_size: tuple[int, int]) -> None:
    width, height = image_size
    root = _element(
        None,
        "tileset",
        version="1.8",
        name=grid.name,
        tilewidth=SIZE,
        tileheight=SIZE,
        tilecount=height // SIZE * COLUMNS,
        columns=COLUMNS,
    )
    # Tiled puts a tile's bottom left on its cell's; this moves it centre to centre.
    _element(root, "tileoffset", x=(grid.width - SIZE) // 2, y=(SIZE - grid.height) // 2)
    _element(root, "image", source=f"{grid.name}.png", width=width, height=height)
    for index, tile in enumerate(tiles):
        if tile.terrain:
            properties = _element(_element(root, "tile", id=index), "properties")
            _element(properties, "property", name="terrain", value=tile.terrain)
    _write(path, root)


def write_map(path: Path, plan: Plan, layers: Layers, tiles: Sequence[Tile]) -> None:
    grid, width, height = plan.grid, len(plan.rows[0]), len(plan.rows)
    hexagons = {"hexsidelength": 64, "staggeraxis": grid.stagger, "staggerindex": "odd"}
    root = _element(
        None,
        "map",
        version="1.8",
        orientation="hexagonal" if grid.stagger else "orthogonal",
        renderorder="right-down",
        width=width,
        height=height,
        tilewidth=grid.width,
        tileheight=grid.height,
        infinite=0,
        **(hexagons if grid.stagger else {}),
        nextlayerid=len(layers) + 1,
        nextobjectid=1,
    )
    _element(root, "tileset", firstgid=1, source=f"../sprites/tilesets/{grid.name}.tsx")
    gids = {tile: index + 1 for index, tile in enumerate(tiles)}
    for number, (name, cells) in enumerate(layers.items(), start=1):
        layer = _element(root, "layer", id=number, name=name, width=width, height=height)
        placed = {cell: gids[tile] for cell, tile in cells.items()}
        rows = [",".join(str(placed.get((c, r), 0)) for c in range(width)) for r in range(height)]
        _element(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    _write(path, root)
