"""Draws the overlays that cover a whole board, one tile of the screen at a time: tints and coordinates."""

import math
from collections import defaultdict
from itertools import count

import numpy as np
import pygame
from numpy.typing import NDArray

from game.geometry.grid import Cell
from game.geometry.layout import Layout
from game.geometry.plane import Box
from game.geometry.raster import Numbers, Raster
from game.movement.board.points import points_text, to_points
from game.render import text
from game.render.svg_shapes import SvgShapes, hatch, polygon, polyline
from game.render.tags import put
from game.view import palette
from game.view.camera import Camera
from game.view.overlay import CellTint, Coordinates, outline

_CLOSE = 26
"""Points across a cell from which it is drawn as a shape with its number, and not pixel by pixel."""
_LABEL_ROOM = 44
_STRIPE = 11


def draw_cell_tint(tint: CellTint, camera: Camera, size: tuple[int, int], scale: float) -> pygame.Surface:
    """The tint as seen by a camera whose screen has this size."""
    cell = min(tint.board.layout.size) * camera.zoom
    draw = _as_shapes if cell >= _CLOSE * scale else _as_pixels
    return draw(tint, camera, size, scale)


def _as_shapes(tint: CellTint, camera: Camera, size: tuple[int, int], scale: float) -> pygame.Surface:
    layout = tint.board.layout
    columns, rows = layout.cells_meeting(camera.visible(Box(0, 0, *size).grown(4 * scale)))
    around = range(columns.start - 1, columns.stop + 1), range(rows.start - 1, rows.stop + 1)
    tones = _filled(tint.tones, *around)
    shapes, borders = defaultdict[int, set[Cell]](set), []
    for cell, tone in tones.items():
        if cell[0] in columns and cell[1] in rows:
            shapes[tone].add(cell)
            if any(tones.get(other, 0) < tone for other in layout.grid.neighbours(cell)):
                edges = (ends for other, *ends in layout.edges(cell) if tones.get(other, 0) < tone)
                borders += [polyline(map(camera.to_screen, ends)) for ends in edges]
    svg, stripes = SvgShapes(size), SvgShapes(size)
    for tone, cells in shapes.items():
        path = "".join(polygon(map(camera.to_screen, ring)) for ring in outline(layout, cells))
        shade = tint.shades[tone - 1]
        svg.fill(path, shade.colour, shade.fill)
        stripes.fill(path, shade.colour, 0.7 if shade.hatched else 0)
    surface = svg.stroke("".join(borders), palette.INK, 1.6 * scale, 0.7).surface()
    if any(tint.shades[tone - 1].hatched for tone in shapes):
        surface.blit(hatch(stripes.surface(), round(_STRIPE * scale), (-camera.offset[0], -camera.offset[1])))
    font = round(min(max(min(layout.size) * camera.zoom * 0.27, 10 * scale), 20 * scale))
    for cell, number in _filled(tint.numbers, columns, rows).items():
        put(
            surface,
            text.outlined(points_text(to_points(number, tint.denominator)), font, palette.WHITE),
            camera.to_screen(layout.centre(cell)),
        )
    return surface


def _filled(raster: Raster, columns: range, rows: range) -> dict[Cell, int]:
    """The numbers that are not 0 in a window of the raster, by cell."""
    lines = zip(rows, raster.window(columns, rows).tolist(), strict=True)
    return {(x, y): number for y, line in lines for x, number in zip(columns, line, strict=True) if number}


def _as_pixels(tint: CellTint, camera: Camera, size: tuple[int, int], scale: float) -> pygame.Surface:
    xs, ys = (np.arange(length) - offset for length, offset in zip(size, camera.offset, strict=True))
    tones = _sampled(tint.tones, tint.board.layout, (xs + 0.5) / camera.zoom, (ys + 0.5) / camera.zoom)
    plain, striped = [(0, 0, 0, 0)], [(0, 0, 0, 0)]
    for shade in tint.shades:
        red, green, blue, _ = pygame.Color(shade.colour)
        plain.append((blue, green, red, round(255 * shade.fill)))
        striped.append((blue, green, red, 220) if shade.hatched else plain[-1])
    if plain != striped:
        gap = round(_STRIPE * scale)
        tones = tones + ((ys[:, None] + xs) % gap < gap / 4) * np.uint32(len(plain))
    colours = np.array(plain + striped, np.uint8).view(np.uint32).ravel()
    return pygame.image.frombytes(colours.take(tones).tobytes(), size, "BGRA")


def _sampled(raster: Raster, layout: Layout, xs: NDArray[np.float64], ys: NDArray[np.float64]) -> Numbers:
    """The raster's number at each of these map pixels. Hexes are so small here that they count as bricks."""
    grid = layout.grid

    def along(pixels: NDArray[np.float64], axis: int, shifted: bool) -> NDArray[np.intp]:
        start = (layout.size[axis] - layout.pitch[axis]) / 2 + (layout.shift[axis] if shifted else 0)
        return np.floor((pixels - start) / layout.pitch[axis]).astype(np.intp)

    columns, rows = along(xs, 0, False), along(ys, 1, False)
    numbers = raster.crossings(columns, rows)
    if grid.shape == "square":
        return numbers
    shifted = ((columns if grid.shape == "flat" else rows[:, None]) & 1) != grid.even
    return np.where(shifted, raster.crossings(along(xs, 0, True), along(ys, 1, True)), numbers)


def draw_coordinates(
    item: Coordinates, camera: Camera, size: tuple[int, int], scale: float
) -> pygame.Surface:
    """The cells' coordinates. Where cells are too small, every second, fifth or tenth is labelled."""
    board, surface = item.board, pygame.Surface(size, pygame.SRCALPHA)
    layout, digits = (
        board.layout,
        max(len(f"{x},{y}") for x, y in zip(*((s.start, s.stop) for s in board.bounds), strict=True)),
    )
    cell, room = max(min(layout.size), 1) * camera.zoom, max(_LABEL_ROOM, 8 * digits) * scale
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * cell >= room * (0.8 if step == 1 else 1.4))
    font = round(min(max(cell * 0.14, 10 * scale), 13 * scale))
    spans = layout.cells_meeting(camera.visible(Box(0, 0, *size).grown(room)))
    columns, rows = (range(math.ceil(span.start / step) * step, span.stop, step) for span in spans)
    for at in ((x, y) for x in columns for y in rows if board.cells.at((x, y))):
        x, y = camera.to_screen(layout.centre(at))
        put(surface, text.outlined(f"{at[0]},{at[1]}", font, palette.CREAM), (x, y - 0.31 * cell))
    return surface
