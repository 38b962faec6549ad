"""Draws a board's edges, roads, doors, heights and paint, one tile of the screen at a time."""

from functools import lru_cache

import numpy as np
import pygame

from game.core.edges import EdgeKind, EdgeLine
from game.core.ground import Board
from game.core.phrases import signed
from game.geometry.box_index import BoxIndex
from game.geometry.grid import Cell
from game.geometry.layout import Layout
from game.geometry.plane import Box, between
from game.geometry.raster import Raster
from game.render import text
from game.render.cell_tint import draw_cell_tint
from game.render.edge_figures import figures_of, plank_door
from game.render.map.figures import Figure
from game.render.map.pixels import blank
from game.render.map.scenery.looks import NUMBERS
from game.render.svg_shapes import SvgShapes, polygon
from game.render.tags import put
from game.view import palette
from game.view.camera import Camera
from game.view.overlay import BoardLines, CellTint, Doors, Heights, PaintedTerrain, Shade, Walls

_SLOPES_FROM, _NUMBERS_FROM = 26, 34
"""Points across a cell from which slopes are shaded, and from which elevations are numbered."""
_SCENERY_FROM = 12
"""Pixels across a cell from which scenery is sure to be drawn, and not the colours of the map's tiles."""
_PAINT_OPACITY = 0.55
_QUIET = 140
"""The opacity of the numbers on scenery."""
_SLOPE_BANDS = (0.3, 0.2, 0.1)
"""How far each band of a slope's shadow reaches into the lower cell, as a share of the way to its centre."""


def draw_lines(
    item: BoardLines | Doors, camera: Camera, size: tuple[int, int], scale: float
) -> pygame.Surface:
    """Return the lines as seen by a camera whose screen has this size."""
    cell, (lines, boxes) = min(item.board.layout.size), _shown_lines(item)
    view = camera.visible(Box(0, 0, *size).grown(4 * scale)).grown(0.6 * cell)
    coats = [
        (depth, figure)
        for index in boxes.meeting(view)
        for depth, figure, box in _figures(
            lines[index], cell, lines[index].id in item.off, item.board.scenery
        )
        if box.meets(view) and (figure.screen_width or max(box.width, box.height) * camera.zoom > 1)
    ]
    svg = SvgShapes(size)
    for _, figure in sorted(coats, key=lambda coat: coat[0]):
        figure._replace(screen_width=figure.screen_width * scale).draw(svg, camera)
    return svg.surface()


def line_sample(kind: EdgeKind, off: bool, size: int) -> pygame.Surface:
    """Return a short stretch of a kind of line on a transparent square, for a legend."""
    svg, y = SvgShapes((size, size)), size * (0.72 if off else 0.5)
    coats = figures_of(kind, [(0.2 * size, y), (0.8 * size, y)], 1.4 * size, off)
    for _, figure in sorted(coats, key=lambda coat: coat[0]):
        figure.draw(svg, Camera((0, 0), 1))
    return svg.surface()


def draw_painted_terrain(
    item: PaintedTerrain, camera: Camera, size: tuple[int, int], scale: float
) -> pygame.Surface:
    """Return a tint of each painted terrain that is not drawn as scenery. Impassable ground is hatched."""
    board = item.board
    has_art = board.scenery and min(board.layout.size) * camera.zoom >= _SCENERY_FROM
    return draw_cell_tint(_painted_tint(board, has_art), camera, size, scale)


@lru_cache(maxsize=2)
def _painted_tint(board: Board, has_art: bool) -> CellTint:
    shades = tuple(
        Shade(kind.colour or palette.MUTED, _PAINT_OPACITY, kind.impassable) for kind in board.terrains
    )
    tinted = np.array([False, *(not (has_art and kind.name in NUMBERS) for kind in board.terrains)])
    tones = Raster((corner, np.where(tinted[page], page, 0)) for corner, page in board.painted.blocks())
    return CellTint(board, tones, shades, Raster())


def draw_heights(item: Heights, camera: Camera, size: tuple[int, int], scale: float) -> pygame.Surface:
    """Return the heights as seen by a camera: a tint, a shadow at the foot of each slope, and numbers."""
    board = item.tint.board
    # Scenery has hills of its own, which need only their numbers.
    surface = blank(size) if board.scenery else draw_cell_tint(item.tint, camera, size, scale)
    layout = board.layout
    across = min(layout.size) * camera.zoom
    if across < _SLOPES_FROM * scale:
        return surface
    columns, rows = layout.cells_meeting(camera.visible(Box(0, 0, *size)))
    levels = {(x, y): board.elevation_at((x, y)) for x in columns for y in rows if board.cells.at((x, y))}
    if not board.scenery:
        surface.blit(_slopes(board, camera, size, levels))
    if across >= _NUMBERS_FROM * scale:
        _number_levels(surface, layout, camera, levels, round(min(max(across * 0.17, 9 * scale), 15 * scale)))
        if board.scenery:
            surface.fill((255, 255, 255, _QUIET), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def _slopes(board: Board, camera: Camera, size: tuple[int, int], levels: dict[Cell, int]) -> pygame.Surface:
    layout, shadows = board.layout, SvgShapes(size)
    for cell, level in levels.items():
        for neighbour, *side in layout.edges(cell):
            if (rise := board.elevation_at(neighbour) - level) > 0 and board.cells.at(neighbour):
                for reach in _SLOPE_BANDS:
                    foot = [between(end, layout.centre(cell), reach) for end in reversed(side)]
                    band = polygon(map(camera.to_screen, (*side, *foot)))
                    shadows.fill(band, palette.INK, 0.07 + 0.04 * min(rise, 3))
    return shadows.surface()


def _number_levels(
    surface: pygame.Surface, layout: Layout, camera: Camera, levels: dict[Cell, int], font: int
) -> None:
    """Write each elevation but 0 at the foot of its cell, clear of a cost in the middle."""
    for cell, level in levels.items():
        if level:
            x, y = layout.centre(cell)
            label = text.outlined(signed(level), font, palette.CREAM)
            put(surface, label, camera.to_screen((x, y + 0.33 * layout.size[1])))


@lru_cache(maxsize=6)
def _shown_lines(item: BoardLines | Doors) -> tuple[list[EdgeLine], BoxIndex]:
    if isinstance(item, Doors):
        lines = [line for line in item.board.lines if line.kind.opens]
    else:
        # A line that is off is marked even where the map has art, since the art cannot show that.
        walls = isinstance(item, Walls)
        others = (line for line in item.board.lines if not line.kind.opens and line.kind.impassable == walls)
        lines = [line for line in others if (_needs_drawing(line) or line.id in item.off) == item.bare]
    return lines, BoxIndex([line.box for line in lines])


def _needs_drawing(line: EdgeLine) -> bool:
    return line.bare and not line.scenery


@lru_cache(maxsize=2048)
def _figures(line: EdgeLine, cell: float, off: bool, scenery: bool) -> list[tuple[int, Figure, Box]]:
    if scenery and line.kind.opens:
        return [(depth, figure, figure.box) for depth, figure in plank_door(line.points, cell, off)]
    return [(depth, figure, figure.box) for depth, figure in figures_of(line.kind, line.points, cell, off)]
