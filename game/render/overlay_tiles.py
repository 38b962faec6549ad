"""Draws the overlay items that lie flat on the map and zoom with it, one square tile at a time."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby

import numpy as np
import pygame

from game.geometry.plane import Box, Point, bearing, shifted, towards
from game.render import text
from game.render.board_features import draw_heights, draw_lines, draw_painted_terrain
from game.render.cell_tint import draw_cell_tint, draw_coordinates
from game.render.clipping import clamped_ring, visible_stretches
from game.render.icons import icon
from game.render.svg_shapes import SvgShapes, hatch, plate, polygon, polyline
from game.render.tags import pill, put
from game.render.veil import draw_veil
from game.view import palette
from game.view.camera import Camera
from game.view.overlay import (
    Area,
    BoardLines,
    CellNumbers,
    CellTint,
    Circle,
    Coordinates,
    Doors,
    GridLines,
    Heights,
    Line,
    PaintedTerrain,
)
from game.view.secrets.veil import Veil

FlatItem = (
    Veil
    | Area
    | Circle
    | Coordinates
    | GridLines
    | Line
    | CellNumbers
    | CellTint
    | BoardLines
    | Doors
    | Heights
    | PaintedTerrain
)

MARGIN = 24
"""Points by which lines and arrowheads may stand out from their item's box."""
_SMALLEST_CELL = 20
"""Points across a cell below which grid lines and numbers are left out."""


def is_legible(item: FlatItem, zoom: float, scale: float) -> bool:
    """Whether the item is large enough to be worth drawing at this zoom."""
    if isinstance(item, GridLines | CellNumbers):
        layout = item.board.layout if isinstance(item, GridLines) else item.layout
        return min(layout.size) * zoom >= _SMALLEST_CELL * scale
    return True


def box_of(item: FlatItem) -> Box | None:
    """The map's pixels that the item covers; None if it is empty."""
    if isinstance(item, Veil):
        return item.extent
    if isinstance(item, Heights):
        return box_of(item.tint)
    # These are not cached, which would keep old boards alive.
    if isinstance(item, Coordinates | GridLines | CellTint | BoardLines | Doors | PaintedTerrain):
        return item.board.layout.extent(*item.board.bounds).grown(max(item.board.layout.size))
    return _box_of(item)


@lru_cache(maxsize=256)
def _box_of(item: Area | Circle | Line | CellNumbers) -> Box | None:
    match item:
        case CellNumbers(layout, entries):
            centres = [shifted(layout.centre(cell), item.shift) for cell, _, _ in entries]
            return Box.around(centres).grown(max(layout.size) / 2) if centres else None
        case Circle(centre, radius):
            return Box(*centre, *centre).grown(radius)
    points = item.points if isinstance(item, Line) else [point for ring in item.rings for point in ring]
    return Box.around(points) if points else None


def draw(item: FlatItem, camera: Camera, size: tuple[int, int], scale: float) -> pygame.Surface:
    """The item as seen by a camera whose screen is one tile."""
    match item:
        case Veil():
            return draw_veil(item, camera, size)
        case GridLines():
            return _grid(item, camera, size, scale)
        case CellTint():
            return draw_cell_tint(item, camera, size, scale)
        case BoardLines() | Doors():
            return draw_lines(item, camera, size, scale)
        case PaintedTerrain():
            return draw_painted_terrain(item, camera, size, scale)
        case Heights():
            return draw_heights(item, camera, size, scale)
        case Coordinates():
            return draw_coordinates(item, camera, size, scale)
        case CellNumbers():
            return _numbers(item, camera, size, scale)
        case Line():
            return _line(item, camera, size, scale)
    return _area(as_area(item, camera.zoom) if isinstance(item, Circle) else item, camera, size, scale)


def as_area(circle: Circle, zoom: float) -> Area:
    """The circle as a polygon, with enough corners to look round at this zoom."""
    count = min(max(round(circle.radius * zoom), 24), 360)
    ring = tuple(towards(circle.centre, math.tau * n / count, circle.radius) for n in range(count))
    return Area((ring,), circle.colour, circle.fill, circle.width, circle.dashed)


def _area(area: Area, camera: Camera, size: tuple[int, int], scale: float) -> pygame.Surface:
    frame = Box(0, 0, *size).grown(MARGIN * scale)
    rings = [[camera.to_screen(point) for point in ring] for ring in area.rings]
    rings = [ring for ring in rings if Box.around(ring).meets(frame)]
    shape = "".join(polygon(clamped_ring(ring, frame)) for ring in rings)
    rings = [[*ring, ring[0]] for ring in rings]
    svg = SvgShapes(size).fill(shape, area.colour, area.fill)
    _stroke_outlined(svg, rings, area.colour, area.width * scale, area.dashed, frame)
    surface = svg.surface()
    if area.hatched:
        stripes = SvgShapes(size).fill(shape, area.colour, 0.6).surface()
        surface.blit(hatch(stripes, round(11 * scale), (-camera.offset[0], -camera.offset[1])))
    return surface


def _line(line: Line, camera: Camera, size: tuple[int, int], scale: float) -> pygame.Surface:
    points = [point for point, _ in groupby(camera.to_screen(point) for point in line.points)]
    svg, width, head = SvgShapes(size), line.width * scale, ""
    if line.arrow and len(points) > 1:
        tip, back = points[-1], bearing(points[-1], points[-2])
        reach = min(width * 2.6 + 5 * scale, MARGIN * scale)
        head = polygon([tip, towards(tip, back - 0.5, reach), towards(tip, back + 0.5, reach)])
        points[-1] = towards(tip, back, min(reach * 0.7, math.dist(tip, points[-2])))
        svg.stroke(head, palette.INK, 3 * scale, 0.6)
    _stroke_outlined(svg, [points], line.colour, width, line.dashed, Box(0, 0, *size).grown(MARGIN * scale))
    return (svg.fill(head, line.colour) if head else svg).surface()


def _stroke_outlined(
    svg: SvgShapes, lines: Iterable[Sequence[Point]], colour: str, width: float, dashed: bool, frame: Box
) -> None:
    """Adds lines with a dark outline, so that they show on light ground and on dark."""
    if width > 0:
        period = 3 * width + 6 if dashed else 0
        path = "".join(polyline(piece) for line in lines for piece in visible_stretches(line, period, frame))
        svg.stroke(path, palette.INK, width * 1.25 + 2, 0.5).stroke(path, colour, width)


def _grid(grid: GridLines, camera: Camera, size: tuple[int, int], scale: float) -> pygame.Surface:
    layout, surface = grid.board.layout, pygame.Surface(size, pygame.SRCALPHA)
    columns, rows = layout.cells_meeting(camera.visible(Box(0, 0, *size)))
    ys, xs = np.nonzero(grid.board.cells.window(columns, rows))
    cells = [(columns[x], rows[y]) for x, y in zip(xs.tolist(), ys.tolist(), strict=True)]
    opacity = 0.5 if grid.strong else 0.2
    if max(layout.size) * camera.zoom > 300:
        rings = [[camera.to_screen(corner) for corner in layout.corners(cell)] for cell in cells]
        return (
            SvgShapes(size).stroke("".join(map(polygon, rings)), palette.INK, 1.5 * scale, opacity).surface()
        )
    stamp = _cell_outline(layout.outline, camera.zoom, scale, opacity)
    half = stamp.width / 2
    centres = (camera.to_screen(layout.centre(cell)) for cell in cells)
    # Each inner edge is stamped from both sides; taking the stronger keeps it from doubling.
    surface.fblits(((stamp, (round(x - half), round(y - half))) for x, y in centres), pygame.BLEND_RGBA_MAX)
    return surface


@lru_cache(maxsize=4)
def _cell_outline(corners: tuple[Point, ...], zoom: float, scale: float, opacity: float) -> pygame.Surface:
    points = [(x * zoom, y * zoom) for x, y in corners]
    reach = max(max(abs(x), abs(y)) for x, y in points) + 2 * scale
    return SvgShapes.centred(reach).stroke(polygon(points), palette.INK, 1.1 * scale, opacity).surface()


def _numbers(numbers: CellNumbers, camera: Camera, size: tuple[int, int], scale: float) -> pygame.Surface:
    layout, surface = numbers.layout, pygame.Surface(size, pygame.SRCALPHA)
    seen = camera.visible(Box(0, 0, *size).grown(MARGIN * scale))
    columns, rows = layout.cells_meeting(seen.grown(max(numbers.shift)))
    font = round(min(max(min(layout.size) * camera.zoom * 0.27, 10 * scale), 20 * scale))
    for cell, words, symbols in numbers.entries:
        if cell[0] in columns and cell[1] in rows:
            x, y = camera.to_screen(shifted(layout.centre(cell), numbers.shift))
            if symbols and words:
                y -= font * 0.42
            put(surface, text.outlined(words, font, numbers.colour), (x, y))
            if words:
                y += font * 1.12
            badges = [_badge(symbol, font) for symbol in symbols]
            x -= sum(badge.width + 1 for badge in badges) / 2
            for badge in badges:
                put(surface, badge, (x + badge.width / 2, y))
                x += badge.width + 1
    return surface


@lru_cache(maxsize=64)
def _badge(symbol: str, font: int) -> pygame.Surface:
    """A small icon on a dark plate, with its own number if it has one."""
    name, _, number = symbol.partition(" ")
    if number:
        return pill(number, name, palette.ACCENT, round(font * 0.76))
    badge = plate((round(font * 1.1),) * 2, font, palette.INK, 0.85).copy()
    put(badge, icon(name, round(font * 0.8), palette.ACCENT, 3.2), badge.get_rect().center)
    return badge
