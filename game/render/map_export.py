"""Exports a map as the window draws it, a block at a time so that progress can be shown."""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import pygame
from PIL import Image

from game.content.map_units import marker_layers
from game.content.scenario import Scenario
from game.core import progress
from game.core.ground import Ground
from game.geometry.plane import Box
from game.render.legend import legend_picture
from game.render.map import MapPainter
from game.render.map.painter import check_size
from game.render.overlay import OverlayPainter
from game.view.camera import Camera
from game.view.overlay import GridLines, Item, Nameplates
from game.view.preview.analysis import LegendEntry

_BLOCK = 512
_LONGEST_SIDE = 8192
_SMALLEST_RULED_CELL = 6
_GRID_COATS = 3
"""How many times the grid is drawn: once is too faint to play on when it is printed."""


@dataclass(frozen=True, eq=False)
class MapExport:
    """A part of a map to export, with its overlays and legend."""

    scenario: Scenario
    box: Box
    """The part of the map, in its own pixels."""
    items: Sequence[Item] = ()
    legend: Sequence[LegendEntry] = ()
    hidden: frozenset[int] | None = None
    """The layers to leave out, if not those that are hidden in Tiled."""
    ground: Ground | None = None
    """The ground with the referee's paint, if it is not the scenario's."""

    @cached_property
    def painter(self) -> MapPainter:
        painter = MapPainter(self.scenario.map, self.ground or self.scenario.ground)
        hidden = painter.hidden if self.hidden is None else self.hidden
        painter.set_hidden(hidden | marker_layers(self.scenario.map))
        return painter

    @cached_property
    def _overlay(self) -> OverlayPainter:
        return OverlayPainter(self.scenario.tokens)

    def picture(self, scale: float) -> pygame.Surface:
        """The whole box enlarged by `scale`, with no legend."""
        size = max(round(self.box.width * scale), 1), max(round(self.box.height * scale), 1)
        surface = pygame.Surface(size, pygame.SRCALPHA)
        self.draw(surface, self.corner(scale), scale, _label_scale(*size))
        return surface

    def corner(self, scale: float) -> tuple[int, int]:
        """The top left of the box on the scaled map."""
        return round(self.box.left * scale), round(self.box.top * scale)

    def draw(self, surface: pygame.Surface, corner: tuple[int, int], scale: float, points: float) -> None:
        """Fills the surface from `corner` of the scaled map. `points` scales labels and lines."""
        cell = min(self.scenario.map.layout.size) * scale
        grid = [item for item in self.items if isinstance(item, GridLines) and cell >= _SMALLEST_RULED_CELL]
        others = [item for item in self.items if not isinstance(item, GridLines)]
        others = [replace(it, within=self.box) if isinstance(it, Nameplates) else it for it in others]
        whole = pygame.Rect(corner, surface.size)
        blocks = [
            pygame.Rect(x, y, _BLOCK, _BLOCK).clip(whole)
            for y in range(whole.top // _BLOCK * _BLOCK, whole.bottom, _BLOCK)
            for x in range(whole.left // _BLOCK * _BLOCK, whole.right, _BLOCK)
        ]
        for done, block in enumerate(blocks):
            box = Box(*(edge / scale for edge in (*block.topleft, *block.bottomright)))
            with progress.stage("", done / len(blocks), (done + 1) / len(blocks)):
                part = self.painter.picture(box, scale)
            camera = Camera((-block.left, -block.top), scale)
            # The window drops the grid when cells are small. Here it was asked for, so it gets finer.
            self._overlay.paint(part, camera, grid * _GRID_COATS, min(points, cell / 21))
            self._overlay.paint(part, camera, others, points)
            surface.blit(part, (block.left - whole.left, block.top - whole.top))


def fitting_scale(box: Box) -> float:
    """The default scale: 1, unless the picture would be too large for most programs to show."""
    return min(1, _LONGEST_SIDE / max(box.width, box.height, 1))


def _label_scale(width: int, height: int) -> float:
    """Labels and line widths grow with a picture, so that they can be read when it is seen whole."""
    return max(1, math.sqrt(width * height) / 1100)


def png(export: MapExport, scale: float) -> bytes:
    """The export as a PNG file, with the legend, if there is one, below the map."""
    box = export.box
    check_size(box.width * scale, box.height * scale)
    width, height = round(box.width * scale), round(box.height * scale)
    points = _label_scale(width, height)
    legend = (
        legend_picture(export.legend, export.painter, width, points)
        if export.legend
        else pygame.Surface((0, 0))
    )
    size = max(width, legend.width), height + legend.height
    check_size(*size)
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.blit(legend, (0, height))
    with progress.stage("", 0, 0.8):
        export.draw(surface.subsurface(0, 0, width, height), export.corner(scale), scale, points)
    return encoded(surface, "PNG")


def encoded(surface: pygame.Surface, kind: str) -> bytes:
    """The surface as a PNG or JPEG file. Pillow encodes it, because that lets other threads run."""
    has_alpha = kind == "PNG" and surface.get_flags() & pygame.SRCALPHA
    mode, data = "RGBA" if has_alpha else "RGB", io.BytesIO()
    image = Image.frombuffer(mode, surface.size, pygame.image.tobytes(surface, mode), "raw", mode, 0, 1)  # type: ignore[arg-type]
    image.save(data, kind, quality=88, compress_level=4)
    return data.getvalue()
