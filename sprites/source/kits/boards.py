"""Writes a board of plain tiles from a plan, as a designer would paint it in Tiled."""

import math
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

from game.core.bundled import SPRITES
from game.geometry.grid import Cell, Grid, Shape
from game.geometry.layout import Layout
from game.geometry.plane import Point
from game.render.map.scenery.looks import NUMBERS

from .. import tmx
from ..boards.plans import LEGEND

LAYOUTS: dict[Shape, Layout] = {
    "flat": Layout(Grid("flat"), 128, 112, 64),
    "pointy": Layout(Grid("pointy"), 112, 128, 64),
    "square": Layout(Grid("square"), 96, 96),
}
TILESETS = {"flat": "hexside_hex_flat", "pointy": "hexside_hex_pointy", "square": "hexside_square"}
LETTERS = LEGEND | {"P": "pines", "=": "sea", "-": "shoals", "T": "town"}
LETTERS |= {"_": "floor", "X": "bedrock", "r": "rubble", "O": "pit", "I": "pillar"}
"""The look of each letter of a plan. Any other letter is a hole in the board."""
ELEVATIONS = (1, 2, 3, 4, 5, -1, -2)
"""Those of the height tiles, which follow the looks in the tileset."""
_HEIGHT_LETTERS = "12345ab"
_ENUMS = {"type": "unit_type", "facing": "facing"}
"""The enum in the kits' projects for each of a unit's properties that has one."""


@dataclass(frozen=True)
class Marker:
    """A unit, an objective or a deployment zone. With more than one point it is an area."""

    class_name: str
    name: str
    points: Sequence[Point]
    """In the map's pixels."""
    properties: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class BoardPlan:
    shape: Shape
    terrain: str
    """A word for each row, and one of the `LETTERS` for each cell."""
    heights: str = ""
    """Likewise: a digit for a hill, `a` or `b` for a hollow, and `.` for level ground."""
    lines: Sequence[tuple[str, Sequence[Point]]] = ()
    """The kind of each edge or road, and its points in the map's pixels."""
    markers: Sequence[Marker] = ()


def centres(shape: Shape, *cells: Cell) -> list[Point]:
    """A line through the centres of some cells, as for a road."""
    return [LAYOUTS[shape].centre(cell) for cell in cells]


def along_sides(shape: Shape, *places: Point) -> list[Point]:
    """A line along the sides of cells, through the corners nearest to some places, as for a river.

    A place is a column and a row, with fractions: (2.5, 3.5) is the bottom right of square (2, 3).
    """
    layout = LAYOUTS[shape]
    first, shift = layout.centre((0, 0)), layout.shift

    def corners_near(point: Point) -> set[Point]:
        cell = layout.cell_at(point)
        return {corner for near in (cell, *layout.grid.neighbours(cell)) for corner in layout.corners(near)}

    path: list[Point] = []
    for place in places:
        x, y = (first[axis] + place[axis] * layout.pitch[axis] + shift[axis] / 2 for axis in (0, 1))
        goal = min(sorted(corners_near((x, y))), key=lambda corner: math.dist(corner, (x, y)))
        path = path or [goal]
        while path[-1] != goal:
            side = (layout.side or layout.tile_width) * 1.1
            steps = sorted(
                corner for corner in corners_near(path[-1]) if 0 < math.dist(corner, path[-1]) < side
            )
            path.append(min(steps, key=lambda corner: math.dist(corner, goal)))
    return path


def write_board(path: Path, plan: BoardPlan, classes: bool = False) -> None:
    """With `classes`, a line's kind is its class, as in a kit. Otherwise it is the property `edge`."""
    layout, rows = LAYOUTS[plan.shape], plan.terrain.split()
    axis = {"flat": "x", "pointy": "y"}.get(plan.shape, "")
    root = tmx.new_map((len(rows[0]), len(rows)), (layout.tile_width, layout.tile_height), axis)
    tmx.add_properties(root, {"scenery": True})
    tmx.add(root, "tileset", firstgid=1, source=tileset_source(path, TILESETS[plan.shape]))
    tmx.add_tile_layer(
        root, "Terrain", ([NUMBERS.get(LETTERS.get(one, ""), 0) for one in row] for row in rows)
    )
    gids = {letter: gid for gid, letter in enumerate(_HEIGHT_LETTERS, len(NUMBERS) + 1)}
    tmx.add_tile_layer(
        root,
        "Heights",
        (
            [gids.get(one, 0) for one in row]
            for row in plan.heights.split() or ["." * len(row) for row in rows]
        ),
    )
    layer = tmx.add_object_layer(root, "Edges and roads")
    for kind, points in plan.lines:
        item = add_shape(root, layer, points, "polyline", **({} if classes else {"edge": kind}))
        tmx.update(item, **({"type": kind} if classes else {"name": kind.capitalize()}))
    add_markers(root, plan.markers)
    tmx.save(root, path)


def tileset_source(map_path: Path, name: str) -> str:
    """The way from a map to one of the bundled tilesets."""
    tileset = SPRITES / "tilesets" / f"{name}.tsx"
    on_one_drive = tileset.drive == map_path.absolute().drive  # Windows has no relative path to another.
    return Path(os.path.relpath(tileset, map_path.parent) if on_one_drive else tileset).as_posix()


def add_shape(
    root: Element, layer: Element, points: Sequence[Point], shape: str, **properties: str
) -> Element:
    """Adds a `polygon`, `polyline` or `point`."""
    x, y = points[0]
    item = tmx.add_object(root, layer, x=x, y=y)
    tmx.add_properties(item, properties)
    if shape == "point":
        tmx.add(item, "point")
    else:
        tmx.add_outline(item, shape, [(u - x, v - y) for u, v in points])
    return item


def add_markers(root: Element, markers: Sequence[Marker]) -> None:
    layer = tmx.add_object_layer(root, "Units")
    for marker in markers:
        shape = "point" if len(marker.points) == 1 else "polygon"
        item = add_shape(root, layer, marker.points, shape, **marker.properties)
        tmx.update(item, name=marker.name, type=marker.class_name)
        for member in item.iter("property"):
            if enum := _ENUMS.get(member.attrib["name"]):
                member.set("propertytype", enum)
