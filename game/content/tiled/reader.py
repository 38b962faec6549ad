"""Reads a whole map."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from game.content.tiled import adapter
from game.content.tiled.cells import pages_of, too_thin
from game.content.tiled.element import MapElement
from game.content.tiled.layers import LayerReader
from game.content.tiled.map_files import MapFiles
from game.content.tiled.model.layers import ImageLayer, Layer, ObjectLayer, TileLayer
from game.content.tiled.model.tile_map import TileMap
from game.content.tiled.project import TiledProject
from game.content.tiled.properties import PropertyReader
from game.core import limits, progress
from game.core.problems import BadFile, Problem
from game.geometry.grid import Grid
from game.geometry.layout import Layout
from game.geometry.plane import Box, Point

_MEND = "put it back, or open the map in Tiled, which offers to locate it"
_UNSUPPORTED = {"isometric": "isometric", "staggered": "staggered isometric", "oblique": "oblique"}


class IncompleteMapError(BadFile):
    """All that is wrong with a map is that images or tilesets are missing. The `rest` can be shown."""

    def __init__(self, rest: TileMap, *problems: Problem) -> None:
        super().__init__(*problems)
        self.rest = rest


def read_map(path: Path, sources: Mapping[str, bytes] | None = None) -> TileMap:
    """A TMX or JSON map. With `sources`, which another `TileMap` gave, nothing is read from disk.

    Raises `BadFile` with every error that was found.
    """
    map_files = MapFiles(path, sources)
    try:
        tile_map = _read(path, map_files)
    except BadFile as error:
        raise BadFile(*map_files.errors, *error.problems) from None
    missing = [replace(problem, text=f"{problem.text}; {_MEND}") for problem in map_files.missing]
    if map_files.errors:
        raise BadFile(*missing, *map_files.errors)
    if missing:
        raise IncompleteMapError(replace(tile_map, complete=False), *missing)
    return tile_map


def _read(path: Path, map_files: MapFiles) -> TileMap:
    with progress.stage("", 0, 0.3):
        root = map_files.document(path, "map")
    header, infinite = adapter.map_header(root), root.flag("infinite")
    if not all(header.tile_size):
        raise root.error("the map needs a tilewidth and a tileheight of 1 or more")
    layout = Layout(_grid(root), *header.tile_size, header.hex_side)
    bounds = range(header.size[0]), range(header.size[1])
    if not infinite:
        _check_size(root, *bounds)
    properties = PropertyReader(map_files, TiledProject(path, map_files))
    with progress.stage("", 0.3, 0.4):
        reader = LayerReader(root, layout, header.size, map_files, properties)
    with progress.stage("", 0.4, 1):
        layers = reader.read(root)
    reader.object_reader.tileset_reader.report_missing_files()
    if infinite and (used := _tiled_bounds(layers)):
        bounds = used
    elif infinite:
        bounds = _covering(layout, layers) or (bounds[0] or range(1), bounds[1] or range(1))
        _check_size(root, *bounds)
    return TileMap(
        path=path,
        place=root.place,
        layout=layout,
        bounds=bounds,
        infinite=infinite,
        render_order=root.choice("renderorder", ("right-down", "right-up", "left-down", "left-up")),
        background=map_files.colour(root, "backgroundcolor"),
        properties=properties.read(root, "map"),
        tilesets=reader.tilesets,
        layers=tuple(layers),
        warnings=tuple(map_files.warnings),
        files=tuple(dict.fromkeys(map_files.files)),
        entry=map_files.entry,
        sources=map_files.sources,
        spellings=properties.spellings,
    )


def _grid(root: MapElement) -> Grid:
    if name := _UNSUPPORTED.get(root.get("orientation").strip().lower()):
        raise root.error(f"{name} maps are not supported: Hexside reads hexagonal and orthogonal ones")
    if root.choice("orientation", ("orthogonal", "hexagonal")) == "orthogonal":
        return Grid("square")
    even = root.choice("staggerindex", ("odd", "even")) == "even"
    return Grid("pointy" if root.choice("staggeraxis", ("y", "x")) == "y" else "flat", even)


def _check_size(root: MapElement, columns: range, rows: range) -> None:
    if not (columns and rows):
        raise root.error("the map needs a width and a height of 1 or more")
    if len(columns) * len(rows) > limits.MAP_CELLS or too_thin(len(pages_of(columns, rows))):
        size = f"{len(columns):,} by {len(rows):,}"
        raise root.error(f"the map is {size} cells, which is past the limit of {limits.MAP_CELLS:,}")


def _tiled_bounds(layers: list[Layer]) -> tuple[range, range] | None:
    used = [layer.bounds for layer in layers if isinstance(layer, TileLayer) and len(layer.gids)]
    if not used:
        return None
    columns, rows = (
        range(min(span.start for span in spans), max(span.stop for span in spans))
        for spans in zip(*used, strict=True)
    )
    return columns, rows


def _covering(layout: Layout, layers: list[Layer]) -> tuple[range, range] | None:
    """The cells under the pictures and objects of an infinite map that has no tiles."""
    points: list[Point] = []
    for layer in layers:
        if isinstance(layer, ImageLayer) and layer.picture:
            (x, y), (width, height) = layer.offset, layer.picture.size
            points += [(x, y), (x + width, y + height)]
        elif isinstance(layer, ObjectLayer):
            points += [point for item in layer.objects for point in item.points]
    if not points:
        return None
    box = Box.around(points)
    (left, top), (right, bottom) = (
        layout.cell_at(box[:2]),
        layout.cell_at((box.right - 0.01, box.bottom - 0.01)),
    )
    return range(left, max(right, left) + 1), range(top, max(bottom, top) + 1)
