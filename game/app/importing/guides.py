"""Draws the grid, the walls or the table's outline over the picture, with the handles that move them.

These change with every movement of a drag, so they are drawn straight onto the screen and never cached.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pygame

from game.content.importing.perspective import Corners
from game.content.importing.picture_grid import PictureGrid, Size
from game.content.importing.universal_vtt import PictureLine
from game.geometry.plane import Box, Point
from game.geometry.tracing import segments_within
from game.render.svg_shapes import SvgShapes, circle, polyline
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.view import palette
from game.view.importing.tools import HandleTool

GRID_COLOUR = "#ff4fd8"
"""A colour that maps seldom have, so that the grid is told from the one in the picture."""
_MOST_CELLS = 3000
"""With more cells in view, only patches of the grid are drawn."""
_PATCH_CELLS = 7
_HANDLE = 11


@dataclass(frozen=True)
class Projection:
    """Where the picture's pixels are on screen."""

    offset: Point
    zoom: float
    screen: Box

    def to_screen(self, point: Point) -> Point:
        return self.offset[0] + point[0] * self.zoom, self.offset[1] + point[1] * self.zoom

    @property
    def visible(self) -> Box:
        """The part of the picture, and of what lies round it, that is on screen."""
        return Box(*((edge - self.offset[index % 2]) / self.zoom for index, edge in enumerate(self.screen)))


def draw_grid(ui: Ui, view: Projection, grid: PictureGrid, size: Size) -> None:
    seen = view.visible
    box = Box(max(seen.left, 0), max(seen.top, 0), min(seen.right, size[0]), min(seen.bottom, size[1]))
    if box.width <= 0 or box.height <= 0:
        return
    parts = [box]
    if box.width * box.height / math.prod(grid.pitch) > _MOST_CELLS:
        spots = (
            (box.left + box.width * x, box.top + box.height * y)
            for x in (0.2, 0.5, 0.8)
            for y in (0.2, 0.5, 0.8)
        )
        parts = [Box(*spot, *spot).grown(_PATCH_CELLS * min(grid.pitch)) for spot in spots]
    # Half of each outline is enough, since the neighbours draw the rest.
    half = np.array(grid.outline[: len(grid.outline) // 2 + 1])
    (left, top), (right, bottom) = view.to_screen(box[:2]), view.to_screen(box[2:])
    with ui.clipped(Rect(*(length / ui.scale for length in (left, top, right - left + 1, bottom - top + 1)))):
        for part in parts:
            centres = grid.centres_in(part.grown(max(grid.pitch)))
            # pygame's coordinates are those of pixels' centres.
            for points in ((centres[:, None] + half) * view.zoom + view.offset - 0.5).tolist():
                if max(grid.pitch) * view.zoom > 120:
                    _stroke(ui, view.screen, points, GRID_COLOUR, 2)
                else:
                    pygame.draw.aalines(ui.surface, GRID_COLOUR, False, points)


def draw_walls(ui: Ui, view: Projection, lines: Iterable[PictureLine]) -> None:
    for line in lines:
        colour = palette.COOL if line.kind == "wall" else palette.GOOD if line.is_open else palette.ACCENT
        _stroke(ui, view.screen, [*map(view.to_screen, line.points)], colour, 3 if line.kind == "wall" else 6)


def draw_corners(ui: Ui, view: Projection, corners: Corners, squares: Point) -> None:
    """Draws the outline, ruled into so many squares across and down to show the perspective."""

    def on_screen(*shares: Point) -> list[Point]:
        return [view.to_screen(corners.to_picture(*share)) for share in shares]

    for across in np.arange(1, squares[0] - 0.01) / squares[0]:
        _stroke(ui, view.screen, on_screen((across, 0), (across, 1)), GRID_COLOUR, 1)
    for down in np.arange(1, squares[1] - 0.01) / squares[1]:
        _stroke(ui, view.screen, on_screen((0, down), (1, down)), GRID_COLOUR, 1)
    for side in pairwise(on_screen((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))):
        _stroke(ui, view.screen, side, GRID_COLOUR, 2)


def draw_handles(ui: Ui, view: Projection, tool: HandleTool) -> None:
    """Draws each handle as a ring with crosshairs, so that the spot under it can be seen."""
    for index, handle in enumerate(tool.handles()):
        x, y = (part / ui.scale for part in view.to_screen(handle.at))
        if not ui.screen.inset(-50).holds((x, y)):
            continue
        colour, radius = palette.WHITE if index == tool.pointed else palette.ACCENT, _HANDLE * ui.scale
        arms = ((1, 0), (0, 1), (-1, 0), (0, -1))
        path = circle((0, 0), radius) + "".join(
            polyline([(dx * radius * 0.4, dy * radius * 0.4), (dx * radius, dy * radius)]) for dx, dy in arms
        )
        ring = SvgShapes.centred(radius + 4 * ui.scale).stroke(path, palette.INK, 5 * ui.scale, 0.85)
        ui.image(ring.stroke(path, colour, 2.2 * ui.scale).surface(), (x, y))
        if index != tool.held:
            width = ui.width(handle.label, 12, True) + 14
            on_left = x * ui.scale < view.screen.centre[0]
            label = Rect(x + 18 if on_left else x - 18 - width, y - 10, width, 20)
            ui.box(label, palette.INK, 10, 0.88)
            ui.text(label, handle.label, 12, colour, True, "centre")


def _stroke(ui: Ui, screen: Box, points: Sequence[Point], colour: str, width: float) -> None:
    for start, end in segments_within(points, screen.grown(8)):
        pygame.draw.aaline(ui.surface, colour, start, end, max(ui.px(width), 1))
