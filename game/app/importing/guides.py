"""Draws the grid, the walls or the table's outline over the picture, with the handles that move them.

These change with every movement of a drag, so they use pygame's quick lines and not the overlay's tiles.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, product

import numpy as np
import pygame

from game.content.importing.perspective import Quadrilateral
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
_PATCH_CELLS, _PATCHES = 7, (0.2, 0.5, 0.8)
_THICK_FROM = 70
"""Points across a cell from which its lines are thicker."""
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
    on_screen = Box(*view.to_screen((0, 0)), *view.to_screen(size))
    area = Rect(
        *(length / ui.scale for length in (*on_screen[:2], on_screen.width + 1, on_screen.height + 1))
    )
    with ui.clipped(area):
        ui.surface.blit(_grid_lines(view, grid, size, ui.scale))


@lru_cache(maxsize=1)
def _grid_lines(view: Projection, grid: PictureGrid, size: Size, scale: float) -> pygame.Surface:
    """Returns the grid on a transparent surface that covers the screen."""
    surface, seen = pygame.Surface(view.screen[2:], pygame.SRCALPHA), view.visible
    surface.fill(f"{GRID_COLOUR}00")
    box = Box(max(seen.left, 0), max(seen.top, 0), min(seen.right, size[0]), min(seen.bottom, size[1]))
    parts = [box] if box.width > 0 and box.height > 0 else []
    if parts and box.width * box.height / math.prod(grid.pitch) > _MOST_CELLS:
        spots = ((box.left + box.width * x, box.top + box.height * y) for x, y in product(_PATCHES, _PATCHES))
        parts = [Box(*spot, *spot).grown(_PATCH_CELLS * min(grid.pitch)) for spot in spots]
    # Half of each outline is enough, since the neighbours draw the rest.
    half = np.array(grid.outline[: len(grid.outline) // 2 + 1])
    is_close = max(grid.pitch) * view.zoom > _THICK_FROM * scale
    for part in parts:
        centres = grid.centres_in(part.grown(max(grid.pitch)))
        # pygame's coordinates are those of pixels' centres.
        for points in ((centres[:, None] + half) * view.zoom + view.offset - 0.5).tolist():
            if is_close:
                _stroke(surface, view.screen, points, GRID_COLOUR, 2 * scale)
            else:
                pygame.draw.aalines(surface, GRID_COLOUR, False, points)
    return surface


def draw_walls(ui: Ui, view: Projection, lines: Iterable[PictureLine]) -> None:
    for line in lines:
        colour = palette.COOL if line.kind == "wall" else palette.GOOD if line.is_open else palette.ACCENT
        width = ui.scale * (3 if line.kind == "wall" else 6)
        _stroke(ui.surface, view.screen, [*map(view.to_screen, line.points)], colour, width)


def draw_corners(ui: Ui, view: Projection, corners: Quadrilateral, squares: Point) -> None:
    """Draws the outline, ruled into so many squares across and down to show the perspective."""

    def on_screen(*shares: Point) -> list[Point]:
        return [view.to_screen(corners.to_picture(*share)) for share in shares]

    for across in np.arange(1, squares[0] - 0.01) / squares[0]:
        _stroke(ui.surface, view.screen, on_screen((across, 0), (across, 1)), GRID_COLOUR, ui.scale)
    for down in np.arange(1, squares[1] - 0.01) / squares[1]:
        _stroke(ui.surface, view.screen, on_screen((0, down), (1, down)), GRID_COLOUR, ui.scale)
    for side in pairwise(on_screen((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))):
        _stroke(ui.surface, view.screen, side, GRID_COLOUR, 2 * ui.scale)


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


def _stroke(surface: pygame.Surface, screen: Box, points: Sequence[Point], colour: str, width: float) -> None:
    for start, end in segments_within(points, screen.grown(8)):
        pygame.draw.aaline(surface, colour, start, end, max(round(width), 1))
